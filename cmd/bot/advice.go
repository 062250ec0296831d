package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/solver"
)

// fixedBudget is a [game.Searcher] for a process with one search to run.
type fixedBudget solver.Budget

func (b fixedBudget) Search(_ context.Context, search func(solver.Budget) error) error {
	return search(solver.Budget(b))
}

// report is what --json prints for either game.
type report[W ~string] struct {
	State           game.Status `json:"state"`
	Guess           W           `json:"guess"`
	Remaining       int         `json:"remaining"`
	Candidates      []W         `json:"candidates"`
	WinChance       float64     `json:"win_chance"`
	ExpectedGuesses float64     `json:"expected_guesses"`
	Proven          bool        `json:"proven"`
}

func newReport[W ~string](status game.Status, advice game.Advice[W], candidates []W) report[W] {
	r := report[W]{status, advice.Guess, len(candidates), candidates, advice.WinChance, advice.ExpectedGuesses, advice.Proven}
	if status != game.Playing {
		r.Proven = true
	}
	if status == game.Won {
		r.WinChance = 1
	}
	return r
}

// printJSON prints a report, and on standard error the notes that the text
// would have held.
func printJSON[R hackReport | wordleReport](con console, r R, notes []game.Note) error {
	for _, note := range notes {
		fmt.Fprintln(con.err, "bot:", strings.TrimSpace(note.Text+" "+note.Spoiler))
	}
	return json.NewEncoder(con.out).Encode(r)
}

func printText(con console, v fmt.Stringer) error {
	_, err := fmt.Fprintln(con.out, markup.Plain(v.String()))
	return err
}
