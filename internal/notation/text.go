// Package notation reads games as people type and paste them: Wordle's rows and
// shares, and Fallout's word lists and whole terminals.
//
// Discord turns the line breaks of a pasted option into spaces, so nothing here
// depends on them. Every error is a refusal, and time and memory are linear in
// the length of the text.
package notation

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/textfile"
)

// The limits on what is read.
const (
	MaxText    = 64 << 10 // bytes in one piece of text
	MaxWords   = 100      // words on a board
	MaxLetters = 32       // letters in a word
	MaxTurns   = 100      // Wordle rows, or tried words, in one paste
)

// clean returns text in Unicode's compatibility form, with plain spaces, quotes
// and digits, and without the characters that cannot be seen.
func clean(text string) (string, error) {
	if len(text) > MaxText {
		return "", refusal.Newf("That text is over the limit of %d KiB. Paste only the puzzle.", MaxText>>10)
	}
	text = textfile.Decode([]byte(text))
	// The first pass lets letters and accents meet across what it drops, and the
	// second sees what normalising produced.
	return strings.Map(plain, norm.NFKC.String(strings.Map(plain, text))), nil
}

const keycap = '\u20e3'

func plain(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.IsControl(r), r == '\u2800':
		return ' '
	case r <= unicode.MaxASCII:
		return r
	case r == keycap, unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	case strings.ContainsRune("‘’‚‛′´", r):
		return '\''
	case strings.ContainsRune("“”„‟″«»", r):
		return '"'
	case strings.ContainsRune("‐‑‒−", r):
		return '-'
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	}
	return r
}

// digitValue relies on Unicode keeping digits in whole runs of zero to nine.
func digitValue(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (r - first) % 10
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// madeOf reports whether text is not empty and has only characters of set.
func madeOf(text, set string) bool { return text != "" && strings.Trim(text, set) == "" }

// number reads a run of digits. One too long for an int gives the largest int.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// listed quotes the first few items, and counts the rest.
func listed[T ~string](items []T) string {
	const shown = 4
	var quoted []string
	for _, item := range items[:min(len(items), shown)] {
		quoted = append(quoted, refusal.Quote(string(item)))
	}
	if len(items) > shown {
		quoted = append(quoted, fmt.Sprintf("%d more", len(items)-shown))
	}
	return phrase.And(quoted)
}
