package bot

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/view"
	"github.com/likeness-bot/likeness/internal/wire"
)

// locate returns the session that a game command goes to. Asking for privacy
// sticks even if the command is then refused, so that its retyped form does
// not come out in public.
func (c *call) locate(ctx context.Context, kind journal.Kind, o *options) (journal.Key, error) {
	c.caller.Private = value[bool](o, "private")
	key, err := c.sessions.Locate(ctx, c.caller, kind)
	if err != nil {
		return key, err
	}
	c.settle(c.visibility(key))
	if o.on("private") {
		err = c.sessions.Remember(ctx, c.caller)
	}
	return key, err
}

func (c *call) audience(key journal.Key) view.Audience {
	switch {
	case c.caller.Alone:
		return view.Alone
	case key.Owner != "":
		return view.Private
	}
	return view.Shared
}

// visibility returns who sees whatever is drawn from a session.
func (c *call) visibility(key journal.Key) wire.Visibility {
	return c.audience(key) != view.Private
}

// clicked returns who sees the message that the caller clicked on.
func (c *call) clicked() (visibility wire.Visibility, ok bool) {
	if c.in.Message == nil {
		return wire.Private, false
	}
	return c.in.Message.Flags&discordgo.MessageFlagsEphemeral == 0, true
}

// play applies a command and shows the result: in place of the clicked message
// if the right people see that, and otherwise anew.
func (c *call) play(ctx context.Context, key journal.Key, cmd game.Command) (wire.Response, error) {
	c.settle(c.visibility(key))
	outcome, err := c.sessions.Play(ctx, c.caller, key, cmd)
	switch {
	case errors.Is(err, game.ErrOutdated):
		return c.outdated(ctx, key, outcome.Game)
	case err != nil:
		return wire.Response{}, err
	case outcome.Repeated && c.caller.Answers != "":
		return c.outdated(ctx, key, outcome.Game)
	}
	message := c.board(ctx, scene{key: key, game: outcome.Game, notes: outcome.Notes, read: cmd.Hack.Screen != nil || cmd.Hack.Add != nil})
	if visibility, ok := c.clicked(); ok && visibility == message.Visibility {
		return update(message), nil
	}
	return reply(message), nil
}

// outdated answers a click on a board that has moved on.
func (c *call) outdated(ctx context.Context, key journal.Key, running *game.Game) (wire.Response, error) {
	if !running.Exists() {
		return wire.Response{}, game.ErrNoGame
	}
	notes := []game.Note{{Text: "That board is out of date, so nothing changed. This is the current one."}}
	message := c.board(ctx, scene{key: key, game: running, notes: notes})
	message.Visibility = wire.Private
	return reply(message), nil
}
