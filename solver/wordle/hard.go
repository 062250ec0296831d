package wordle

import "strings"

// Allows reports whether guess obeys hard mode: every green stays in place, and
// every revealed letter appears at least as often as one row revealed it. Greys
// and unmoved yellows are legal. Outside hard mode it allows anything.
func (p Position) Allows(guess Word) bool {
	if !p.Hard {
		return true
	}
	for _, row := range p.Rows {
		if !row.allows(guess) {
			return false
		}
	}
	return true
}

func (r Row) allows(guess Word) bool {
	if len(guess) != len(r.Guess) || len(r.Tiles) != len(r.Guess) {
		return false
	}
	var revealed [256]int
	for i := range len(guess) {
		if r.Tiles[i] == Grey {
			continue
		}
		letter := r.Guess[i]
		revealed[letter]++
		if r.Tiles[i] == Green && guess[i] != letter || strings.Count(string(guess), string(r.Guess[i:i+1])) < revealed[letter] {
			return false
		}
	}
	return true
}
