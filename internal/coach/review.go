package coach

import (
	"context"
	"fmt"

	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// ReviewWordle grades each row of p. advised holds what the player was advised
// before each row, or ""; it may be shorter than the rows. A guess that was
// advised scores 100. All the searches together use at most about twice the budget.
func ReviewWordle(ctx context.Context, s *wordle.Solver, p wordle.Position, advised []wordle.Word, budget solver.Budget) ([]Grade, error) {
	turns := make([]turn, len(p.Rows))
	for i, row := range p.Rows {
		before := wordle.Position{Rows: p.Rows[:i:i], Hard: p.Hard, Rejected: p.Rejected}
		turns[i] = wordleTurn(ctx, s, before, row)
		turns[i].advised = i < len(advised) && advised[i] == row.Guess
	}
	return review(turns, budget)
}

func wordleTurn(ctx context.Context, s *wordle.Solver, before wordle.Position, row wordle.Row) turn {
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
		advise: func(budget solver.Budget) (outlook, error) {
			advice, err := s.Advise(ctx, before, budget)
			return convert(advice.Outlook), err
		},
		evaluate: func(budget solver.Budget) (outlook, error) {
			o, err := s.Evaluate(ctx, before, row.Guess, budget)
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

// ReviewHack grades each turn. All the searches together use at most about twice the budget.
func ReviewHack(ctx context.Context, turns []HackTurn, budget solver.Budget) ([]Grade, error) {
	prepared := make([]turn, len(turns))
	for i, t := range turns {
		prepared[i] = hackTurn(ctx, t)
	}
	return review(prepared, budget)
}

func hackTurn(ctx context.Context, t HackTurn) turn {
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
		advised: t.Advised == t.Try.Word,
		advise: func(budget solver.Budget) (outlook, error) {
			advice, err := hack.Advise(ctx, before, budget)
			return convert(advice.Outlook), err
		},
		evaluate: func(budget solver.Budget) (outlook, error) {
			o, err := hack.Evaluate(ctx, before, t.Try.Word, budget)
			return convert(o), err
		},
	}
}

// turn is a turn of either game, with the parts of its grade that need no search.
type turn struct {
	grade    Grade
	advised  bool // the guess played is the one that was advised
	advise   func(solver.Budget) (outlook, error)
	evaluate func(solver.Budget) (outlook, error) // the guess played
}

// allowance shares out a review's budget. A search's part depends only on the
// turns before it, so a grade does not change as the game goes on.
type allowance struct {
	budget solver.Budget
	spent  float64 // in budgets
}

// search runs one search of so many candidates. A quarter of the everyday budget
// puts an opener within 0.01 guesses of where the whole does, and a sixteenth
// only within 0.15. So each search gets a quarter while there is plenty left.
func (a *allowance) search(candidates int, run func(solver.Budget) (outlook, error)) (outlook, error) {
	const (
		total = 2.0
		few   = 100 // a proof over no more candidates than this costs next to nothing
	)
	share := min(total-a.spent, 1) / 4
	o, err := run(part(a.budget, share))
	if !o.proven || candidates > few {
		a.spent += share
	}
	return o, err
}

func review(turns []turn, budget solver.Budget) ([]Grade, error) {
	grades, searches := make([]Grade, len(turns)), &allowance{budget: budget}
	for i, t := range turns {
		var err error
		if grades[i], err = t.judged(searches); err != nil {
			return nil, fmt.Errorf("reviewing turn %d: %w", i+1, err)
		}
	}
	return grades, nil
}

func (t turn) judged(searches *allowance) (Grade, error) {
	grade := t.grade
	best, err := searches.search(grade.Before, t.advise)
	if err != nil {
		return Grade{}, err
	}
	played := best
	if grade.Guess != best.guess && (best.proven || !t.advised) {
		if played, err = searches.search(grade.Before, t.evaluate); err != nil {
			return Grade{}, err
		}
	}
	grade.judge(played, best)
	if t.advised && grade.Best != grade.Guess {
		grade.Best, grade.Skill, grade.Proven = grade.Guess, 100, false
	}
	return grade, nil
}
