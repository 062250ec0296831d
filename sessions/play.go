package sessions

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
)

// maxTries bounds the write loop. A try is lost only to another replica's
// write, so that many losses in a row mean a fault.
const maxTries = 32

// Play applies a command to a session, once however often it is delivered. When
// it returns, the change is durable. A [*game.Question] has been saved, so that
// [Manager.Choice] finds it.
func (m *Manager) Play(ctx context.Context, c game.Caller, key journal.Key, cmd game.Command) (game.Outcome, error) {
	leave, err := m.queue.join(ctx, key)
	if err != nil {
		return game.Outcome{}, err
	}
	defer leave()

	req := game.Request{Command: cmd, Key: key, Player: c.Player, Received: c.Received}
	for range maxTries {
		outcome, err := m.try(ctx, c, req)
		if q, ok := errors.AsType[*game.Question](err); ok && len(q.Choices) > 0 {
			if err := m.offer(ctx, c, key, q); err != nil {
				return game.Outcome{}, err
			}
		}
		if !errors.Is(err, journal.ErrConflict) {
			return outcome, err
		}
	}
	return game.Outcome{}, fmt.Errorf("lost %d races to write: %w", maxTries, journal.ErrConflict)
}

func (m *Manager) try(ctx context.Context, c game.Caller, req game.Request) (game.Outcome, error) {
	entries, err := m.store.Running(ctx, req.Key)
	if err != nil {
		return game.Outcome{}, err
	}
	// Asked after the read: a twin that writes later is caught by Append.
	if seen, err := m.store.Seen(ctx, req.Key, c.Origin()); err != nil {
		return game.Outcome{}, err
	} else if seen {
		g, err := m.Game(ctx, req.Key, "")
		return game.Outcome{Game: g, Repeated: true}, err
	}
	running, err := game.Replay(entries)
	if err != nil {
		return game.Outcome{}, err
	}
	decision, err := m.referee.Decide(ctx, running, req)
	if err != nil {
		return game.Outcome{Game: running}, err
	}
	seat, err := m.touch(ctx, c, req.Key)
	if err != nil {
		return game.Outcome{}, err
	}

	id, event := running.Mark.Game, decision.Event
	switch {
	case decision.New:
		id, entries = journal.GameID(c.Interaction), nil
	case decision.Resume != "":
		id = decision.Resume
		if entries, event, err = m.resume(ctx, running, id, req); err != nil {
			return game.Outcome{}, err
		}
	case event == nil:
		return game.Outcome{Game: running, Notes: decision.Notes}, m.store.Sit(ctx, seat)
	}

	entry := journal.Entry{Seq: running.Mark.Seq + 1, Game: id, Interaction: c.Origin(), Player: c.Player, At: m.now()}
	if entry.Payload, err = json.Marshal(event); err != nil {
		return game.Outcome{}, err
	}
	// Replayed first, so that nothing is written that cannot be read.
	after, err := game.Replay(append(entries, entry))
	if err != nil {
		return game.Outcome{}, err
	}
	return game.Outcome{Game: after, Notes: decision.Notes}, m.store.Append(ctx, req.Key, entry, seat)
}

// resume returns an earlier game's entries, and the event that goes back to it.
func (m *Manager) resume(ctx context.Context, running *game.Game, id journal.GameID, req game.Request) ([]journal.Entry, *game.Event, error) {
	entries, err := m.store.Game(ctx, req.Key, id)
	if err != nil {
		return nil, nil, err
	}
	earlier, err := game.Replay(entries)
	if err != nil {
		return nil, nil, err
	}
	event, err := m.referee.Resume(ctx, running, earlier, req)
	return entries, event, err
}
