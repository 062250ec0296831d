// Package wordle holds Wordle's rules and advises on its positions.
package wordle

import "strings"

const (
	// Length is the number of letters in a word of the standard game.
	Length = 5
	// Turns is the number of guesses that the standard game allows.
	Turns = 6
)

// Word is a guess or a secret, in lower case.
type Word string

// Tiles is the feedback for a guess: a [Green], [Yellow] or [Grey] for each letter.
type Tiles string

// The colours of a tile.
const (
	Green  = 'g'
	Yellow = 'y'
	Grey   = 'b'
)

// Won reports whether every tile is green.
func (t Tiles) Won() bool {
	return t != "" && strings.Trim(string(t), string(Green)) == ""
}

// Row is a guess and its feedback.
type Row struct {
	Guess Word  `json:"guess"`
	Tiles Tiles `json:"tiles"`
}

// Position is a game so far.
type Position struct {
	Rows []Row
	// Hard makes every guess keep the greens in place and use each revealed
	// letter at least as often as it was revealed.
	Hard bool
	// Rejected lists words that the player's game does not accept. They are
	// neither guesses nor candidates.
	Rejected []Word
}

// Score returns the feedback for guess, which must be as long as secret.
// Greens are given first; the secret's other letters then give yellows from
// left to right.
func Score(guess, secret Word) Tiles {
	var spare [256]uint8
	tiles := make([]byte, len(guess))
	for i := range tiles {
		if guess[i] == secret[i] {
			tiles[i] = Green
		} else {
			tiles[i] = Grey
			spare[secret[i]]++
		}
	}
	for i, tile := range tiles {
		if tile == Grey && spare[guess[i]] > 0 {
			tiles[i] = Yellow
			spare[guess[i]]--
		}
	}
	return Tiles(tiles)
}
