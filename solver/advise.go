package solver

import (
	"cmp"
	"context"
	"slices"
)

// Advise returns the best guess that it finds within the budget.
func Advise(ctx context.Context, p Puzzle, budget Budget) (Advice[int], error) {
	if len(p.Candidates) == 0 {
		return Advice[int]{}, ErrNoCandidates
	}
	ranked := rank(p, p.Candidates, p.Turns, 200)
	outlook, err := Evaluate(ctx, p, ranked[0], budget)
	return Advice[int]{Outlook: outlook, Alternatives: ranked[1:min(3, len(ranked))]}, err
}

// Evaluate returns the outlook for playing guess now.
func Evaluate(ctx context.Context, p Puzzle, guess int, _ Budget) (Outlook[int], error) {
	if len(p.Candidates) == 0 {
		return Outlook[int]{}, ErrNoCandidates
	}
	outlook := Outlook[int]{Guess: guess}
	var all, won, total float64
	var play func(candidates []Candidate, guess, turn int)
	play = func(candidates []Candidate, guess, turn int) {
		groups := map[Feedback][]Candidate{}
		for _, c := range candidates {
			if c.Word == guess {
				won += float64(c.Weight)
				total += float64(c.Weight * turn)
				outlook.WorstCase = max(outlook.WorstCase, turn)
			} else if turn < p.Turns {
				f := p.Score(guess, c.Word)
				groups[f] = append(groups[f], c)
			}
		}
		for _, group := range groups {
			play(group, rank(p, group, p.Turns-turn, 4)[0], turn+1)
		}
	}
	play(p.Candidates, guess, 1)
	for _, c := range p.Candidates {
		all += float64(c.Weight)
	}
	outlook.WinChance, outlook.ExpectedGuesses = won/all, total/max(won, 1)
	return outlook, ctx.Err()
}

// rank orders the likeliest few candidates by the weight that they tell apart.
func rank(p Puzzle, candidates []Candidate, turns, few int) []int {
	candidates = slices.Clone(candidates)
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Weight, a.Weight) })
	var words []int
	merit := map[int]int{}
	for _, guess := range candidates[:min(few, len(candidates))] {
		words = append(words, guess.Word)
		merit[guess.Word] = guess.Weight
		var seen [256]bool
		for _, c := range candidates[:min(200, len(candidates))] {
			if f := p.Score(guess.Word, c.Word); turns > 1 && !seen[f] {
				seen[f] = true
				merit[guess.Word] += c.Weight
			}
		}
	}
	slices.SortStableFunc(words, func(a, b int) int { return cmp.Compare(merit[b], merit[a]) })
	return words
}
