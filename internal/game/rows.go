package game

import (
	"context"
	"fmt"
	"slices"

	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// pair matches a move's words with its tiles. Where the tiles begin with the
// board's, the board supplies those words; implied says that the last row's
// word is the pending one.
func (r Referee) pair(ctx context.Context, d *draft, g *Game, req Request) (rows []wordle.Row, implied bool, err error) {
	move, board := req.Wordle, BoardMove(d.state.Wordle.Rows())
	guesses, tiles := move.Guesses, move.Tiles
	missing := len(tiles) - len(guesses)
	known := 0
	if move.Whole || len(tiles) > 1 {
		known = commonPrefix(tiles, board.Tiles)
	}

	switch {
	case len(tiles) == 0 && len(guesses) <= 1 && !move.Rewrite:
		return nil, false, nil
	case missing < 0, missing > 0 && move.Rewrite:
		return nil, false, move.CheckPaired()
	case missing <= known:
		guesses = with(board.Guesses[:missing], guesses...)
	case d.state.Over() && g.repeatsEnding(req):
		guesses = board.Guesses[len(board.Guesses)-len(tiles):]
	case len(guesses) == 0 && (known > 0 && known == len(board.Tiles) || !move.Whole && known == 0) && missing == known+1:
		pending, err := r.pendingGuess(ctx, d, g)
		if err != nil {
			return nil, false, err
		}
		if slices.Contains(move.Rejected, pending) {
			return nil, false, refusal.Error("The word I suggested was not accepted, so those tiles are for another. Say which with guess:.")
		}
		guesses, implied = with(board.Guesses[:known], pending), true
	default:
		if known < len(board.Tiles) {
			known = 0
		}
		return nil, false, &Question{
			Lines:   []string{move.lacksWords(missing - known).Error(), "Add them with the button, or send the tiles again with the words in guess."},
			Choices: []Choice{{Label: "Add the words", Command: req.Command, Edit: true}},
		}
	}
	for i := range tiles {
		rows = append(rows, wordle.Row{Guess: guesses[i], Tiles: tiles[i]})
	}
	return rows, implied, nil
}

// CheckPaired refuses a move that does not have a word for each row of tiles.
func (m WordleMove) CheckPaired() error {
	switch missing := len(m.Tiles) - len(m.Guesses); {
	case missing > 0:
		return m.lacksWords(missing)
	case missing < 0:
		return refusal.Newf("I read %s and %s of tiles. Give five tiles for each word, like bybbg, in the same command.", phrase.Count(len(m.Guesses), "word"), phrase.Count(len(m.Tiles), "row"))
	}
	return nil
}

func (m WordleMove) lacksWords(n int) error {
	return refusal.Newf("I read %s of tiles and %s. Tiles hold no words, so I need %s, in the order played.",
		phrase.Count(len(m.Tiles), "row"), phrase.Count(len(m.Guesses), "word"), phrase.Count(n, "more word"))
}

// pendingGuess returns the word that tiles alone answer: in a new game, the opener.
func (r Referee) pendingGuess(ctx context.Context, d *draft, g *Game) (wordle.Word, error) {
	w := &d.state.Wordle
	if w.Chosen == "" && g.Settings.Hinting() {
		return "", refusal.Error("With hints on I have not suggested a word. Say which one you played with guess:.")
	}
	if w.Pending() == "" {
		var err error
		if w.Advice, err = r.AdviseWordle(ctx, w.Position(d.settings.Hard)); err != nil {
			return "", err
		}
	}
	return w.Pending(), nil
}

// dropKnown returns the rows that the board does not have yet. Rows that are
// another board, or a corrected one, clear the way for themselves.
func (d *draft) dropKnown(g *Game, req Request, rows []wordle.Row) []wordle.Row {
	move, w := req.Wordle, &d.state.Wordle
	board := w.Rows()
	shared := commonPrefix(rows, board)
	switch {
	case len(rows) == 0 || len(board) == 0:
		return rows
	case move.Rewrite:
		if shared < len(board) {
			w.Turns = w.Turns[:shared:shared]
			w.outdate()
		}
		return rows[shared:]
	case len(rows) == 1 && !move.Whole:
		if g.justReported(req, rows[0]) {
			d.note("Another player has just reported that row, so it counts once.", "")
			return nil
		}
		return rows
	case shared == len(rows):
		d.note("I already have those rows.", "")
		return nil
	case shared == len(board):
		return rows[shared:]
	case move.Whole || rows[0].Guess == board[0].Guess:
		d.start("those rows are not the board I had")
		return rows
	}
	for overlap := min(len(rows), len(board)); overlap > 0; overlap-- {
		if slices.Equal(rows[:overlap], board[len(board)-overlap:]) {
			d.note("I already had "+phrase.Count(overlap, "row")+" of those.", "")
			return rows[overlap:]
		}
	}
	return rows
}

// confirmRow asks whether tiles without a word are meant for row's.
func (g *Game) confirmRow(req Request, row wordle.Row, starts bool) error {
	named, last := req.Command, ""
	named.Wordle.Guesses, named.New = []wordle.Word{row.Guess}, starts
	if n := len(g.Wordle.Turns); n > 0 {
		last = fmt.Sprintf("%s %s", Upper(g.Wordle.Turns[n-1].Guess), g.Wordle.Turns[n-1].Tiles)
	}
	return g.confirmWord(named, Upper(row.Guess), string(row.Tiles), last)
}

// NewPuzzle returns the command that starts a game with turns that were taken
// for an older one's. Tiles that came without a word then answer the opener.
func NewPuzzle(turns []WordleTurn) Command {
	move := BoardMove(Wordle{Turns: turns}.Rows())
	if move.Whole = false; len(turns) == 1 && turns[0].Implied && turns[0].Guess == turns[0].Advised {
		move.Guesses = nil
	}
	return Command{New: true, Wordle: move}
}

func commonPrefix[T comparable](a, b []T) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
