package coach

import (
	"fmt"
	"math"
	"strings"

	"github.com/likeness-bot/likeness/solver/wordle"
)

// fact is something about one letter that the tiles have not shown.
type fact struct {
	letter  byte
	chance  float64
	holders int // candidates for which it is true
}

// Letter gives a hint of one letter: the one not yet found that is likeliest to
// be in the secret or, when most are found, the likeliest place of one that is.
// It never spells out the word, and returns "" if there is nothing to add.
func Letter(rows []wordle.Row, candidates []wordle.Candidate) string {
	const (
		worthTrying = 0.25 // a new letter less likely than this gives way to a place
		nearCertain = 0.9
	)
	k := learn(rows)
	open := wordle.Length
	for _, c := range k.clues {
		open -= c.placed
	}
	if open == 0 || len(candidates) == 0 {
		return ""
	}
	fresh := k.likeliestNewLetter(candidates)
	// With two places open, placing one letter would place the other.
	if fresh.chance < worthTrying && open > 2 {
		if placing, place := k.likeliestPlace(candidates); placing.holders > 0 {
			return placing.placeHint(place, len(candidates))
		}
	}
	switch {
	case fresh.holders == 0:
		return "You have found every letter: they only need putting in order."
	case open == 1 && fresh.chance >= nearCertain:
		return "Only one letter is missing, so naming it would give the word away."
	}
	return fresh.letterHint(k.clues[fresh.letter].least, len(candidates))
}

func (k *knowledge) likeliestNewLetter(candidates []wordle.Candidate) fact {
	var best fact
	for letter := byte('a'); letter <= 'z'; letter++ {
		best = likelier(best, weigh(letter, candidates, func(w wordle.Word) bool {
			return strings.Count(string(w), string(letter)) > k.clues[letter].least
		}))
	}
	return best
}

func (k *knowledge) likeliestPlace(candidates []wordle.Candidate) (best fact, bestPlace int) {
	for letter := byte('a'); letter <= 'z'; letter++ {
		for place, green := range k.greens {
			if c := k.clues[letter]; green != 0 || c.least == c.placed {
				continue
			}
			if f := weigh(letter, candidates, func(w wordle.Word) bool { return w[place] == letter }); likelier(best, f) != best {
				best, bestPlace = f, place
			}
		}
	}
	return best, bestPlace
}

func weigh(letter byte, candidates []wordle.Candidate, holds func(wordle.Word) bool) fact {
	f := fact{letter: letter}
	for _, c := range candidates {
		if holds(c.Word) {
			f.chance += c.Chance
			f.holders++
		}
	}
	return f
}

// likelier returns a on a tie.
func likelier(a, b fact) fact {
	if b.chance > a.chance || b.chance == a.chance && b.holders > a.holders {
		return b
	}
	return a
}

func (f fact) letterHint(found, candidates int) string {
	letter := "the letter " + capital(f.letter)
	if found > 0 {
		letter = "another " + capital(f.letter)
	}
	if f.holders == candidates {
		return fmt.Sprintf("The word has %s.", letter)
	}
	return fmt.Sprintf("Try %s: it is %d%% likely to be in the word.", letter, f.percent())
}

func (f fact) placeHint(place, candidates int) string {
	if f.holders == candidates {
		return fmt.Sprintf("The %s letter is %s.", ordinal(place), capital(f.letter))
	}
	return fmt.Sprintf("Try %s as the %s letter: it is %d%% likely to go there.", capital(f.letter), ordinal(place), f.percent())
}

// percent never rounds a doubt to a certainty.
func (f fact) percent() int { return min(max(int(math.Round(100*f.chance)), 1), 99) }
