package wordlists

import (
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
		if at := strings.IndexByte(line, '#'); at >= 0 && !hashCell.MatchString(line) {
			line = line[:at]
		}
		line, _, _ = strings.Cut(line, "//")
		kept.WriteString(strings.Map(dropInvisible, strings.TrimSuffix(line, "\n")))
		kept.WriteByte('\n')
	}
	return kept.String()
}

// hashCell is a # that starts no comment: the heading of a column of row numbers,
// or a spreadsheet's error such as #N/A.
var hashCell = regexp.MustCompile(`^#[,;\t]\w+[,;\t\n]|^[^#]*[,;\t]#(?:N/A|[A-Z/0]+[!?])`)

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
		if word, rest := nextWord(entry); hasLetter(rest) {
			singles--
		} else if word != "" {
			singles++
		}
	}
	for entry := range strings.FieldsFuncSeq(text, endsEntry) {
		word, rest := nextWord(entry)
		if singles > 0 && hasLetter(rest) && !c.allUsable(entry) || strings.HasPrefix(entry, "#") {
			word, rest = strings.TrimSpace(entry), ""
		}
		for ; word != ""; word, rest = nextWord(rest) {
			if err := c.add(word); err != nil {
				return err
			}
		}
	}
	return nil
}

func endsEntry(r rune) bool { return r == '\n' || r == '\t' || r == ',' || r == ';' || r == '|' }

func endsWord(r rune) bool {
	return endsEntry(r) || unicode.IsSpace(r) || r == ':' || r == '=' || r == '/'
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// nextWord returns the first part of text that holds a letter, trimmed, or "".
func nextWord(text string) (word, rest string) {
	for text != "" {
		text = strings.TrimLeftFunc(text, endsWord)
		end := strings.IndexFunc(text, endsWord)
		if end < 0 {
			end = len(text)
		}
		if word, text = text[:end], text[end:]; hasLetter(word) {
			return trim(word), text
		}
	}
	return "", ""
}

// trim removes quotes, bullets and numbering.
func trim(part string) string {
	if rest := strings.TrimLeftFunc(part, unicode.IsDigit); strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, ")") {
		part = rest
	}
	return strings.TrimFunc(part, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
}

func (c *collector) allUsable(text string) bool {
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		if _, ok := c.usable(word); !ok {
			return false
		}
	}
	return true
}
