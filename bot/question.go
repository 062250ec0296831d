package bot

import (
	"context"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/view"
	"github.com/likeness-bot/likeness/internal/wire"
)

// question puts a refusal's choices to the caller, a button each.
func (c *call) question(q *game.Question) wire.Response {
	var buttons []discordgo.MessageComponent
	for i, choice := range q.Choices[:min(len(q.Choices), maxRows*rowWidth)] {
		style := discordgo.SecondaryButton
		if i == 0 {
			style = discordgo.PrimaryButton
		}
		ctl := control{action: actChoice, mark: game.Mark{Game: journal.GameID(c.caller.Interaction)}, arg: strconv.Itoa(i)}
		buttons = append(buttons, ctl.button(c.mask(choice.Label), style))
	}
	return whisper(c.mask(view.Lines(q.Lines...)), buttonRows(buttons...)...)
}

// choice returns the choice that a control stands for, and its session.
func (c *call) choice(ctx context.Context, ctl control) (game.Choice, journal.Key, error) {
	n, err := number(ctl.arg)
	if err != nil {
		return game.Choice{}, journal.Key{}, err
	}
	return c.sessions.Choice(ctx, &c.caller, journal.InteractionID(ctl.mark.Game), n)
}

func (c *call) choose(ctx context.Context, ctl control) (wire.Response, error) {
	choice, key, err := c.choice(ctx, ctl)
	switch move := choice.Command; {
	case err != nil:
		return wire.Response{}, err
	case !choice.Edit:
		return c.play(ctx, key, move)
	case move.Hack.Screen != nil:
		return wordsForm(ctl, move.Hack.Screen.Words, move.Hack.Screen.Tries), nil
	default:
		return rowsForm(ctl, move.Wordle), nil
	}
}
