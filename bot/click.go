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

// click answers a button or a menu.
func (c *call) click(ctx context.Context) (wire.Response, error) {
	ctl, err := parseControl(c.in.Data.CustomID)
	if err != nil {
		return wire.Response{}, err
	}
	key := c.caller.Key(ctl.kind, ctl.own)
	switch ctl.action {
	case actChoice:
		return c.choose(ctx, ctl)
	case actForget:
		return c.forget(ctx)
	case actKeep:
		return update(wire.Message{Content: "Nothing was deleted."}), nil
	case actGames:
		return c.turnGamesPage(ctx, key, ctl)
	case actPick:
		return c.pickGame(ctx, key)
	case actReview:
		return c.reviewStored(ctx, key, ctl.mark.Game)
	}

	// Every other action is for the board as it was drawn.
	g, err := c.sessions.Game(ctx, key, "")
	if err != nil {
		return wire.Response{}, err
	}
	if !g.Exists() || g.Mark != ctl.mark {
		return c.outdated(ctx, key, g)
	}
	s := scene{key: key, game: g}
	switch ctl.action {
	case actUndo:
		return c.move(ctx, s, game.Command{Verb: game.Undo})
	case actRedo:
		return c.move(ctx, s, game.Command{Verb: game.Redo})
	case actResume:
		return c.move(ctx, s, game.Command{Verb: game.Resume, Game: g.Previous})
	case actList, actListAt:
		return c.list(s, ctl)
	}
	if key.Kind == journal.Hack {
		return c.hackClick(ctx, s, ctl)
	}
	return c.wordleClick(ctx, s, ctl)
}

// move plays a command on the clicked board, unless another click gets there first.
func (c *call) move(ctx context.Context, s scene, cmd game.Command) (wire.Response, error) {
	cmd.For = s.game.Mark
	return c.play(ctx, s.key, cmd)
}

// redraw shows the clicked board again, with no change to the game.
func (c *call) redraw(ctx context.Context, s scene) wire.Response {
	return c.replace(c.board(ctx, s))
}

// replace puts message in place of the clicked one, unless that would show
// something private to others.
func (c *call) replace(message wire.Message) wire.Response {
	if visibility, ok := c.clicked(); !ok || visibility == wire.Public && message.Visibility == wire.Private {
		return reply(message)
	}
	return update(message)
}

// picked returns the value chosen from a menu.
func (c *call) picked() string {
	if len(c.in.Data.Values) == 0 {
		return ""
	}
	return c.in.Data.Values[0]
}

// list privately shows a page of the candidates, or of a terminal's words.
func (c *call) list(s scene, ctl control) (wire.Response, error) {
	page, err := number(ctl.arg)
	if err != nil {
		return wire.Response{}, err
	}
	message := wire.Message{Visibility: wire.Private}
	items := len(s.game.Hack.Words)
	if s.key.Kind == journal.Hack {
		message.Content = view.Words(s.game.Hack, page)
	} else {
		candidates := game.Candidates(c.referee.Solver, s.game.Position())
		message.Content, items = c.mask(view.Candidates(candidates, page)), len(candidates)
	}
	message.Rows = pageButtons(s.control(actListAt, ""), page, page+1 < view.Pages(items, view.PageSize))
	if ctl.action == actList {
		return reply(message), nil
	}
	return c.replace(message), nil
}

// pageButtons returns the buttons that lead from a page to those beside it.
func pageButtons(ctl control, page int, more bool) []discordgo.ActionsRow {
	var buttons []discordgo.MessageComponent
	if page > 0 {
		ctl.arg = strconv.Itoa(page - 1)
		buttons = append(buttons, ctl.button("Previous page", discordgo.SecondaryButton))
	}
	if more {
		ctl.arg = strconv.Itoa(page + 1)
		buttons = append(buttons, ctl.button("Next page", discordgo.SecondaryButton))
	}
	return buttonRows(buttons...)
}
