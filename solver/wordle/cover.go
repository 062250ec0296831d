package wordle

import (
	"math/bits"

	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/internal/bitset"
)

// blank stands for a letter whose tile is known before it is played.
const blank = alphabet

// cover returns for each guess the index of one that is at least as good.
//
// A letter that stands in the same places in every candidate, which is usually
// nowhere, tells nothing. Guesses that differ only in such letters are equal,
// and one that has a telling letter in such a place tells at least as much. In
// hard mode whatever a guess reveals also binds the player, so there only absent
// letters are blank and only equal guesses cover each other.
func cover(spellings []spelling, guesses []int, candidates []solver.Candidate, hard bool) []int {
	telling := tellingLetters(spellings, candidates, hard)
	covers := make([]int, len(guesses))
	kindOf := make(map[uint32]int32, len(guesses))
	var patterns []spelling
	var first []int // the first guess with each pattern
	for i, guess := range guesses {
		pattern, key := spellings[guess], uint32(0)
		for place, letter := range pattern {
			if telling&(1<<letter) == 0 {
				pattern[place] = blank
			}
			key = key<<5 | uint32(pattern[place])
		}
		kind, ok := kindOf[key]
		if !ok {
			kind = int32(len(patterns))
			kindOf[key], patterns, first = kind, append(patterns, pattern), append(first, i)
		}
		covers[i] = int(kind)
	}
	if !hard {
		widen(patterns, first)
	}
	for i, kind := range covers {
		covers[i] = first[kind]
	}
	return covers
}

// tellingLetters returns a bit for each letter that is not blank.
func tellingLetters(spellings []spelling, candidates []solver.Candidate, hard bool) (telling uint32) {
	model := spellings[candidates[0].Word]
	for _, c := range candidates {
		for place, letter := range spellings[c.Word] {
			if hard || letter != model[place] {
				telling |= 1<<letter | 1<<model[place]
			}
		}
	}
	return telling
}

// widen replaces the guess of each pattern that another fills in further with
// the guess of one that none does.
func widen(patterns []spelling, guess []int) {
	size := bitset.Words(len(patterns))
	store := make(bitset.Set, size*Length*(blank+1))
	at := func(place int, letter uint8) bitset.Set { return store[(int(letter)*Length+place)*size:][:size] }
	for kind, pattern := range patterns {
		for place, letter := range pattern {
			at(place, letter).Add(kind)
		}
	}
	wider := make([]int, len(patterns))
	every := bitset.Full(len(patterns))
	for kind, pattern := range patterns {
		sets := append(make([]bitset.Set, 0, Length+1), every)
		for place, letter := range pattern {
			if letter != blank {
				sets = append(sets, at(place, letter))
			}
		}
		if wider[kind] = kind; len(sets) <= Length {
			wider[kind] = another(sets, kind)
		}
	}
	for kind := range patterns {
		widest := kind
		for wider[widest] != widest {
			widest = wider[widest]
		}
		guess[kind] = guess[widest]
	}
}

// another returns a member of all the sets other than member, or else member.
func another(sets []bitset.Set, member int) int {
	for i, common := range sets[0] {
		for _, set := range sets[1:] {
			common &= set[i]
		}
		if i == member>>6 {
			common &^= 1 << (member & 63)
		}
		if common != 0 {
			return i<<6 | bits.TrailingZeros64(common)
		}
	}
	return member
}
