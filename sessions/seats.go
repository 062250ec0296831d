package sessions

import (
	"context"
	"errors"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/refusal"
)

// seat returns what the channel remembers about the caller, if anything.
func (m *Manager) seat(ctx context.Context, c game.Caller) (journal.Seat, error) {
	seat, err := m.store.Seat(ctx, c.Channel, c.Player)
	if errors.Is(err, journal.ErrNotFound) {
		return journal.Seat{Channel: c.Channel, Player: c.Player}, nil
	}
	return seat, err
}

// touch returns the caller's seat once they have acted in a session.
func (m *Manager) touch(ctx context.Context, c game.Caller, key journal.Key) (journal.Seat, error) {
	seat, err := m.seat(ctx, c)
	seat.Kind, seat.Owned, seat.At = key.Kind, key.Owner != "", c.Received
	if c.Private != nil {
		seat.Private = *c.Private
	}
	return seat, err
}

// Locate returns the session that the caller's commands of one kind go to.
func (m *Manager) Locate(ctx context.Context, c game.Caller, kind journal.Kind) (journal.Key, error) {
	if c.Private != nil {
		return c.Key(kind, *c.Private), nil
	}
	seat, err := m.seat(ctx, c)
	return c.Key(kind, seat.Private), err
}

// Remember makes the caller's choice of privacy stick without a move.
func (m *Manager) Remember(ctx context.Context, c game.Caller) error {
	seat, err := m.seat(ctx, c)
	if err != nil || c.Private == nil || seat.Private == *c.Private {
		return err
	}
	seat.Private, seat.Owned, seat.At = *c.Private, *c.Private, c.Received
	return m.store.Sit(ctx, seat)
}

// Current returns the session of the game that the caller last touched in the
// channel, or else of its latest shared game, or else a refusal. A player who
// has only just gone private is not handed the shared game.
func (m *Manager) Current(ctx context.Context, c game.Caller) (journal.Key, error) {
	seat, err := m.seat(ctx, c)
	if err != nil {
		return journal.Key{}, err
	}
	if seat.Kind != "" {
		key := c.Key(seat.Kind, seat.Owned)
		if entries, err := m.store.Running(ctx, key); err != nil || len(entries) > 0 {
			return key, err
		}
	}
	if seat.Private && seat.Owned {
		return journal.Key{}, refusal.Error("You have no private game here yet. Start one with /hack or /wordle, or add private:False to join the channel's.")
	}
	kind, err := m.store.LatestShared(ctx, c.Channel)
	if errors.Is(err, journal.ErrNotFound) {
		err = game.ErrNoGame
	}
	return c.Key(kind, false), err
}
