package wordle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/wordle"
)

func ExampleSolver_Advise() {
	s, err := wordle.New(wordle.Dictionary{LikelyOnly: true, Entries: []wordle.Entry{
		{Word: "batch", Weight: 1}, {Word: "catch", Weight: 1}, {Word: "match", Weight: 1},
		{Word: "patch", Weight: 1}, {Word: "clamp"},
	}})
	if err != nil {
		log.Fatal(err)
	}
	position := wordle.Position{Rows: []wordle.Row{{Guess: "watch", Tiles: "bgggg"}}}
	advice, err := s.Advise(context.Background(), position, solver.Everyday)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(advice.Guess, advice.ExpectedGuesses, advice.Proven)
	// Output: clamp 2 true
}
