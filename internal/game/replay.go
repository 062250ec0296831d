package game

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// Event is the payload of an entry: the whole state after one command, and how
// that command moved through the game's history.
type Event struct {
	Step     Motion   `json:"step"`
	State    State    `json:"state"`
	Settings Settings `json:"settings,omitzero"`
	// Previous, in a game's first event, is the game it followed, and Replaced
	// says that that game was still being played.
	Previous journal.GameID `json:"previous,omitempty"`
	Replaced bool           `json:"replaced,omitempty"`
	// Undid is the game whose start this event took back.
	Undid journal.GameID `json:"undid,omitempty"`
}

// Motion says how an event moves through a game's history.
type Motion string

// The motions.
const (
	Forward Motion = "play" // a change that can be undone
	Back    Motion = "undo"
	Again   Motion = "redo"
	Stay    Motion = "stay" // settings, a resume, or a start with nothing to undo
)

// Stamp says who did something, and when.
type Stamp struct {
	Player journal.PlayerID
	At     time.Time
}

// Mark names a game at one moment. A component carries the one it was drawn for.
type Mark struct {
	Game journal.GameID `json:"game"`
	Seq  int64          `json:"seq"`
}

// Game is a replayed log. The zero Game is a session in which none was played.
type Game struct {
	State
	Settings Settings
	Mark     Mark
	// Previous is the game that this one followed, if that had anything in it.
	Previous journal.GameID

	past, future []State
	replaced     bool           // Previous was still being played
	opening      int            // len(past) after the first entry
	undid        journal.GameID // the game that redo goes back to
	stamps       map[int64]Stamp
	touched      time.Time     // the last entry
	played       time.Time     // the last entry that changed the turns, or resumed the game
	pause        time.Duration // before that
	undoing      Stamp         // the last entry, if it was an undo
	lastMove     Stamp         // the last entry that changed which word is pending
}

// Replay rebuilds a game from its entries, which are in order.
func Replay(entries []journal.Entry) (*Game, error) {
	g := &Game{stamps: make(map[int64]Stamp, len(entries))}
	for _, entry := range entries {
		if err := g.apply(entry); err != nil {
			return nil, fmt.Errorf("replay game %s, entry %d: %w", entry.Game, entry.Seq, err)
		}
	}
	return g, nil
}

func (g *Game) apply(entry journal.Entry) error {
	var event Event
	if err := json.Unmarshal(entry.Payload, &event); err != nil {
		return err
	}
	switch {
	case event.Step == Forward:
		g.past, g.future = append(g.past, g.State), nil
	case event.Step == Back && len(g.past) > 0:
		g.past, g.future = g.past[:len(g.past)-1], append(g.future, g.State)
	case event.Step == Again && len(g.future) > 0:
		g.past, g.future = append(g.past, g.State), g.future[:len(g.future)-1]
	case event.Step != Stay:
		return fmt.Errorf("cannot take step %q", event.Step)
	}

	stamp := Stamp{entry.Player, entry.At}
	var moved bool
	if g.Exists() {
		played := entry.Seq != g.Mark.Seq+1 || event.State.TurnCount() != g.TurnCount()
		if played {
			g.played, g.pause = entry.At, entry.At.Sub(g.played)
		}
		moved = played || event.State.pending() != g.pending()
	} else {
		g.played = entry.At
		moved = event.Replaced || event.State.TurnCount() > 0
		g.Previous, g.replaced, g.opening = event.Previous, event.Replaced, len(g.past)
	}
	if moved {
		g.lastMove = stamp
	}
	if g.undoing = (Stamp{}); event.Step == Back || event.Undid != "" {
		g.undoing = stamp
	}
	g.State, g.Settings, g.undid = event.State, event.Settings, event.Undid
	g.Mark, g.touched, g.stamps[entry.Seq] = Mark{entry.Game, entry.Seq}, entry.At, stamp
	return nil
}

// Exists reports whether there is a game.
func (g *Game) Exists() bool { return g.Mark.Game != "" }

// Position returns a Wordle as the solver sees it.
func (g *Game) Position() wordle.Position { return g.Wordle.Position(g.Settings.Hard) }

// Board returns a terminal as the solver sees it.
func (g *Game) Board() hack.Board { return g.Hack.Board() }

// Player returns who made an entry, or "" if they have been forgotten.
func (g *Game) Player(seq int64) journal.PlayerID { return g.stamps[seq].Player }

// Touched returns the time of the last entry.
func (g *Game) Touched() time.Time { return g.touched }

// PlayedBy reports whether player has made any entry.
func (g *Game) PlayedBy(player journal.PlayerID) bool {
	for _, stamp := range g.stamps {
		if stamp.Player == player {
			return true
		}
	}
	return false
}

// CanUndo reports whether there is a command to take back.
func (g *Game) CanUndo() bool { return len(g.past) > 0 || g.UndoResumes() }

// UndoResumes reports whether the command to take back is the one that replaced
// the previous game.
func (g *Game) UndoResumes() bool { return g.replaced && len(g.past) == g.opening }

// CanRedo reports whether there is an undo to take back.
func (g *Game) CanRedo() bool { return len(g.future) > 0 || g.undid != "" }

// JustStarted reports whether the game has had only its first command.
func (g *Game) JustStarted() bool { return len(g.stamps) == 1 }

// Stale reports whether a Wordle has been idle so long that the next row must
// belong to another puzzle.
func (g *Game) Stale(now time.Time) bool { return now.Sub(g.touched) >= staleAfter }

// Doubtful reports whether a Wordle has been idle long enough that the player
// may have moved on to another puzzle.
func (g *Game) Doubtful(now time.Time) bool {
	return !g.Blank() && now.Sub(g.played) >= doubtAfter
}

// RowsAfterPause returns the rows that the last command added to an older
// board after a long pause: they may belong to a new puzzle.
func (g *Game) RowsAfterPause() []WordleTurn {
	first := slices.IndexFunc(g.Wordle.Turns, func(t WordleTurn) bool { return t.Seq == g.Mark.Seq })
	if g.pause < doubtAfter || first < 1 {
		return nil
	}
	return g.Wordle.Turns[first:]
}
