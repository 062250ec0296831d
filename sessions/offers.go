package sessions

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/refusal"
)

// offered is the stored form of a question. A command does not fit in a
// button's ID, and the click may reach another replica.
type offered struct {
	Kind    journal.Kind  `json:"kind"`
	Owned   bool          `json:"owned,omitempty"`
	Private *bool         `json:"private,omitempty"` // as the refused command gave it
	Choices []game.Choice `json:"choices"`
}

func (m *Manager) offer(ctx context.Context, c game.Caller, key journal.Key, q *game.Question) error {
	payload, err := json.Marshal(offered{key.Kind, key.Owner != "", c.Private, q.Choices})
	if err != nil {
		return err
	}
	return m.store.SaveOffer(ctx, journal.Offer{Interaction: c.Interaction, Channel: c.Channel, Player: c.Player, At: c.Received, Payload: payload})
}

// Choice returns choice number n of the question with which an interaction of
// the caller's was answered, and the session that it is for. It updates the
// caller so that a question is answered once, however often they click.
func (m *Manager) Choice(ctx context.Context, c *game.Caller, asked journal.InteractionID, n int) (game.Choice, journal.Key, error) {
	const gone = refusal.Error("That question has expired or was not put to you. Give the command again.")
	offer, err := m.store.Offer(ctx, c.Channel, c.Player, asked)
	if errors.Is(err, journal.ErrNotFound) {
		err = gone
	}
	if err != nil {
		return game.Choice{}, journal.Key{}, err
	}
	var o offered
	if err := json.Unmarshal(offer.Payload, &o); err != nil {
		return game.Choice{}, journal.Key{}, fmt.Errorf("read offer %s: %w", asked, err)
	}
	if n < 0 || n >= len(o.Choices) {
		return game.Choice{}, journal.Key{}, gone
	}
	choice := o.Choices[n]
	if c.Answers, c.Private = asked, o.Private; choice.Private {
		c.Private = new(true)
	}
	return choice, c.Key(o.Kind, o.Owned || choice.Private), nil
}
