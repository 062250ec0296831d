package wordlists

import (
	"encoding/csv"
	"io"
	"slices"
	"strings"
	"unicode"
)

// header is a heading row and the text beneath it.
type header struct {
	line, body string
	delimiter  rune // 0 above a plain list
	column     int  // where the words are
}

// A header is among a file's first few lines, and is no longer than this.
const (
	headerLines = 10
	headerBytes = 4096
	maxColumns  = 20
)

// findHeader looks past titles, but not past the first line of words. A line such
// as "daily games" could be either, and is a title only above a table.
func (c *collector) findHeader(text string) (header, bool) {
	maybeWords := false
	for range headerLines {
		line, body := nextLine(text)
		if line == "" || len(line) > headerBytes {
			break
		}
		if namesWords(line) && !maybeWords {
			return header{line: line, body: body}, true
		}
		below, _ := nextLine(body)
		for _, delimiter := range "\t,;| " {
			if column, ok := c.wordColumn(cells(line, delimiter), cells(below, delimiter)); ok {
				return header{line, body, delimiter, column}, true
			}
		}
		if c.allUsable(line) {
			if _, rest := nextWord(line); !hasLetter(rest) || strings.ContainsFunc(strings.TrimRightFunc(line, endsEntry), endsEntry) {
				break
			}
			maybeWords = true
		}
		text = body
	}
	return header{}, false
}

// nextLine skips the lines that hold no letter.
func nextLine(text string) (line, rest string) {
	for text != "" {
		line, text, _ = strings.Cut(text, "\n")
		if hasLetter(line) {
			return line, text
		}
	}
	return "", ""
}

// wordColumn reports whether names heads a table that starts with row, and
// which column holds the words. A heading names that column, or has a name
// where row has a number.
func (c *collector) wordColumn(names, row []string) (int, bool) {
	column := slices.IndexFunc(names, namesWords)
	if column >= 0 && len(names) <= maxColumns && slices.ContainsFunc(names, namesExtra) {
		return column, true
	}
	if len(names) < 2 || len(names) != len(row) || slices.ContainsFunc(names, isNumber) {
		return 0, false
	}
	usable := func(cell string) bool { _, ok := c.usable(trim(cell)); return ok }
	numbered := false
	for i, name := range names {
		numbered = numbered || isNumber(row[i]) && hasLetter(name) && !strings.ContainsAny(name, "#/")
	}
	if column >= 0 {
		return column, numbered || !c.allUsable(strings.Join(names, " "))
	}
	column = slices.IndexFunc(row, usable)
	return column, numbered && column >= 0
}

func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && !hasLetter(cell)
}

func namesWords(cell string) bool {
	switch strings.ToLower(trim(cell)) {
	case "word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions", "wordlist", "term":
		return true
	}
	return false
}

// namesExtra knows the headings of other columns that would pass for words.
func namesExtra(cell string) bool {
	return slices.Contains([]string{"count", "index", "label", "level", "notes", "score"}, strings.ToLower(trim(cell)))
}

func cells(line string, delimiter rune) []string {
	if len(line) > headerBytes {
		return nil
	}
	row, _ := newTable(strings.TrimLeft(line, " "), delimiter).Read() // no row is no table
	return row
}

func newTable(text string, delimiter rune) *csv.Reader {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.FieldsPerRecord = delimiter, -1
	table.LazyQuotes, table.ReuseRecord, table.TrimLeadingSpace = true, true, delimiter != '\t'
	return table
}

func (c *collector) readColumn(head header) error {
	table := newTable(head.body, head.delimiter)
	titleCase := false
	for {
		row, err := table.Read()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		cell := trim(row[min(head.column, len(row)-1)])
		// A spreadsheet's last row, unless the words are written like it.
		if cell == "Total" && !titleCase && !hasLetter(head.body[table.InputOffset():]) {
			c.Skipped++
			continue
		}
		titleCase = titleCase || cell != strings.ToLower(cell) && cell != strings.ToUpper(cell)
		if err := c.add(cell); err != nil {
			return err
		}
	}
}
