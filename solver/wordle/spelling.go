package wordle

import "github.com/likeness-bot/likeness/solver"

const alphabet = 26

// spelling is a word's letters, with a as 0.
type spelling [Length]uint8

// spell reports false unless w is [Length] letters from a to z.
func spell(w Word) (s spelling, ok bool) {
	if len(w) != Length {
		return s, false
	}
	for i := range s {
		if s[i] = w[i] - 'a'; s[i] >= alphabet {
			return s, false
		}
	}
	return s, true
}

// The search sees tiles as a number in base 3, with the first tile highest.
const (
	greyDigit = iota
	yellowDigit
	greenDigit
	base
)

// pack reports false unless t is [Length] tiles.
func pack(t Tiles) (f solver.Feedback, ok bool) {
	for i := range len(t) {
		switch f *= base; t[i] {
		case Green:
			f += greenDigit
		case Yellow:
			f += yellowDigit
		case Grey:
		default:
			return 0, false
		}
	}
	return f, len(t) == Length
}

// score is [Score], packed. It has no branch that depends on the words.
func score(guess, secret *spelling) solver.Feedback {
	var spare [32]int8
	var missed [Length]int8
	for i, letter := range secret {
		missed[i] = bit(guess[i] != letter)
		spare[letter&31] += missed[i]
	}
	var f solver.Feedback
	for i, letter := range guess {
		yellow := missed[i] & bit(spare[letter&31] > 0)
		spare[letter&31] -= yellow
		f = f*base + solver.Feedback(greenDigit*(1-missed[i])+yellow)
	}
	return f
}

func bit(b bool) int8 {
	if b {
		return 1
	}
	return 0
}

// clue is what a row shows.
type clue struct {
	guess    spelling
	green    [Length]bool
	revealed [alphabet]uint8 // green and yellow tiles for each letter
	capped   [alphabet]bool  // a grey tile shows that there are no more
}

func readClue(guess spelling, f solver.Feedback) clue {
	c := clue{guess: guess}
	for i := Length - 1; i >= 0; i, f = i-1, f/base {
		c.green[i] = f%base == greenDigit
		if f%base == greyDigit {
			c.capped[guess[i]] = true
		} else {
			c.revealed[guess[i]]++
		}
	}
	return c
}
