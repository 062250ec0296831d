package wordle

import (
	"context"
	"slices"

	"github.com/likeness-bot/likeness/solver"
)

// Outlook is what follows from a guess, by the dictionary's weights.
type Outlook struct {
	Guess Word
	// WinChance is the chance of winning within [Turns] rows. It is exactly 1
	// only if no candidate that counts can be missed.
	WinChance float64
	// ExpectedGuesses is the mean number of guesses in the games won, this one
	// included, and WorstCase the greatest. On a full board they describe
	// playing on.
	ExpectedGuesses float64
	WorstCase       int
	// Proven means that the search finished, so that no better plan exists.
	Proven bool
}

// Advice is the best guess found.
type Advice struct {
	Outlook
	// Alternatives holds up to two other good guesses. One is a candidate, if
	// there is another.
	Alternatives []Word
}

// Advise returns the guess that avoids losing first, and then takes the fewest
// guesses. Ties go to a candidate, then to the more familiar word. It fails
// with [solver.ErrNoCandidates] if nothing fits.
//
// The advice depends only on the position and the budget, except that a budget
// below [solver.Everyday] may be answered with recent everyday advice.
func (s *Solver) Advise(ctx context.Context, p Position, budget solver.Budget) (Advice, error) {
	if err := ctx.Err(); err != nil {
		return Advice{}, err
	}
	if advice, ok := s.opener(p, budget); ok {
		return advice, nil
	}
	if advice, ok := s.recent.get(p, budget); ok {
		return advice, nil
	}
	found, err := solver.Advise(ctx, s.puzzle(p, s.spellings), budget)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{Outlook: p.outlook(s.entries[found.Guess].Word, found.Outlook)}
	for _, word := range found.Alternatives {
		advice.Alternatives = append(advice.Alternatives, s.entries[word].Word)
	}
	if advice.Alternatives == nil && s.likelyOnly {
		advice.Alternatives = s.nextPossible(p, found.Guess)
	}
	s.recent.put(p, budget, advice)
	return advice, nil
}

// nextPossible returns the word to fall back on if the only one that counts is wrong.
func (s *Solver) nextPossible(p Position, advised int) []Word {
	for _, c := range s.fitting(p) {
		if c.Word != advised {
			return []Word{s.entries[c.Word].Word}
		}
	}
	return nil
}

// Evaluate returns the outlook for playing guess now and as well as possible
// afterwards. The guess may be any [Length] letters, known and legal or not.
func (s *Solver) Evaluate(ctx context.Context, p Position, guess Word, budget solver.Budget) (Outlook, error) {
	letters, ok := spell(guess)
	if !ok {
		return Outlook{}, errSpelling(guess)
	}
	if advice, ok := s.opener(p, budget); ok && advice.Guess == guess {
		return advice.Outlook, nil
	}
	spellings := s.spellings
	word, known := s.numbers[guess]
	if !known {
		word, spellings = len(spellings), append(slices.Clip(spellings), letters)
	}
	found, err := solver.Evaluate(ctx, s.puzzle(p, spellings), word, budget)
	if err != nil {
		return Outlook{}, err
	}
	return p.outlook(guess, found), nil
}

// opener returns the dictionary's own advice, if it applies.
func (s *Solver) opener(p Position, budget solver.Budget) (Advice, bool) {
	opener := s.openers[p.Hard]
	rejected := func(w Word) bool { return slices.Contains(p.Rejected, w) }
	if opener == nil || len(p.Rows) > 0 || budget == solver.Exact && !opener.Proven || rejected(opener.Guess) {
		return Advice{}, false
	}
	return Advice{opener.Outlook, slices.DeleteFunc(slices.Clone(opener.Alternatives), rejected)}, true
}

func (p Position) outlook(guess Word, o solver.Outlook) Outlook {
	if len(p.Rows) >= Turns {
		o.WinChance = 0
	}
	return Outlook{guess, o.WinChance, o.ExpectedGuesses, o.WorstCase, o.Proven}
}
