package game

import (
	"context"
	"fmt"
	"strings"

	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/solver/hack"
)

func undo(g *Game, req Request) (Decision, error) {
	switch {
	case g.CanUndo() && req.racing(g.undoing) && req.Received.Sub(g.undoing.At) < undoWindow:
		return Decision{}, &Question{
			Lines:   []string{"Another player has just undone the last command. Undo the one before it as well?"},
			Choices: []Choice{{Label: "Undo that too", Command: Command{Verb: Undo, For: g.Mark}}},
		}
	case g.UndoResumes():
		return Decision{Resume: g.Previous, Notes: []Note{{Text: "Undid the new game, and resumed the one it replaced."}}}, nil
	case len(g.past) == 0:
		return Decision{}, refusal.Error("There is nothing to undo in this game. /session resume lists the earlier ones.")
	}
	before := g.past[len(g.past)-1]
	event := &Event{Step: Back, State: before, Settings: g.Settings}
	return Decision{Event: event, Notes: []Note{describe("Undid", before, g.State)}}, nil
}

func redo(g *Game) (Decision, error) {
	switch {
	case g.undid != "":
		return Decision{Resume: g.undid, Notes: []Note{{Text: "Redid the new game."}}}, nil
	case len(g.future) == 0:
		return Decision{}, refusal.Error("There is nothing to redo: redo takes back an undo.")
	}
	after := g.future[len(g.future)-1]
	event := &Event{Step: Again, State: after, Settings: g.Settings}
	return Decision{Event: event, Notes: []Note{describe("Redid", g.State, after)}}, nil
}

func end(g *Game) (Decision, error) {
	if g.Ended {
		return Decision{}, refusal.Error("That game has already been ended. Start another with /hack or /wordle.")
	}
	event := &Event{Step: Forward, State: g.State, Settings: g.Settings}
	event.State.Ended = true
	return Decision{Event: event}, nil
}

// Resume returns the event that makes earlier the running game in place of g.
func (r Referee) Resume(ctx context.Context, g, earlier *Game, req Request) (*Event, error) {
	if !earlier.Exists() {
		return nil, refusal.Error("That game is no longer stored. Start another with /hack or /wordle.")
	}
	event := &Event{Step: Stay, State: earlier.State, Settings: earlier.Settings.Guarded(g.Settings)}
	if earlier.Ended {
		event.Step, event.State = Back, earlier.past[len(earlier.past)-1]
	}
	if req.Verb == Undo {
		event.Undid = g.Mark.Game
	}
	return event, r.advise(ctx, req.Key.Kind, event)
}

// describe says what one command changed.
func describe(verb string, before, after State) Note {
	if after.Ended && !before.Ended {
		return Note{Text: verb + " ending the game."}
	}
	if len(after.Hack.Words) > 0 {
		return Note{Text: verb + " " + describeHack(before.Hack, after.Hack) + "."}
	}
	what, words := describeWordle(before.Wordle, after.Wordle)
	return Note{verb + " " + what, words}
}

func describeHack(before, after Hack) string {
	if len(before.Words) == 0 {
		return fmt.Sprintf("the start of a terminal with %d words", len(after.Words))
	}
	var parts []string
	list := func(what string, words []hack.Word) {
		if len(words) > 0 {
			parts = append(parts, what+" "+listed(words))
		}
	}
	list("adding", without(after.Words, before.Words))
	list("dropping", without(before.Words, after.Words))
	list("the dud", without(after.Duds, before.Duds))
	list("restoring", without(before.Duds, after.Duds))
	for i, turn := range after.Turns {
		if i >= len(before.Turns) || turn.Try != before.Turns[i].Try {
			parts = append(parts, describeTry(turn.Try))
		}
	}
	if after.Attempts != before.Attempts-(len(after.Turns)-len(before.Turns)) {
		parts = append(parts, fmt.Sprintf("setting the attempts to %d", after.Attempts))
	}
	if after.Rule != before.Rule {
		parts = append(parts, "the rule "+string(after.Rule))
	}
	switch {
	case len(parts) > 0:
		return strings.Join(parts, "; ")
	case after.Pending() != before.Pending():
		return "choosing " + string(after.Pending())
	}
	return "the last paste"
}

func describeTry(try hack.Try) string {
	if try.Won {
		return string(try.Word) + " as the password"
	}
	return fmt.Sprintf("%s with likeness %d", try.Word, try.Likeness)
}

func describeWordle(before, after Wordle) (what, words string) {
	var numbers, rows []string
	for i, turn := range after.Turns {
		if i >= len(before.Turns) || turn.Row != before.Turns[i].Row {
			numbers = append(numbers, fmt.Sprint(i+1))
			rows = append(rows, fmt.Sprintf("%s %s", Upper(turn.Guess), turn.Tiles))
		}
	}
	switch rejected := without(after.Rejected, before.Rejected); {
	case len(rows) == 1:
		return "row " + numbers[0] + ":", rows[0]
	case len(rows) > 1:
		return "rows " + strings.Join(numbers, ", ") + ":", strings.Join(rows, ", ")
	case len(rejected) > 0:
		return "marking a word as not accepted:", listed(rejected)
	case after.Chosen != "" && after.Chosen != before.Chosen:
		return "choosing a word.", "" // unnamed: it may be the advice that a hint holds back
	}
	return "the last edit.", ""
}

// Upper returns a word as it is shown.
func Upper[W ~string](word W) string { return strings.ToUpper(string(word)) }

// listed names a few words, and counts the rest.
func listed[W ~string](words []W) string {
	const most = 6
	var names []string
	for _, word := range words[:min(most, len(words))] {
		names = append(names, Upper(word))
	}
	if len(words) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(words)-most)
	}
	return strings.Join(names, ", ")
}
