package wordle

import "github.com/likeness-bot/likeness/solver"

// maxOvertime is the most guesses that are planned on a full board: enough
// to try every letter of the alphabet, and then some.
const maxOvertime = 32

// puzzle puts a position to the search, with words numbered as in spellings.
func (s *Solver) puzzle(p Position, spellings []spelling) solver.Puzzle {
	candidates := s.counted(s.fitting(p))
	if len(candidates) == 0 {
		return solver.Puzzle{}
	}
	puzzle := solver.Puzzle{
		Candidates: candidates,
		Guesses:    s.playable(p),
		Turns:      Turns - len(p.Rows),
		Score: func(guess, secret int) solver.Feedback {
			return score(&spellings[guess], &spellings[secret])
		},
	}
	puzzle.Batch = func(guesses []int) func(int, []solver.Feedback) {
		b := newBatch(spellings, guesses)
		return func(secret int, out []solver.Feedback) { b.score(&spellings[secret], out) }
	}
	puzzle.Cover = func() []int { return cover(spellings, puzzle.Guesses, candidates, p.Hard) }
	if puzzle.Turns < 1 {
		puzzle.Turns = min(len(candidates), maxOvertime)
	}
	if candidates[0].Unlikely != candidates[len(candidates)-1].Unlikely {
		puzzle.Penalty = normalPenalty
		if p.Hard {
			puzzle.Penalty = hardPenalty
		}
	}
	if p.Hard {
		puzzle.Restrict = func(guesses []int) func(int, solver.Feedback, []uint64) {
			index := newIndex(pick(spellings, guesses))
			return func(guess int, f solver.Feedback, legal []uint64) {
				index.keepLegal(legal, readClue(spellings[guess], f))
			}
		}
	}
	return puzzle
}

// playable returns the words that may be advised whether or not they fit. The
// position's rows must be well formed.
func (s *Solver) playable(p Position) []int {
	words := s.accepted(p)
	if p.Hard {
		for _, row := range p.Rows {
			guess, _ := spell(row.Guess)
			feedback, _ := pack(row.Tiles)
			s.index.keepLegal(words, readClue(guess, feedback))
		}
	}
	words.Drop(s.withheld)
	playable := make([]int, 0, words.Count())
	for word := range words.All() {
		playable = append(playable, word)
	}
	return playable
}

func pick(spellings []spelling, words []int) []spelling {
	picked := make([]spelling, len(words))
	for i, word := range words {
		picked[i] = spellings[word]
	}
	return picked
}
