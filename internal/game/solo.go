package game

import (
	"context"

	"github.com/likeness-bot/likeness/internal/journal"
)

// Solo returns the game that one command starts, outside any session.
func (r Referee) Solo(ctx context.Context, kind journal.Kind, cmd Command) (Outcome, error) {
	const player = "solo"
	cmd.New = true
	decision, err := r.Decide(ctx, &Game{}, Request{Command: cmd, Key: journal.Key{Owner: player, Kind: kind}, Player: player})
	if err != nil {
		return Outcome{}, err
	}
	return Outcome{Game: &Game{State: decision.Event.State, Settings: decision.Event.Settings}, Notes: decision.Notes}, nil
}
