package view

import (
	"fmt"

	"github.com/likeness-bot/likeness/internal/coach"
	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// Review is a graded game to show.
type Review struct {
	Game     *game.Game
	Grades   []coach.Grade // one for each turn
	Audience Audience
}

func (v Review) String() string {
	return fit(func(m *message) {
		m.add(markup.Bold("Review"))
		shownTurns := min(len(v.Grades), m.room)
		for i := range shownTurns {
			v.turn(m, i)
		}
		if more := len(v.Grades) - shownTurns; more > 0 {
			m.small(phrase.Count(more, "later turn"))
		}
		m.small("Skill compares a guess with the best one; luck compares its feedback with what else it could have got.")
		v.summary(m)
	})
}

func (v Review) turn(m *message, i int) {
	g, grade := v.Game, v.Grades[i]
	left := fmt.Sprintf("%d → %d candidates", grade.Before, grade.After)
	if len(g.Hack.Turns) > 0 {
		turn := g.Hack.Turns[i]
		m.addf("%d. %s", i+1, join(" ", tried(turn.Try), by(g.Player(turn.Seq), v.Audience)))
	} else {
		turn := g.Wordle.Turns[i]
		m.addf("%d. %s", i+1, join(" ", Squares(turn.Tiles), markup.Hide(shown(turn.Guess), g.Settings.Spoilers), by(g.Player(turn.Seq), v.Audience)))
		left += fmt.Sprintf(" (%d → %d likely)", grade.LikelyBefore, grade.LikelyAfter)
	}

	// An earlier turn's best guess may well be the secret.
	best := "best " + markup.Hide(shown(grade.Best), g.Settings.Spoilers || g.Settings.Hinting())
	if g.Settings.Hinting() && g.Status() != game.Won {
		best = "best guess held back by the hint setting"
	}
	m.small(left, fmt.Sprintf("skill %d", grade.Skill), fmt.Sprintf("luck %d", grade.Luck), best)
}

// summary holds no word, in a block that a phone copies with one tap.
func (v Review) summary(m *message) {
	g := v.Game
	score := fmt.Sprint(g.TurnCount())
	switch g.Status() {
	case game.Lost:
		score = "X"
	case game.Playing:
		score += " so far"
	}
	title := "Terminal, tries: " + score
	if len(g.Wordle.Turns) > 0 {
		if g.Status() != game.Playing {
			score += fmt.Sprint("/", wordle.Turns)
		}
		title = join(" ", "Wordle", when(g.Wordle.Puzzle != 0, thousands(g.Wordle.Puzzle)), score, when(g.Settings.Hard, "(hard)"))
	}

	m.add("To share, with no spoilers:")
	m.add("```")
	m.add(title)
	var skill, luck int
	for i, grade := range v.Grades {
		skill, luck = skill+grade.Skill, luck+grade.Luck
		if i < len(g.Wordle.Turns) {
			m.addf("%s skill %d, luck %d", Squares(g.Wordle.Turns[i].Tiles), grade.Skill, grade.Luck)
		}
	}
	n := float64(len(v.Grades))
	m.addf("Skill %.0f, luck %.0f", float64(skill)/n, float64(luck)/n)
	m.add("```")
}

// Watch is a game that the solver played by itself.
type Watch struct {
	Position wordle.Position
	// Left holds the candidates after each row.
	Left   [][]wordle.Candidate
	Hidden bool
}

func (v Watch) String() string {
	return fit(func(m *message) {
		m.add(join(" · ", markup.Bold("The solver plays Wordle"), when(v.Position.Hard, "hard mode")))
		for i, row := range v.Position.Rows {
			m.add(Squares(row.Tiles), markup.Hide(shown(row.Guess), v.Hidden),
				when(!row.Tiles.Won(), "· "+counts(game.Likely(v.Left[i]), len(v.Left[i]))))
		}
		if n := len(v.Position.Rows); n <= wordle.Turns {
			m.addf("Solved in %d.", n)
		} else {
			m.addf("Found in %d, which the game counts as a loss.", n)
		}
	})
}
