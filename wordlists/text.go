package wordlists

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// declaration is what precedes a list copied out of a program: const words = [
var declaration = regexp.MustCompile(`^\s*[\w .:\[\]]{1,80}=\s*[\[({]`)

func (c *collector) readText(text string) error {
	text = stripComments(text)
	text = text[len(declaration.FindString(text)):]
	head, found := c.findHeader(text)
	if !found {
		return c.readFree(text)
	}
	c.Header = strings.Clone(head.line)
	if head.delimiter != 0 {
		return c.readColumn(head)
	}
	if err := c.readFree(head.body); err != nil {
		return err
	}
	// WORDS and GUESS are words too: one that stands in order is no heading.
	if word, ok := c.usable(trim(head.line)); ok && slices.IsSorted(c.Words) && (len(c.Words) == 0 || word < c.Words[0]) {
		*c = newCollector(c.length)
		return c.readFree(text)
	}
	return nil
}

// stripComments also drops the characters that take no room, such as the
// byte-order marks inside files that were joined together.
func stripComments(text string) string {
	var kept strings.Builder
	kept.Grow(len(text) + 1)
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "; ") {
			continue
		}
		if !hashColumn.MatchString(line) {
			line, _, _ = strings.Cut(line, "#")
		}
		line, _, _ = strings.Cut(line, "//")
		kept.WriteString(strings.Map(dropInvisible, strings.TrimSuffix(line, "\n")))
		kept.WriteByte('\n')
	}
	return kept.String()
}

// hashColumn is a header whose first column, the row number, is called #.
var hashColumn = regexp.MustCompile(`^#[,;\t]\w+[,;\t\n]`)

func dropInvisible(r rune) rune {
	if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

// readFree reads text with no table in it. Where most entries are single words,
// one such as "ice cream" or a title is a phrase, and is skipped whole.
func (c *collector) readFree(text string) error {
	singles := 0
	for entry := range strings.FieldsFuncSeq(text, endsEntry) {
		if n := count(words(entry)); n == 1 {
			singles++
		} else if n > 1 {
			singles--
		}
	}
	for entry := range strings.FieldsFuncSeq(text, endsEntry) {
		parts := words(entry)
		if singles > 0 && count(parts) > 1 && !c.allUsable(entry) {
			parts = slices.Values([]string{strings.TrimSpace(entry)})
		}
		for word := range parts {
			if err := c.add(word); err != nil {
				return err
			}
		}
	}
	return nil
}

func endsEntry(r rune) bool { return r == '\n' || r == '\t' || r == ',' || r == ';' || r == '|' }

// words yields the parts of text that hold a letter, without their quotes,
// bullets and numbering.
func words(text string) iter.Seq[string] {
	separates := func(r rune) bool { return endsEntry(r) || unicode.IsSpace(r) || r == ':' || r == '=' || r == '/' }
	return func(yield func(string) bool) {
		for part := range strings.FieldsFuncSeq(text, separates) {
			if strings.ContainsFunc(part, unicode.IsLetter) && !yield(trim(part)) {
				return
			}
		}
	}
}

func trim(part string) string {
	if rest := strings.TrimLeft(part, "0123456789"); strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, ")") {
		part = rest
	}
	return strings.TrimFunc(part, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
}

func count(parts iter.Seq[string]) int {
	n := 0
	for range parts {
		n++
	}
	return n
}

func (c *collector) allUsable(text string) bool {
	for word := range words(text) {
		if _, ok := c.usable(word); !ok {
			return false
		}
	}
	return true
}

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
)

// findHeader looks past titles, but not past the first line of words.
func (c *collector) findHeader(text string) (header, bool) {
	for range headerLines {
		line, body := nextLine(text)
		if line == "" || len(line) > headerBytes {
			break
		}
		if namesWords(line) {
			return header{line: line, body: body}, true
		}
		below, _ := nextLine(body)
		for _, delimiter := range "\t,;| " {
			if column, ok := c.wordColumn(cells(line, delimiter), cells(below, delimiter)); ok {
				return header{line, body, delimiter, column}, true
			}
		}
		if c.allUsable(line) {
			break
		}
		text = body
	}
	return header{}, false
}

// nextLine skips the lines that hold no letter.
func nextLine(text string) (line, rest string) {
	for text != "" {
		line, text, _ = strings.Cut(text, "\n")
		if strings.ContainsFunc(line, unicode.IsLetter) {
			return line, text
		}
	}
	return "", ""
}

// wordColumn reports whether names heads a table that starts with row, and
// which column holds the words. A heading names that column, or has a name
// where row has a number.
func (c *collector) wordColumn(names, row []string) (int, bool) {
	if len(names) < 2 || len(names) != len(row) || slices.ContainsFunc(names, isNumber) {
		return 0, false
	}
	usable := func(cell string) bool { _, ok := c.usable(trim(cell)); return ok }
	numbered := slices.ContainsFunc(row, isNumber)
	if column := slices.IndexFunc(names, namesWords); column >= 0 {
		return column, numbered || !c.allUsable(strings.Join(names, " "))
	}
	column := slices.IndexFunc(row, usable)
	return column, numbered && column >= 0
}

func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && !strings.ContainsFunc(cell, unicode.IsLetter)
}

func namesWords(cell string) bool {
	switch strings.ToLower(trim(cell)) {
	case "word", "words", "answer", "answers", "guess", "guesses", "solution", "solutions", "wordlist", "term":
		return true
	}
	return false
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
	for {
		row, err := table.Read()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		if err := c.add(trim(row[min(head.column, len(row)-1)])); err != nil {
			return err
		}
	}
}
