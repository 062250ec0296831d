package wordle

import (
	"encoding/binary"

	"github.com/likeness-bot/likeness/solver"
)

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

// bytes returns the letters side by side, the first lowest.
func (s *spelling) bytes() uint64 {
	return uint64(binary.LittleEndian.Uint32(s[:])) | uint64(s[4])<<32
}

// ones has a 1 in each byte.
const ones = 0x0101010101010101

// same returns 1 in each byte where a and b agree. Their bytes are below 128.
func same(a, b uint64) uint64 { return (ones<<7 - (a ^ b)) >> 7 & ones }

// score is [Score], packed, with a byte of arithmetic for each tile.
//
// All the fast scorers rest on one fact. Leave the greens out of both words; a
// tile is then yellow if the secret has its letter more often than the guess
// does before that tile.
func score(guess, secret *spelling) solver.Feedback {
	const tiles = ones >> 24
	guessed, hidden := guess.bytes(), secret.bytes()
	green := same(guessed, hidden) & tiles
	// The high bits keep greens, and the zeros that shifts bring in, from matching.
	guessed += (tiles + green) << 5
	hidden += (tiles + 2*green) << 5
	spare := ones*7 +
		same(guessed, hidden>>8|hidden<<32) + same(guessed, hidden>>16|hidden<<24) +
		same(guessed, hidden>>24|hidden<<16) + same(guessed, hidden>>32|hidden<<8) -
		same(guessed, guessed<<8) - same(guessed, guessed<<16) - same(guessed, guessed<<24) - same(guessed, guessed<<32)
	digits := green*greenDigit + spare>>3&tiles
	const powers = 1 | base<<8 | base*base<<16 | base*base*base<<24 | base*base*base*base<<32
	return solver.Feedback(digits * powers >> 32)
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
