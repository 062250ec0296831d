package game

import (
	"time"
)

const (
	// raceWindow is how long after a move another player may not have seen it.
	raceWindow = time.Minute
	// undoWindow is how close two players' undos are if they mean one mistake.
	undoWindow = 5 * time.Second
	// guardWindow is how long after a move replacing the game needs confirming.
	guardWindow = 15 * time.Minute
	// doubtAfter is the pause after which a Wordle row may be a new puzzle's,
	// and staleAfter the pause after which it is.
	doubtAfter = 30 * time.Minute
	staleAfter = 6 * time.Hour
)

// racing reports whether another player did something too lately for the
// author of req to be sure to have seen it. A click has seen its board.
func (req Request) racing(other Stamp) bool {
	return req.For == (Mark{}) && other.Player != req.Player && req.Received.Sub(other.At) < raceWindow
}

// wordInDoubt reports whether feedback that leaves its word out may be meant
// for the word that was pending before the last move. That includes a player's
// own move if it was recorded after this command arrived.
func (g *Game) wordInDoubt(req Request) bool {
	return req.racing(g.lastMove) || req.For == (Mark{}) && g.lastMove.At.After(req.Received)
}

// confirmWord asks whether feedback is meant for the pending word. The named
// command is the one that was given, with that word filled in.
func (g *Game) confirmWord(named Command, word, feedback, last string) error {
	named.For = g.Mark
	moved := "The game has just moved"
	if last != "" {
		moved += ": the last turn is " + last
	}
	return &Question{
		Lines: []string{
			moved + ". If that is what you meant to report, there is nothing to do.",
			"Or is " + feedback + " for the next word, " + word + "?",
		},
		Choices: []Choice{{Label: "Yes, it is for " + word, Command: named}},
	}
}

// outdated refuses a command for a board that has moved on. What was typed
// into a form is not thrown away.
func (g *Game) outdated(req Request) error {
	if !req.Form || req.For.Game != g.Mark.Game {
		return ErrOutdated
	}
	retry := req.Command
	retry.For = g.Mark
	return &Question{
		Lines:   []string{"The game moved on while your form was open, so nothing changed. Look at the board first: what you entered may undo or repeat that move."},
		Choices: []Choice{{Label: "Apply what I entered", Command: retry}},
	}
}

// confirmReplacing asks before a new game takes the place of one in which
// someone else has a part and which has moved lately.
func (g *Game) confirmReplacing(req Request, settings Settings) error {
	if req.Replace || req.Key.Owner != "" || !g.live(req) || req.Received.Sub(g.touched) >= guardWindow {
		return nil
	}
	for _, stamp := range g.stamps {
		if stamp.Player == req.Player {
			continue
		}
		start := req.Command
		start.For, start.New, start.Replace = Mark{}, true, true
		aside := start
		if settings.Hard {
			aside.Settings.Hard = &settings.Hard
		}
		aside.Settings.Hint = settings.Hint
		return &Question{
			Lines: []string{"Someone else is in the middle of a game here. Replace it, or solve yours in private? A replaced game can be resumed."},
			Choices: []Choice{
				{Label: "Replace it", Command: start},
				{Label: "Solve in private", Command: aside, Private: true},
			},
		}
	}
	return nil
}
