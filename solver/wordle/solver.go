package wordle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/internal/bitset"
)

// MaxWeight is the greatest weight of an [Entry].
const MaxWeight = solver.MaxWeight / weightScale

const (
	// weightScale makes a word that is only possible weigh a hundredth of the
	// least likely answer.
	weightScale = 100

	// While likely and possible words both count, losing a possible one costs
	// this many guesses. Hard mode loses some possible words however it is played, and
	// chasing them is dear: with the built-in lists, a penalty of 1000 there
	// adds 0.04 guesses to a real answer, and an infinite one 0.17.
	normalPenalty, hardPenalty = 1000, 250
)

// Entry is a word that the game accepts.
type Entry struct {
	Word Word
	// Weight, up to [MaxWeight], is in proportion to the chance of a likely
	// answer. Zero marks a word that is only possible, which counts as 0.01.
	Weight int
	// Familiarity breaks ties between guesses: the higher is advised.
	Familiarity int
	// Withheld keeps the word from being advised unless it can be the secret
	// and no other guess will do: on the last row, or among the last two.
	Withheld bool
}

// Dictionary is the words of a game.
type Dictionary struct {
	Entries []Entry
	// LikelyOnly gives no weight to words that are only possible while a
	// likely one fits.
	LikelyOnly bool
	// Opener and HardOpener, if set, are the advice for an empty board.
	Opener, HardOpener *Advice
}

// Solver advises on the positions of one dictionary. It is safe for concurrent
// use, and its memory is bounded.
type Solver struct {
	// A word's number is its index in entries: most familiar first, withheld last.
	entries    []Entry
	spellings  []spelling
	numbers    map[Word]int
	weights    []int              // those in use, heaviest first
	weighing   map[int]bitset.Set // the words of each weight
	withheld   bitset.Set
	index      *index
	likelyOnly bool
	openers    map[bool]*Advice // by hard mode
	recent     adviceCache
}

// New returns a solver for words of [Length] letters from a to z, each listed once.
func New(d Dictionary) (*Solver, error) {
	if len(d.Entries) == 0 {
		return nil, errors.New("the dictionary is empty")
	}
	s := &Solver{
		entries:    slices.Clone(d.Entries),
		spellings:  make([]spelling, len(d.Entries)),
		numbers:    make(map[Word]int, len(d.Entries)),
		weighing:   map[int]bitset.Set{},
		withheld:   make(bitset.Set, bitset.Words(len(d.Entries))),
		likelyOnly: d.LikelyOnly,
		openers:    map[bool]*Advice{false: d.Opener, true: d.HardOpener},
	}
	slices.SortFunc(s.entries, func(a, b Entry) int {
		switch {
		case a.Withheld && !b.Withheld:
			return 1
		case b.Withheld && !a.Withheld:
			return -1
		case a.Familiarity != b.Familiarity:
			return cmp.Compare(b.Familiarity, a.Familiarity)
		}
		return cmp.Compare(a.Word, b.Word)
	})
	for i, entry := range s.entries {
		var ok bool
		switch s.spellings[i], ok = spell(entry.Word); {
		case !ok:
			return nil, errSpelling(entry.Word)
		case s.Knows(entry.Word):
			return nil, fmt.Errorf("%q is listed twice", entry.Word)
		case entry.Weight < 0 || entry.Weight > MaxWeight:
			return nil, fmt.Errorf("%q weighs %d, outside 0 to %d", entry.Word, entry.Weight, MaxWeight)
		}
		s.numbers[entry.Word] = i
		if s.weighing[entry.Weight] == nil {
			s.weighing[entry.Weight] = make(bitset.Set, len(s.withheld))
		}
		if s.weighing[entry.Weight].Add(i); entry.Withheld {
			s.withheld.Add(i)
		}
	}
	s.weights = slices.Sorted(maps.Keys(s.weighing))
	slices.Reverse(s.weights)
	s.index = newIndex(s.spellings)
	return s, nil
}

func errSpelling(w Word) error {
	return fmt.Errorf("%q is not %d letters from a to z", w, Length)
}

// Knows reports whether w is in the dictionary.
func (s *Solver) Knows(w Word) bool {
	_, ok := s.numbers[w]
	return ok
}

// Candidate is a word that fits a position.
type Candidate struct {
	Word Word
	// Chance is that of being the secret. A position's chances add up to 1.
	Chance float64
	// Likely tells a likely answer from a word that is only possible.
	Likely bool
}

// Candidates returns every word that fits, likeliest and then most familiar
// first. Nothing fits a malformed row.
func (s *Solver) Candidates(p Position) []Candidate {
	fitting := s.fitting(p)
	if len(fitting) == 0 {
		return nil
	}
	counted, total := s.counted(fitting), 0
	for _, c := range counted {
		total += c.Weight
	}
	candidates := make([]Candidate, len(fitting))
	for i, c := range fitting {
		candidates[i] = Candidate{Word: s.entries[c.Word].Word, Likely: !c.Unlikely}
		if i < len(counted) {
			candidates[i].Chance = float64(c.Weight) / float64(total)
		}
	}
	return candidates
}

// fitting returns the words that fit, in the order of [Solver.Candidates].
func (s *Solver) fitting(p Position) []solver.Candidate {
	words := s.accepted(p)
	for _, row := range p.Rows {
		guess, spelt := spell(row.Guess)
		feedback, packed := pack(row.Tiles)
		if !spelt || !packed {
			return nil
		}
		s.index.keepFitting(words, readClue(guess, feedback))
		// A clue forgets the order of yellows, and a grey before a yellow of
		// the same letter fits nothing. The words left all score alike.
		for word := range words.All() {
			if score(&guess, &s.spellings[word]) != feedback {
				return nil
			}
			break
		}
	}
	fitting := make([]solver.Candidate, 0, words.Count())
	for _, weight := range s.weights {
		alike := slices.Clone(words)
		alike.Keep(s.weighing[weight])
		for word := range alike.All() {
			fitting = append(fitting, solver.Candidate{Word: word, Weight: max(weight*weightScale, 1), Unlikely: weight == 0})
		}
	}
	return fitting
}

// counted returns the leading candidates that count towards the advice.
func (s *Solver) counted(fitting []solver.Candidate) []solver.Candidate {
	likely := slices.IndexFunc(fitting, func(c solver.Candidate) bool { return c.Unlikely })
	if s.likelyOnly && likely > 0 {
		return fitting[:likely]
	}
	return fitting
}

// accepted returns the words that the player's game has not rejected.
func (s *Solver) accepted(p Position) bitset.Set {
	words := bitset.Full(len(s.entries))
	for _, rejected := range p.Rejected {
		if word, ok := s.numbers[rejected]; ok {
			words.Remove(word)
		}
	}
	return words
}
