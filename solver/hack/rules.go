// Package hack holds the rules of Fallout's terminal-hacking puzzle and advises
// on its boards.
package hack

import (
	"slices"
	"unicode"
)

// DefaultAttempts is what a terminal allows a player with no perks.
const DefaultAttempts = 4

// Word is a word on the terminal, in upper case and Unicode's composed form.
type Word string

// Letters splits the word into letters, each with its combining marks.
func (w Word) Letters() []string {
	letters := make([]string, 0, len(w))
	start := 0
	for i, r := range w {
		if i > 0 && !unicode.IsMark(r) {
			letters = append(letters, string(w[start:i]))
			start = i
		}
	}
	if w != "" {
		letters = append(letters, string(w[start:]))
	}
	return letters
}

// Len returns the number of letters in the word.
func (w Word) Len() int { return len(w.Letters()) }

// Rule is a way of counting likeness. The zero Rule counts as [ByPosition].
type Rule string

const (
	// ByPosition counts equal letters in equal positions, as the games do.
	ByPosition Rule = "position"
	// ByLetters counts letters in common wherever they stand, each used once.
	ByLetters Rule = "letters"
)

// Likeness returns the terminal's feedback for guess.
func (r Rule) Likeness(guess, secret Word) int {
	return r.likeness(guess.Letters(), secret.Letters())
}

// likeness may reorder secret.
func (r Rule) likeness(guess, secret []string) int {
	n := 0
	for i, letter := range guess {
		if r != ByLetters {
			if i < len(secret) && secret[i] == letter {
				n++
			}
		} else if j := slices.Index(secret[n:], letter); j >= 0 {
			secret[n], secret[n+j] = secret[n+j], secret[n]
			n++
		}
	}
	return n
}

// Try is a word that was entered, and the terminal's answer.
type Try struct {
	Word     Word `json:"word"`
	Likeness int  `json:"likeness"`
	// Won means that the word was the password. Without it the word was
	// denied, whatever its likeness.
	Won bool `json:"won,omitempty"`
}

// Board is a terminal so far.
type Board struct {
	Words []Word // every word that was on screen, duds included
	Duds  []Word // removed by the terminal: neither guesses nor candidates
	Tries []Try
	// Attempts is the number left now, after Tries.
	Attempts int
	Rule     Rule
}

// Candidates returns the words that can still be the password, in the board's order.
func (b Board) Candidates() []Word {
	var candidates []Word
	for _, word := range b.Words {
		contradicts := func(t Try) bool {
			return t.Won != (t.Word == word) || !t.Won && b.Rule.Likeness(t.Word, word) != t.Likeness
		}
		if !slices.Contains(b.Duds, word) && !slices.ContainsFunc(b.Tries, contradicts) {
			candidates = append(candidates, word)
		}
	}
	return candidates
}
