package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/refusal"
)

// action is what a component does. Boards stay in channels for good, so the
// values never change.
type action string

const (
	actUndo    action = "undo"
	actRedo    action = "redo"
	actResume  action = "resume"
	actReview  action = "review"
	actEdit    action = "edit"
	actNew     action = "new"
	actList    action = "list"
	actListAt  action = "list-at" // arg: the page
	actChoice  action = "choice"  // mark.Game: the interaction that asked; arg: the choice
	actGames   action = "games"   // arg: the page
	actPick    action = "pick"    // value: the game
	actForget  action = "forget"
	actKeep    action = "keep"
	actWon     action = "won"
	actLike    action = "likeness" // arg: the likeness
	actTried   action = "tried"    // value: the word's index
	actDud     action = "dud"      // value: the word's index
	actRefill  action = "refill"
	actPage    action = "page"   // arg: the page
	actTile    action = "tile"   // arg: the tiles after the tap
	actSubmit  action = "submit" // arg: the tiles
	actOther   action = "other"
	actReject  action = "reject"
	actHint    action = "hint" // arg: the level
	actAdopt   action = "adopt"
	actRestart action = "restart"
)

// control is the custom ID of a component or form. It names no channel and no
// player: those always come from the interaction, so no ID can reach anyone
// else's game. It holds no word either, since everyone's client receives it.
type control struct {
	action action
	kind   journal.Kind
	own    bool // the clicker's own session, not the channel's
	mark   game.Mark
	arg    string
}

const errUnknownControl = refusal.Error("That button no longer works. /session show gives a fresh board.")

func (c control) String() string {
	return fmt.Sprintf("%s:%s:%t:%s:%d:%s", c.action, c.kind, c.own, c.mark.Game, c.mark.Seq, c.arg)
}

func parseControl(id string) (control, error) {
	fields := strings.SplitN(id, ":", 6)
	if len(fields) < 6 {
		return control{}, errUnknownControl
	}
	kind := journal.Kind(fields[1])
	own, ownErr := strconv.ParseBool(fields[2])
	seq, seqErr := strconv.ParseInt(fields[4], 10, 64)
	if ownErr != nil || seqErr != nil || !slices.Contains([]journal.Kind{"", journal.Hack, journal.Wordle}, kind) {
		return control{}, errUnknownControl
	}
	return control{action(fields[0]), kind, own, game.Mark{Game: journal.GameID(fields[3]), Seq: seq}, fields[5]}, nil
}

// number reads a page, index or likeness from a control or a menu.
func number(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0, errUnknownControl
	}
	return int(n), nil
}

// Discord's limits on components.
const (
	maxRows     = 5
	rowWidth    = 5
	maxLabel    = 80
	maxOption   = 100
	maxMenu     = 25
	maxFormText = 4000
)

func (c control) button(label string, style discordgo.ButtonStyle) discordgo.MessageComponent {
	return discordgo.Button{CustomID: c.String(), Label: markup.Clip(label, maxLabel), Style: style}
}

func (c control) menu(placeholder string, options []discordgo.SelectMenuOption) discordgo.ActionsRow {
	menu := discordgo.SelectMenu{MenuType: discordgo.StringSelectMenu, CustomID: c.String(), Placeholder: placeholder, Options: options}
	return discordgo.ActionsRow{Components: []discordgo.MessageComponent{menu}}
}

// buttonRows lays buttons out in as many rows as they need.
func buttonRows(buttons ...discordgo.MessageComponent) []discordgo.ActionsRow {
	var rows []discordgo.ActionsRow
	for row := range slices.Chunk(buttons, rowWidth) {
		rows = append(rows, discordgo.ActionsRow{Components: row})
	}
	return rows
}

// historyButtons returns the buttons that move through a session's past.
func historyButtons(s scene) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	add := func(action action, label string) {
		buttons = append(buttons, s.control(action, "").button(label, discordgo.SecondaryButton))
	}
	g := s.game
	switch {
	case g.Ended:
		add(actUndo, "Resume")
	case g.UndoResumes():
		add(actUndo, "Resume last game")
	case g.CanUndo():
		add(actUndo, "Undo")
	}
	if g.CanRedo() {
		add(actRedo, "Redo")
	}
	if g.Previous != "" && !g.UndoResumes() && (g.JustStarted() || g.Blank()) {
		add(actResume, "Resume last game")
	}
	if g.Over() && g.TurnCount() > 0 {
		add(actReview, "Review")
	}
	return buttons
}
