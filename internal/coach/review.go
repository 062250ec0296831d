package coach

import (
	"context"
	"fmt"
	"slices"

	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// ReviewWordle grades each row of p. advised holds what the player was advised
// before each row, or ""; it may be shorter than the rows. A guess that was
// advised scores 100. All the searches together use up to twice the budget.
func ReviewWordle(ctx context.Context, s *wordle.Solver, p wordle.Position, advised []wordle.Word, budget solver.Budget) ([]Grade, error) {
	turns := make([]turn, len(p.Rows))
	for i, row := range p.Rows {
		before := wordle.Position{Rows: p.Rows[:i:i], Hard: p.Hard, Rejected: p.Rejected}
		turns[i] = wordleTurn(s, before, row)
		if i < len(advised) && advised[i] != "" && before.Allows(advised[i]) && !slices.Contains(p.Rejected, advised[i]) {
			turns[i].advised = string(advised[i])
		}
	}
	return review(ctx, turns, budget)
}

func wordleTurn(s *wordle.Solver, before wordle.Position, row wordle.Row) turn {
	grade, outcomes := Grade{Guess: string(row.Guess)}, map[wordle.Tiles]outcome{}
	for _, c := range s.Candidates(before) {
		tiles := wordle.Score(row.Guess, c.Word)
		o := outcomes[tiles]
		o.chance, o.all, o.won = o.chance+c.Chance, o.all+1, tiles.Won()
		grade.Before++
		if c.Likely {
			o.likely++
			grade.LikelyBefore++
		}
		outcomes[tiles] = o
	}
	if _, expected := outcomes[row.Tiles]; !expected && row.Tiles.Won() {
		outcomes[row.Tiles] = outcome{won: true} // with a word that we do not know
	}
	grade.After, grade.LikelyAfter, grade.Luck = outcomes[row.Tiles].all, outcomes[row.Tiles].likely, luck(outcomes, row.Tiles)

	convert := func(o wordle.Outlook) outlook {
		return outlook{string(o.Guess), o.WinChance, o.ExpectedGuesses, o.Proven}
	}
	return turn{
		grade: grade,
		advise: func(ctx context.Context, budget solver.Budget) (outlook, error) {
			advice, err := s.Advise(ctx, before, budget)
			return convert(advice.Outlook), err
		},
		evaluate: func(ctx context.Context, guess string, budget solver.Budget) (outlook, error) {
			o, err := s.Evaluate(ctx, before, wordle.Word(guess), budget)
			return convert(o), err
		},
	}
}

// HackTurn is a try, and the board as it stood when the try was made.
type HackTurn struct {
	Before hack.Board
	Try    hack.Try
	// Advised is what the player was advised here, if known. It scores 100.
	Advised hack.Word
}

// ReviewHack grades each turn. All the searches together use up to twice the budget.
func ReviewHack(ctx context.Context, turns []HackTurn, budget solver.Budget) ([]Grade, error) {
	prepared := make([]turn, len(turns))
	for i, t := range turns {
		prepared[i] = hackTurn(t)
	}
	return review(ctx, prepared, budget)
}

func hackTurn(t HackTurn) turn {
	const granted = -1
	before, candidates, outcomes := t.Before, t.Before.Candidates(), map[int]outcome{}
	before.Attempts = max(before.Attempts, 1) // the try was made, so there was one
	for _, secret := range candidates {
		feedback := granted
		if secret != t.Try.Word {
			feedback = before.Rule.Likeness(t.Try.Word, secret)
		}
		n := outcomes[feedback].all + 1
		outcomes[feedback] = outcome{float64(n) / float64(len(candidates)), n, n, feedback == granted}
	}
	got := t.Try.Likeness
	if t.Try.Won {
		got = granted
	}
	after := outcomes[got].all

	convert := func(o hack.Outlook) outlook {
		return outlook{string(o.Guess), o.WinChance, o.ExpectedGuesses, o.Proven}
	}
	return turn{
		grade: Grade{
			Guess: string(t.Try.Word), Luck: luck(outcomes, got),
			Before: len(candidates), LikelyBefore: len(candidates), After: after, LikelyAfter: after,
		},
		advised: string(t.Advised),
		advise: func(ctx context.Context, budget solver.Budget) (outlook, error) {
			advice, err := hack.Advise(ctx, before, budget)
			return convert(advice.Outlook), err
		},
		evaluate: func(ctx context.Context, guess string, budget solver.Budget) (outlook, error) {
			o, err := hack.Evaluate(ctx, before, hack.Word(guess), budget)
			return convert(o), err
		},
	}
}

// turn is a turn of either game, with the parts of its grade that need no search.
type turn struct {
	grade    Grade
	advised  string
	advise   func(context.Context, solver.Budget) (outlook, error)
	evaluate func(ctx context.Context, guess string, budget solver.Budget) (outlook, error)
}

// demand is a turn's claim on the budget. Searches of a few dozen candidates
// finish early, and past a few hundred they spend whatever they are given.
func (t turn) demand() float64 { return float64(min(t.grade.Before, 300)) }

func review(ctx context.Context, turns []turn, budget solver.Budget) ([]Grade, error) {
	total := 0.0
	for _, t := range turns {
		total += t.demand()
	}
	grades := make([]Grade, len(turns))
	for i, t := range turns {
		var err error
		if grades[i], err = t.judged(ctx, part(budget, t.demand()/max(total, 1))); err != nil {
			return nil, fmt.Errorf("reviewing turn %d: %w", i+1, err)
		}
	}
	return grades, nil
}

// judged spends up to twice the budget.
func (t turn) judged(ctx context.Context, budget solver.Budget) (Grade, error) {
	grade := t.grade
	best, err := t.advise(ctx, budget)
	if err != nil {
		return Grade{}, err
	}
	played := best
	if grade.Guess != best.guess {
		if played, err = t.evaluate(ctx, grade.Guess, budget); err != nil {
			return Grade{}, err
		}
	}
	if grade.Guess == t.advised && !played.asGoodAs(best) {
		best = played
		best.proven = false
	}
	grade.judge(played, best)
	return grade, nil
}
