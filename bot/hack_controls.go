package bot

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/view"
	"github.com/likeness-bot/likeness/internal/wire"
	"github.com/likeness-bot/likeness/solver/hack"
)

// hackControls lays out a terminal's components: the likenesses, two menus, and
// the other actions. One button turns the page of whatever does not fit.
func hackControls(s scene) []discordgo.ActionsRow {
	g, h := s.game, s.game.Hack
	actions := hackActions(s)
	if g.Blank() || g.Over() {
		return buttonRows(actions...)
	}

	const menus = 2
	var others []discordgo.MessageComponent
	if slices.Contains(h.Board().Candidates(), h.Pending()) {
		others = append(others, s.control(actWon, "").button("That was the password", discordgo.SuccessButton))
	}
	others = append(others, s.control(actOther, "").button("Another likeness", discordgo.SecondaryButton))
	// Room is kept for the button that turns the page.
	room := (maxRows-menus-view.Pages(len(actions)+1, rowWidth))*rowWidth - len(others)
	var likenesses []discordgo.MessageComponent
	for _, step := range view.Page(h.Plan, s.page, room) {
		n := strconv.Itoa(step.Likeness)
		likenesses = append(likenesses, s.control(actLike, n).button(n, discordgo.PrimaryButton))
	}
	words := h.OnScreen()
	if pages := max(view.Pages(len(h.Plan), room), view.Pages(len(words), maxMenu)); pages > 1 {
		label := fmt.Sprintf("More (%d of %d)", s.page%pages+1, pages)
		actions = append(actions, s.control(actPage, strconv.Itoa((s.page+1)%pages)).button(label, discordgo.SecondaryButton))
	}

	var options []discordgo.SelectMenuOption
	for _, word := range view.Page(words, s.page, maxMenu) {
		options = append(options, discordgo.SelectMenuOption{
			Label: markup.Clip(string(word), maxOption), Value: strconv.Itoa(slices.Index(h.Words, word)),
		})
	}
	rows := buttonRows(append(likenesses, others...)...)
	if len(words) > 1 {
		rows = append(rows, s.control(actTried, "").menu("I tried another word", options), s.control(actDud, "").menu("Dud removed", options))
	}
	return append(rows, buttonRows(actions...)...)
}

func hackActions(s scene) []discordgo.MessageComponent {
	g, h := s.game, s.game.Hack
	actions := historyButtons(s)
	add := func(action action, arg, label string) {
		actions = append(actions, s.control(action, arg).button(label, discordgo.SecondaryButton))
	}
	if !g.Blank() && !g.Ended && g.Status() != game.Won {
		if h.Attempts < h.Allowance {
			add(actRefill, "", "Refill attempts")
		}
		add(actEdit, "", "Edit words")
		if len(h.Words) > view.PageSize {
			add(actList, "0", "All words")
		}
	}
	add(actNew, "", "Next terminal")
	return actions
}

func (c *call) hackClick(ctx context.Context, s scene, ctl control) (response wire.Response, err error) {
	h := s.game.Hack
	var move game.HackMove
	switch ctl.action {
	case actNew:
		if move.Rule = h.Rule; h.Allowance > hack.DefaultAttempts {
			move.Attempts = &h.Allowance // a perk lasts
		}
		return terminalForm(s.key, move), nil
	case actOther:
		return likenessForm(ctl), nil
	case actEdit:
		return wordsForm(ctl, h.Words, h.Board().Tries), nil
	case actPage:
		if s.page, err = number(ctl.arg); err != nil {
			return response, err
		}
		return c.redraw(ctx, s), nil
	case actLike:
		likeness, err := number(ctl.arg)
		if err != nil {
			return response, err
		}
		move.Tries = []game.Try{{Likeness: &likeness, Won: new(false)}}
	case actWon:
		move.Tries = []game.Try{{Won: new(true)}}
	case actRefill:
		move.Attempts = &h.Allowance
	case actTried, actDud:
		i, err := number(c.picked())
		if err != nil || i >= len(h.Words) {
			return response, errUnknownControl
		}
		if ctl.action == actDud {
			move.Duds = []hack.Word{h.Words[i]}
		} else {
			move.Tries = []game.Try{{Word: h.Words[i]}}
		}
	default:
		return response, errUnknownControl
	}
	return c.move(ctx, s, game.Command{Hack: move})
}
