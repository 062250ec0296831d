package bot

import (
	"context"
	"fmt"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/wire"
)

func sessionCommand() slash {
	return slash{"session", "Act on your current game", []*discordgo.ApplicationCommandOption{
		option(subcommand, "show", "Show your current game"),
		option(subcommand, "undo", "Take back the last command"),
		option(subcommand, "redo", "Take back the last undo"),
		option(subcommand, "end", "End your current game; it can be resumed"),
		option(subcommand, "resume", "Go back to a game that was ended or replaced"),
		option(subcommand, "forget", "Delete what is stored about you"),
	}, (*call).session}
}

func (c *call) session(ctx context.Context, o *options) (wire.Response, error) {
	var verb game.Verb
	if len(o.given) > 0 {
		verb = game.Verb(o.given[0].Name)
	}
	switch verb {
	case "forget":
		return confirmForgetting(), nil
	case game.Show, game.Undo, game.Redo, game.End, game.Resume:
	default:
		return wire.Response{}, refusal.Error("Say what to do: /session show, undo, redo, end, resume or forget.")
	}
	key, err := c.sessions.Current(ctx, c.caller)
	if err != nil {
		return wire.Response{}, err
	}
	if verb == game.Resume {
		message, err := c.games(ctx, key, 0)
		return reply(message), err
	}
	return c.play(ctx, key, game.Command{Verb: verb})
}

func confirmForgetting() wire.Response {
	return whisper("This deletes your private and DM games everywhere, and removes your ID from shared games. It cannot be undone.",
		buttonRows(
			control{action: actForget}.button("Forget me", discordgo.DangerButton),
			control{action: actKeep}.button("Cancel", discordgo.SecondaryButton))...)
}

func (c *call) forget(ctx context.Context) (wire.Response, error) {
	const done = "Your private and DM games are deleted, and shared games no longer hold your ID. " +
		"Your private setting went with them, so give `private:True` again if you want it."
	return c.replace(wire.Message{Content: done}), c.sessions.Forget(ctx, c.caller.Player)
}

// games returns a private menu of one page of a session's games.
func (c *call) games(ctx context.Context, key journal.Key, page int) (wire.Message, error) {
	games, more, err := c.sessions.Games(ctx, key, page*maxMenu, maxMenu)
	if err != nil {
		return wire.Message{}, err
	}
	if len(games) == 0 {
		return wire.Message{}, game.ErrNoGame
	}
	var options []discordgo.SelectMenuOption
	for i, g := range games {
		label := fmt.Sprintf("%d. %s", page*maxMenu+i+1, summary(g, c.caller.Received))
		options = append(options, discordgo.SelectMenuOption{Label: markup.Clip(label, maxOption), Value: string(g.Mark.Game)})
	}
	ctl := control{action: actPick, kind: key.Kind, own: key.Owner != ""}
	rows := []discordgo.ActionsRow{ctl.menu("Resume a game", options)}
	ctl.action = actGames
	return wire.Message{Content: "Which game? The latest is first.", Rows: append(rows, pageButtons(ctl, page, more)...)}, nil
}

// summary tells a game from others without naming a Wordle's words.
func summary(g *game.Game, now time.Time) string {
	status := string(g.Status())
	if g.Ended {
		status = "ended"
	}
	var age string
	switch idle := now.Sub(g.Touched()); {
	case idle < time.Hour:
		age = phrase.Count(int(idle.Minutes()), "minute")
	case idle < 48*time.Hour:
		age = phrase.Count(int(idle.Hours()), "hour")
	default:
		age = phrase.Count(int(idle.Hours()/24), "day")
	}
	text := fmt.Sprintf("%s, %s, %s ago", phrase.Count(g.TurnCount(), "turn"), status, age)
	if words := g.Hack.Words; len(words) > 0 {
		text += fmt.Sprintf(": %s…", words[0])
	}
	return text
}

func (c *call) turnGamesPage(ctx context.Context, key journal.Key, ctl control) (wire.Response, error) {
	page, err := number(ctl.arg)
	if err != nil {
		return wire.Response{}, err
	}
	message, err := c.games(ctx, key, page)
	return c.replace(message), err
}

func (c *call) pickGame(ctx context.Context, key journal.Key) (wire.Response, error) {
	if c.picked() == "" {
		return wire.Response{}, errUnknownControl
	}
	return c.play(ctx, key, game.Command{Verb: game.Resume, Game: journal.GameID(c.picked())})
}
