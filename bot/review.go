package bot

import (
	"context"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/view"
	"github.com/likeness-bot/likeness/internal/wire"
)

func reviewCommand() slash {
	return slash{"review", "Skill and luck for each turn of your current game", []*discordgo.ApplicationCommandOption{
		option(textOption, "guess", "To review another Wordle instead: its words, in order"),
		option(textOption, "tiles", "That Wordle's tiles, or its share"),
		option(switchOption, "hard", "That Wordle was played in hard mode"),
	}, (*call).review}
}

func (c *call) review(ctx context.Context, o *options) (wire.Response, error) {
	cmd := c.typedRows(o)
	if o.err != nil {
		return wire.Response{}, o.err
	}
	if len(cmd.Wordle.Guesses)+len(cmd.Wordle.Tiles) == 0 {
		key, err := c.sessions.Current(ctx, c.caller)
		if err != nil {
			return wire.Response{}, err
		}
		return c.reviewStored(ctx, key, "")
	}

	key, settings, err := c.wordleSettings(ctx)
	if err != nil {
		return wire.Response{}, err
	}
	settings.Hard = cmd.Settings.Hard != nil && *cmd.Settings.Hard
	g, err := c.referee.Pasted(cmd.Wordle, settings)
	if err != nil {
		return wire.Response{}, err
	}
	return c.grade(ctx, g, view.Alone, c.visibility(key))
}

// wordleSettings returns the session that the caller's Wordle rows would go
// to, and its settings. Whatever else shows a Wordle keeps to them.
func (c *call) wordleSettings(ctx context.Context) (journal.Key, game.Settings, error) {
	key, err := c.sessions.Locate(ctx, c.caller, journal.Wordle)
	if err != nil {
		return key, game.Settings{}, err
	}
	g, err := c.sessions.Game(ctx, key, "")
	if err != nil {
		return key, game.Settings{}, err
	}
	return key, g.SettingsIn(key), nil
}

// reviewStored reviews one of a session's games, or the running one if id is empty.
func (c *call) reviewStored(ctx context.Context, key journal.Key, id journal.GameID) (wire.Response, error) {
	running, err := c.sessions.Game(ctx, key, "")
	g := running
	if err == nil && id != "" && id != running.Mark.Game {
		g, err = c.sessions.Game(ctx, key, id)
	}
	if err != nil {
		return wire.Response{}, err
	}
	if g.TurnCount() == 0 {
		return wire.Response{}, refusal.Error("There is no turn to review yet. Play one, or give a finished Wordle: /review guess:crane those tiles:bbbbg ggggg.")
	}
	g.Settings = g.Settings.Guarded(running.Settings)
	return c.grade(ctx, g, c.audience(key), c.visibility(key))
}

func (c *call) grade(ctx context.Context, g *game.Game, audience view.Audience, visibility wire.Visibility) (wire.Response, error) {
	c.settle(visibility)
	grades, err := c.referee.Review(ctx, g)
	if err != nil {
		return wire.Response{}, err
	}
	text := view.Review{Game: g, Grades: grades, Audience: audience}.String()
	if len(g.Wordle.Turns) > 0 {
		text = c.mask(text)
	}
	return reply(wire.Message{Content: text, Visibility: visibility}), nil
}
