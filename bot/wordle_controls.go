package bot

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/view"
	"github.com/likeness-bot/likeness/internal/wire"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// wordleControls lays out a Wordle's components. The tiles bear the letters of
// pending, or their numbers if that is held back.
func wordleControls(s scene, pending wordle.Word, now time.Time) []discordgo.ActionsRow {
	g := s.game
	var tiles, turn []discordgo.MessageComponent
	switch {
	case g.Over():
	case g.Settings.Hinting() && g.Wordle.Chosen == "":
		turn = append(turn, s.control(actOther, "").button("Enter my word", discordgo.PrimaryButton))
	default:
		if s.draft == "" {
			s.draft = allTiles(wordle.Grey)
		}
		tiles = tileButtons(s, pending)
		turn = append(turn,
			s.control(actSubmit, string(s.draft)).button("Submit", discordgo.PrimaryButton),
			s.control(actWon, "").button("All green", discordgo.SuccessButton),
			s.control(actOther, "").button("I played another word", discordgo.SecondaryButton),
			s.control(actReject, "").button("Not accepted", discordgo.SecondaryButton))
	}
	if g.Settings.Hinting() && !g.Over() {
		turn = append(turn, hintButton(s, g.Settings.Hint))
	}

	actions := historyButtons(s)
	add := func(action action, arg, label string) {
		actions = append(actions, s.control(action, arg).button(label, discordgo.SecondaryButton))
	}
	if !g.Ended && g.Status() != game.Won && (!g.Settings.Hinting() || g.Over()) {
		add(actList, "0", "Candidates")
	}
	if !g.Blank() && !g.Ended {
		add(actEdit, "", "Edit rows")
	}
	switch {
	case len(g.RowsAfterPause()) > 0:
		add(actRestart, "", "This is a new puzzle")
	case !g.Over() && g.Doubtful(now):
		add(actNew, "", "This is a new puzzle")
	case !g.Blank() || g.Ended:
		add(actNew, "", "New game")
	}
	return append(append(buttonRows(tiles...), buttonRows(turn...)...), buttonRows(actions...)...)
}

func allTiles(tile rune) wordle.Tiles {
	return wordle.Tiles(strings.Repeat(string(tile), wordle.Length))
}

// tileButtons returns buttons that each carry the draft as it will be once they
// are tapped, so tapping stores nothing.
func tileButtons(s scene, pending wordle.Word) []discordgo.MessageComponent {
	var buttons []discordgo.MessageComponent
	for i := range s.draft {
		tapped, style := []byte(s.draft), discordgo.SecondaryButton
		switch tapped[i] {
		case wordle.Grey:
			tapped[i] = wordle.Yellow
		case wordle.Yellow:
			tapped[i], style = wordle.Green, discordgo.PrimaryButton
		default:
			tapped[i], style = wordle.Grey, discordgo.SuccessButton
		}
		name := strconv.Itoa(i + 1)
		if pending != "" {
			name = game.Upper(pending[i : i+1])
		}
		buttons = append(buttons, s.control(actTile, string(tapped)).button(view.Squares(s.draft[i:i+1])+name, style))
	}
	return buttons
}

// hintButton offers the level that gives away more than shown does.
func hintButton(s scene, shown game.Hint) discordgo.MessageComponent {
	if shown == game.HintCount {
		return s.control(actHint, string(game.HintLetter)).button("Show me a letter", discordgo.SecondaryButton)
	}
	return s.control(actHint, string(game.HintWord)).button("Show me the word", discordgo.SecondaryButton)
}

func (c *call) wordleClick(ctx context.Context, s scene, ctl control) (wire.Response, error) {
	g := s.game
	if g.Over() && ctl.action != actNew && ctl.action != actRestart && ctl.action != actEdit {
		return wire.Response{}, errUnknownControl
	}
	var cmd game.Command
	switch ctl.action {
	case actTile, actSubmit:
		if s.draft = wordle.Tiles(ctl.arg); len(s.draft) != wordle.Length || strings.Trim(ctl.arg, "gyb") != "" {
			return wire.Response{}, errUnknownControl
		}
		if ctl.action == actTile {
			return c.redraw(ctx, s), nil
		}
		cmd.Wordle.Tiles = []wordle.Tiles{s.draft}
	case actWon:
		cmd.Wordle.Tiles = []wordle.Tiles{allTiles(wordle.Green)}
	case actOther:
		return guessForm(ctl), nil
	case actEdit:
		return rowsForm(ctl, game.BoardMove(g.Wordle.Rows())), nil
	case actHint:
		return c.hint(s, game.Hint(ctl.arg)), nil
	case actAdopt:
		cmd.Wordle.Guesses = []wordle.Word{g.Wordle.Advice.Guess}
	case actReject:
		cmd.Wordle.Rejected = []wordle.Word{g.Wordle.Pending()}
	case actNew:
		cmd.New = true
	case actRestart:
		cmd = game.NewPuzzle(g.RowsAfterPause())
		// The game had been idle until that row, so nobody is interrupted.
		cmd.Replace = true
	default:
		return wire.Response{}, errUnknownControl
	}
	return c.move(ctx, s, cmd)
}

// hint privately gives away more than the board does.
func (c *call) hint(s scene, level game.Hint) wire.Response {
	candidates := game.Candidates(c.referee.Solver, s.game.Position())
	if level == game.HintLetter {
		return whisper(view.Lines(view.LetterHint(s.game, candidates)), buttonRows(hintButton(s, level))...)
	}
	adopt := s.control(actAdopt, "").button("I will play it", discordgo.PrimaryButton)
	return whisper(c.mask(view.Revealed(s.game, candidates)), buttonRows(adopt)...)
}
