package wordlists

import (
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/textfile"
)

const (
	maxBytes = 16 << 20
	maxWords = 50_000
)

// List is a user's word list as read.
type List struct {
	// Words are in lower case and in the file's order, without repeats.
	Words []string
	// Skipped counts the entries of another length, or with anything but the
	// letters a to z.
	Skipped int
	// Header is the opening line that was taken for a heading, if there was one.
	Header string
}

// Read returns the words of the given length in a text file or a JSON array.
//
// Words may stand one to a line, or between spaces, commas or semicolons. Any
// letter case, UTF-8 or UTF-16, comments and a header row are allowed. It is an
// error if the file is over 16 MiB, or holds no usable word or over 50,000.
func Read(r io.Reader, length int) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return List{}, err
	}
	if len(data) > maxBytes {
		return List{}, refusal.Newf("the word list is over the limit of %d MiB", maxBytes>>20)
	}
	text := textfile.Decode(data)
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, "%PDF-") || strings.HasPrefix(text, `{\rtf`) {
		return List{}, refusal.Error("the word list is not a text file: save it as plain text or CSV, with one word on each line")
	}
	c := newCollector(length)
	if isJSON(text) {
		err = c.readJSON(text)
	} else {
		err = c.readText(text)
	}
	if err != nil {
		return List{}, err
	}
	return c.list()
}

// collector gathers the usable words and counts the rest.
type collector struct {
	List
	length       int
	seen         map[string]bool
	firstSkipped string
}

func newCollector(length int) collector {
	return collector{length: length, seen: make(map[string]bool)}
}

// usable returns entry in lower case, and whether it can be played.
func (c *collector) usable(entry string) (string, bool) {
	if ascii := utf8.RuneCountInString(entry) == len(entry); ascii && len(entry) != c.length || len(entry) > utf8.UTFMax*c.length {
		return "", false
	}
	word := strings.ToLower(norm.NFKC.String(entry))
	return word, len(word) == c.length && !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' })
}

// add ignores an entry with no letter, such as a row number or a frequency.
func (c *collector) add(entry string) error {
	word, ok := c.usable(entry)
	switch {
	case !ok && hasLetter(entry):
		if c.Skipped++; c.Skipped == 1 {
			c.firstSkipped = entry
		}
	case ok && !c.seen[word]:
		if len(c.Words) == maxWords {
			return refusal.Error("the word list is over the limit of 50,000 usable words")
		}
		word = strings.Clone(word) // lets go of the file
		c.seen[word] = true
		c.Words = append(c.Words, word)
	}
	return nil
}

func (c *collector) list() (List, error) {
	switch {
	case len(c.Words) > 0:
		return c.List, nil
	case c.Skipped == 0:
		return List{}, refusal.Error("the word list is empty: put one word on each line")
	}
	return List{}, refusal.Newf("the word list has no word of %d letters from a to z: skipped %d, starting with %s",
		c.length, c.Skipped, refusal.Quote(c.firstSkipped))
}
