package view

import (
	"fmt"
	"slices"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/solver/hack"
)

// Hack is a terminal to show.
type Hack struct {
	Game     *game.Game
	Notes    []game.Note
	Audience Audience
	// Read says that the command gave words, so all of them are shown back.
	Read bool
}

func (v Hack) String() string {
	candidates := v.Game.Board().Candidates()
	return fit(func(m *message) { v.write(m, candidates) })
}

func (v Hack) write(m *message, candidates []hack.Word) {
	g, h := v.Game, v.Game.Hack
	m.notes(v.Notes, false)
	if g.Blank() {
		m.add("No terminal is running. Start one with `/hack words:LOWER CREED JAMES`.")
		return
	}
	m.add(join(" · ", markup.Bold("Terminal"),
		when(g.Status() != game.Won, phrase.Count(h.Attempts, "attempt")+" left"),
		when(h.Rule == hack.ByLetters, "rule: letters"),
		when(v.Audience == Private, "private")))
	v.turns(m)

	remaining := phrase.Count(len(candidates), "candidate") + ": " + m.list(", ", allShown(candidates))
	switch {
	case g.Ended:
		m.add("This game was ended. It can be resumed.")
	case g.Status() == game.Won:
		m.addf("Access granted. The password is %s.", markup.Bold(shown(candidates[0])))
	case g.Status() == game.Lost:
		m.add("Locked out: no attempts are left.", when(len(candidates) == 1, "The password was "+markup.Bold(shown(candidates[0]))+"."))
		m.add(remaining)
	default:
		v.advice(m, candidates, remaining)
	}

	if v.Read || g.JustStarted() {
		if out := slices.DeleteFunc(h.OnScreen(), func(w hack.Word) bool { return slices.Contains(candidates, w) }); len(out) > 0 {
			m.small("Ruled out: " + m.list(", ", allShown(out)))
		}
	}
	if len(h.Duds) > 0 {
		m.small("Duds removed: " + m.list(", ", allShown(h.Duds)))
	}
}

func (v Hack) turns(m *message) {
	turns := v.Game.Hack.Turns
	first := max(0, len(turns)-m.room)
	if first > 0 {
		m.small(phrase.Count(first, "earlier turn"))
	}
	for i, turn := range turns[first:] {
		m.addf("%d. %s", first+i+1, join(" ", tried(turn.Try), by(v.Game.Player(turn.Seq), v.Audience)))
	}
}

func tried(try hack.Try) string {
	if try.Won {
		return shown(try.Word) + " → correct"
	}
	return fmt.Sprintf("%s → likeness %d", shown(try.Word), try.Likeness)
}

func (v Hack) advice(m *message, candidates []hack.Word, remaining string) {
	h := v.Game.Hack
	guess := markup.Bold(shown(h.Advice.Guess))
	if len(candidates) == 1 {
		m.addf("The password is %s.", guess)
	} else {
		m.add("Next guess:", guess, when(!slices.Contains(candidates, h.Advice.Guess), probe))
	}
	m.add(remaining)
	m.addf("Chance of winning: %s", percent(h.Advice.WinChance))
	if h.Chosen != "" {
		m.addf("You are trying %s instead. What is its likeness?", markup.Bold(shown(h.Chosen)))
	}

	var plan []string
	for _, step := range h.Plan {
		switch {
		case step.Next == "":
		case step.Certain:
			plan = append(plan, fmt.Sprintf("%d → it is %s", step.Likeness, shown(step.Next)))
		default:
			plan = append(plan, fmt.Sprintf("%d → try %s", step.Likeness, shown(step.Next)))
		}
	}
	if len(plan) > 0 {
		m.add("Then:", m.list(", ", plan))
	}
	v.tricks(m)
	if len(candidates) > 1 {
		why(m, h.Advice, candidates, "tries", false)
	}
}

func (v Hack) tricks(m *message) {
	h := v.Game.Hack
	risky := h.Advice.WinChance < 1
	switch {
	case risky && h.Attempts == 1:
		m.add(markup.Bold("This is the last attempt:"), "use the bracket tricks first. Each removes a dud or refills the attempts.")
	case risky:
		m.add("A win is not certain, so use the bracket tricks before the last attempt. Each removes a dud or refills the attempts.")
	}
	if len(h.Tricks) > 0 && (risky || v.Read) {
		var tricks []string
		for _, trick := range h.Tricks {
			tricks = append(tricks, markup.Escape(trick.Address+" "+trick.Text))
		}
		m.small("Bracket tricks: " + m.list(" · ", tricks))
	}
}
