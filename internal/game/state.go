// Package game says what a stored game means and what a command does to it.
// It has no clock and no I/O: the caller supplies the log and the time.
//
// The JSON names in this package are the stored format. Fields may be added,
// never renamed or given another meaning.
package game

import (
	"slices"

	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// State is a game at one moment; only the part for its kind is filled. States
// share their slices, so a change copies the slice first.
type State struct {
	Hack   Hack   `json:"hack,omitzero"`
	Wordle Wordle `json:"wordle,omitzero"`
	Ended  bool   `json:"ended,omitempty"`
}

// Status says whether a game goes on.
type Status string

// The statuses. A game that a player ended keeps the one it had.
const (
	Playing Status = "playing"
	Won     Status = "won"
	Lost    Status = "lost"
)

// Status returns how the game stands.
func (s State) Status() Status {
	rows, tries := s.Wordle.Turns, s.Hack.Turns
	switch {
	case len(rows) > 0 && rows[len(rows)-1].Tiles.Won(), len(tries) > 0 && tries[len(tries)-1].Won:
		return Won
	case len(rows) >= wordle.Turns, len(s.Hack.Words) > 0 && s.Hack.Attempts == 0:
		return Lost
	}
	return Playing
}

// Over reports whether the game was won, lost or ended.
func (s State) Over() bool { return s.Ended || s.Status() != Playing }

// Blank reports whether there is nothing in the game that a player would miss.
func (s State) Blank() bool { return len(s.Hack.Words) == 0 && len(s.Wordle.Turns) == 0 }

// TurnCount returns the number of turns played.
func (s State) TurnCount() int { return len(s.Hack.Turns) + len(s.Wordle.Turns) }

// pending returns the word that feedback without a word would answer.
func (s State) pending() string { return string(s.Hack.Pending()) + string(s.Wordle.Pending()) }

// Advice is what the players were told. It is stored so that a better solver
// never changes what an old game meant.
type Advice[W ~string] struct {
	Guess           W       `json:"guess"`
	WinChance       float64 `json:"win_chance"`
	ExpectedGuesses float64 `json:"expected_guesses"`
	WorstCase       int     `json:"worst_case"`
	Proven          bool    `json:"proven,omitempty"`
	Alternatives    []W     `json:"alternatives,omitempty"`
}

// Hack is the state of a terminal.
type Hack struct {
	Words     []hack.Word `json:"words"`
	Duds      []hack.Word `json:"duds,omitempty"` // in the order of removal
	Turns     []HackTurn  `json:"turns,omitempty"`
	Attempts  int         `json:"attempts"`
	Allowance int         `json:"allowance"` // what a bracket refills the attempts to
	Rule      hack.Rule   `json:"rule"`
	Tricks    []Trick     `json:"tricks,omitempty"`
	// Chosen is the word a player said they are trying instead of the advice.
	Chosen hack.Word         `json:"chosen,omitempty"`
	Advice Advice[hack.Word] `json:"advice,omitzero"`
	Plan   []Step            `json:"plan,omitempty"` // for the pending word
}

// HackTurn is a try, with what a review needs to rebuild the board before it.
type HackTurn struct {
	hack.Try
	Seq      int64     `json:"seq"` // of the entry that recorded it
	Attempts int       `json:"attempts"`
	Duds     int       `json:"duds,omitempty"`
	Advised  hack.Word `json:"advised,omitempty"`
}

// Trick is a pair of brackets on the screen.
type Trick struct {
	Address string `json:"address"`
	Text    string `json:"text"`
}

// Step is what follows if the pending word gets a likeness.
type Step struct {
	Likeness int       `json:"likeness"`
	Next     hack.Word `json:"next,omitempty"`
	Certain  bool      `json:"certain,omitempty"`
}

// Board returns the terminal as the solver sees it.
func (h Hack) Board() hack.Board {
	board := hack.Board{Words: h.Words, Duds: h.Duds, Attempts: h.Attempts, Rule: h.Rule}
	for _, turn := range h.Turns {
		board.Tries = append(board.Tries, turn.Try)
	}
	return board
}

// BoardBefore returns the terminal as it was when a turn was played.
func (h Hack) BoardBefore(turn int) hack.Board {
	then := h.Turns[turn]
	h.Turns, h.Attempts, h.Duds = h.Turns[:turn], then.Attempts, h.Duds[:min(then.Duds, len(h.Duds))]
	return h.Board()
}

// OnScreen returns the words that can still be entered.
func (h Hack) OnScreen() []hack.Word { return without(h.Words, h.Duds) }

// Pending returns the word whose likeness is awaited.
func (h Hack) Pending() hack.Word {
	if h.Chosen != "" {
		return h.Chosen
	}
	return h.Advice.Guess
}

// Wordle is the state of a Wordle.
type Wordle struct {
	Turns    []WordleTurn  `json:"turns,omitempty"`
	Rejected []wordle.Word `json:"rejected,omitempty"`
	Puzzle   int           `json:"puzzle,omitempty"` // its number, if a share gave it
	// Chosen is the word a player said they are playing instead of the advice.
	Chosen wordle.Word         `json:"chosen,omitempty"`
	Advice Advice[wordle.Word] `json:"advice,omitzero"`
	// HardAdvice says that Advice was made for hard mode.
	HardAdvice bool `json:"hard_advice,omitempty"`
}

// WordleTurn is a row and how it came about.
type WordleTurn struct {
	wordle.Row
	Seq     int64       `json:"seq"` // of the entry that recorded it
	Advised wordle.Word `json:"advised,omitempty"`
	// Implied says that the player gave only the tiles.
	Implied bool `json:"implied,omitempty"`
}

// Rows returns the rows played.
func (w Wordle) Rows() []wordle.Row {
	rows := make([]wordle.Row, len(w.Turns))
	for i, turn := range w.Turns {
		rows[i] = turn.Row
	}
	return rows
}

// Position returns the game as the solver sees it.
func (w Wordle) Position(hard bool) wordle.Position {
	return wordle.Position{Rows: w.Rows(), Hard: hard, Rejected: w.Rejected}
}

// Pending returns the word whose tiles are awaited.
func (w Wordle) Pending() wordle.Word {
	if w.Chosen != "" {
		return w.Chosen
	}
	return w.Advice.Guess
}

// Hint says how much of the advice a Wordle reply gives away.
type Hint string

// The hint levels, from the most given away to the least.
const (
	HintWord   Hint = "word"
	HintLetter Hint = "letter"
	HintCount  Hint = "count"
)

// Settings stay once given: they pass to the next game, and undo leaves them.
type Settings struct {
	Hard     bool `json:"hard,omitempty"`
	Hint     Hint `json:"hint,omitempty"`
	Spoilers bool `json:"spoilers,omitempty"`
}

// Hinting reports whether the advised word is held back.
func (s Settings) Hinting() bool { return s.Hint == HintLetter || s.Hint == HintCount }

// Guarded returns the settings, hiding as much as either they or other do.
// Going from one game to another must not uncover the words of either.
func (s Settings) Guarded(other Settings) Settings {
	s.Spoilers = s.Spoilers || other.Spoilers
	if other.Hinting() && s.Hint != HintCount {
		s.Hint = other.Hint
	}
	return s
}

// with appends to a copy of list.
func with[T any](list []T, more ...T) []T { return slices.Concat(list, more) }

// without returns a copy of list that lacks the unwanted.
func without[T comparable](list, unwanted []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(x T) bool { return slices.Contains(unwanted, x) })
}
