package game

import (
	"context"
	"errors"
	"reflect"

	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// maxEntries bounds the work of a replay. A real game has about ten.
const maxEntries = 500

// Searcher runs a search with the budget that it can afford.
type Searcher interface {
	Search(ctx context.Context, search func(solver.Budget) error) error
}

// Referee checks commands against games, and advises on the result.
type Referee struct {
	Solver   *wordle.Solver
	Searcher Searcher
}

// draft is a change that has been checked but not yet advised on.
type draft struct {
	state    State
	settings Settings
	new      bool
	notes    []Note
}

func (d *draft) note(text, spoiler string) { d.notes = append(d.notes, Note{text, spoiler}) }

// Decide returns what a request does to the session whose running game is g.
// A mistake is a refusal, often a [*Question].
func (r Referee) Decide(ctx context.Context, g *Game, req Request) (Decision, error) {
	if req.For != (Mark{}) && req.For != g.Mark {
		return Decision{}, g.outdated(req)
	}
	if req.Verb != Play && !g.Exists() {
		return Decision{}, ErrNoGame
	}
	var decision Decision
	var err error
	switch req.Verb {
	case Play:
		decision, err = r.play(ctx, g, req)
		if q, ok := errors.AsType[*Question](err); ok {
			q.Lines = append(q.Lines, req.reading()...)
		}
	case Undo:
		decision, err = undo(g, req)
	case Redo:
		decision, err = redo(g)
	case End:
		decision, err = end(g)
	case Resume:
		decision = Decision{Resume: req.Game, Notes: []Note{{Text: "Resumed this game. /session resume lists the others."}}}
	}
	if err != nil || decision.Event == nil {
		return decision, err
	}
	if !decision.New && len(g.stamps) >= maxEntries {
		return Decision{}, refusal.Newf("This game has had %d commands, which is the limit. Start a new one.", maxEntries)
	}
	return decision, r.advise(ctx, req.Key.Kind, decision.Event)
}

func (r Referee) play(ctx context.Context, g *Game, req Request) (Decision, error) {
	d := &draft{state: g.State, settings: req.Settings.applyTo(g.SettingsIn(req.Key))}
	var err error
	switch {
	case req.Corrected != nil:
		d.state, d.new = *req.Corrected, req.New
		d.note("Corrected.", "")
	case req.Key.Kind == journal.Hack:
		err = d.playHack(g, req)
	default:
		err = r.playWordle(ctx, d, g, req)
	}
	if err != nil {
		return Decision{}, err
	}

	event := &Event{Step: Forward, State: d.state, Settings: d.settings}
	if d.new {
		if err := g.confirmReplacing(req, d.settings); err != nil {
			return Decision{}, err
		}
		if event.Previous = g.Mark.Game; g.Blank() {
			event.Previous = g.Previous
		}
		event.Replaced = g.live(req)
		if event.Replaced {
			d.note("New game. The one it replaced can be resumed.", "")
		}
		if d.state.Blank() {
			event.Step = Stay
		}
	} else if reflect.DeepEqual(d.state, g.State) {
		if event.Step = Stay; d.settings == g.Settings {
			event = nil
		}
	}
	return Decision{Event: event, New: d.new, Notes: d.notes}, nil
}

// SettingsIn returns the settings of the session whose running game is g. A
// shared Wordle starts with spoiler bars, since others have the same puzzle.
func (g *Game) SettingsIn(key journal.Key) Settings {
	if g.Exists() {
		return g.Settings
	}
	return Settings{Spoilers: key.Kind == journal.Wordle && key.Owner == ""}
}

// live reports whether the game holds work that is still going on.
func (g *Game) live(req Request) bool {
	return !g.Blank() && !g.Over() && (req.Key.Kind == journal.Hack || !g.Stale(req.Received))
}
