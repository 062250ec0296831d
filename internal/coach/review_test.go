package coach

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/likeness-bot/likeness/internal/lexicon"
	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

func boardOf(words string, attempts int) hack.Board {
	b := hack.Board{Attempts: attempts}
	for word := range strings.FieldsSeq(words) {
		b.Words = append(b.Words, hack.Word(word))
	}
	return b
}

const terminalWords = "HEALING SEALING DEALING WANTING WARNING HUNTING CEILING TESTING MEETING CAPTURE CULTURE"

func TestPlanIsWhatWillBeAdvised(t *testing.T) {
	b := boardOf(terminalWords, 4)
	for _, guess := range b.Words {
		steps, err := Plan(t.Context(), b, guess, solver.Everyday)
		if err != nil {
			t.Fatal(err)
		}
		covered := 0
		for i, step := range steps {
			after := afterTry(b, hack.Try{Word: guess, Likeness: step.Likeness})
			advice, err := hack.Advise(t.Context(), after, solver.Everyday)
			left := len(after.Candidates())
			if want := (Step{step.Likeness, left, advice.Guess, left == 1}); err != nil || step != want || i > 0 && steps[i-1].Likeness >= step.Likeness {
				t.Errorf("after %s: got %+v, want %+v (%v)", guess, step, want, err)
			}
			covered += step.Left
		}
		if covered != len(b.Words)-1 {
			t.Errorf("the plan for %s covers %d passwords", guess, covered)
		}
	}
}

func TestPlanForTheLastAttemptAndAnAnagram(t *testing.T) {
	b := boardOf("STARE TEARS MOULD", 1)
	b.Rule = hack.ByLetters
	steps, err := Plan(t.Context(), b, "STARE", solver.Everyday)
	if want := []Step{{Likeness: 0, Left: 1}, {Likeness: 5, Left: 1}}; err != nil || !slices.Equal(steps, want) {
		t.Errorf("got %+v, %v", steps, err)
	}
}

func TestSkill(t *testing.T) {
	best := outlook{"best", 0.8, 2.5, true}
	for _, c := range []struct {
		name          string
		win, expected float64
		want          int
	}{
		{"as good", 0.8, 2.5, 100},
		{"better than the search found", 0.9, 2.9, 100},
		{"a hair worse", 0.8, 2.501, 99},
		{"a quarter of a guess worse", 0.8, 2.75, 75},
		{"a wasted turn", 0.8, 3.5, 0},
		{"quicker but riskier", 0.6, 2.1, 75},
		{"slower and riskier", 0.4, 3, 25},
		{"a certain loss", 0, 0, 0},
	} {
		g := Grade{Guess: "played"}
		if g.judge(outlook{"played", c.win, c.expected, true}, best); g.Skill != c.want || (g.Best == "played") != (c.want == 100) {
			t.Errorf("%s: got %+v, want skill %d", c.name, g, c.want)
		}
	}
}

func finding(o outlook) func(solver.Budget) (outlook, error) {
	return func(solver.Budget) (outlook, error) { return o, nil }
}

func TestWhatIsNotMarkedDown(t *testing.T) {
	full := Grade{Guess: "played", Best: "played", Skill: 100}
	for _, c := range []struct {
		name            string
		advised, proven bool
		expected        float64
		want            Grade
	}{
		{"advice that a smaller search disputes", true, false, 3.5, full},
		{"advice given under overload", true, true, 3.5, full},
		{"a gap within an unfinished search's noise", false, false, 3.001, full},
		{"a real gap", false, false, 3.5, Grade{Guess: "played", Best: "other", Skill: 50}},
	} {
		grades, err := review([]turn{{
			grade:    Grade{Guess: "played"},
			advised:  c.advised,
			advise:   finding(outlook{"other", 1, 3, c.proven}),
			evaluate: finding(outlook{"played", 1, c.expected, c.proven}),
		}}, 1)
		if err != nil || grades[0] != c.want {
			t.Errorf("%s: got %+v, %v", c.name, grades, err)
		}
	}
}

func TestLongReviewKeepsToTwiceItsBudget(t *testing.T) {
	var spent solver.Budget
	spending := func(guess string) func(solver.Budget) (outlook, error) {
		return func(b solver.Budget) (outlook, error) { spent += b; return outlook{guess: guess}, nil }
	}
	hard := turn{grade: Grade{Guess: "played"}, advise: spending("other"), evaluate: spending("played")}
	if _, err := review(slices.Repeat([]turn{hard}, 20), solver.Everyday); err != nil || spent > 2*solver.Everyday || spent < solver.Everyday {
		t.Errorf("spent %d: %v", spent, err)
	}
}

func TestHackReviewOfEveryFirstTry(t *testing.T) {
	b := boardOf(terminalWords, 3)
	best, err := hack.Advise(t.Context(), b, solver.Exact)
	if err != nil {
		t.Fatal(err)
	}
	for _, guess := range b.Words {
		o, _ := hack.Evaluate(t.Context(), b, guess, solver.Exact)
		asGood := o.WinChance == best.WinChance && o.ExpectedGuesses == best.ExpectedGuesses
		meanLuck := 0.0
		for _, secret := range b.Words {
			try := hack.Try{Word: guess, Likeness: b.Rule.Likeness(guess, secret), Won: guess == secret}
			grades, err := ReviewHack(t.Context(), []HackTurn{{Before: b, Try: try}}, solver.Everyday)
			if err != nil {
				t.Fatal(err)
			}
			g := grades[0]
			if (g.Skill == 100) != asGood || g.Before != len(b.Words) || g.After != len(afterTry(b, try).Candidates()) || try.Won && g.Luck != 95 {
				t.Errorf("%s against %s: got %+v", guess, secret, g)
			}
			meanLuck += float64(g.Luck) / float64(len(b.Words))
		}
		if math.Abs(meanLuck-50) > 0.5 {
			t.Errorf("the mean luck of %s is %.1f", guess, meanLuck)
		}
	}
}

// trap has five answers that differ in one letter, and one probe that tells them apart.
func trap(t *testing.T) *wordle.Solver {
	t.Helper()
	d := wordle.Dictionary{LikelyOnly: true, Entries: []wordle.Entry{{Word: "blimp"}, {Word: "fuzzy"}}}
	for word := range strings.FieldsSeq("batch hatch latch match patch") {
		d.Entries = append(d.Entries, wordle.Entry{Word: wordle.Word(word), Weight: 1})
	}
	s, err := wordle.New(d)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestWordleReview(t *testing.T) {
	p := wordle.Position{Rows: played("patch", "fuzzy batch blimp match patch")}
	grades, err := ReviewWordle(t.Context(), trap(t), p, nil, solver.Everyday)
	want := []Grade{
		{Guess: "fuzzy", Best: "blimp", Before: 7, After: 6, LikelyBefore: 5, LikelyAfter: 5, Skill: 0, Luck: 50, Proven: true},
		{Guess: "batch", Best: "blimp", Before: 6, After: 4, LikelyBefore: 5, LikelyAfter: 4, Skill: 40, Luck: 40, Proven: true},
		{Guess: "blimp", Best: "blimp", Before: 4, After: 1, LikelyBefore: 4, LikelyAfter: 1, Skill: 100, Luck: 50, Proven: true},
		{Guess: "match", Best: "patch", Before: 1, After: 1, LikelyBefore: 1, LikelyAfter: 1, Skill: 0, Luck: 50, Proven: true},
		{Guess: "patch", Best: "patch", Before: 1, After: 1, LikelyBefore: 1, LikelyAfter: 1, Skill: 100, Luck: 50, Proven: true},
	}
	if err != nil || !slices.Equal(grades, want) {
		t.Errorf("got %+v, %v\nwant %+v", grades, err, want)
	}
}

func TestWordleReviewPastSixRowsAndWithAnUnknownAnswer(t *testing.T) {
	p := wordle.Position{Rows: played("watch", "batch latch match fuzzy fuzzy fuzzy watch")}
	grades, err := ReviewWordle(t.Context(), trap(t), p, nil, solver.Everyday)
	if err != nil {
		t.Fatal(err)
	}
	if last := grades[6]; last.Luck != 100 || last.Skill == 100 {
		t.Errorf("got %+v", last)
	}
}

func TestReviewStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReviewWordle(ctx, trap(t), wordle.Position{Rows: played("patch", "batch")}, nil, solver.Everyday); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReview(b *testing.B) {
	for _, c := range []struct {
		name, guesses string
		hard          bool
	}{
		{"good-opener", "crane moist dumpy gawky jiffy fully", false},
		{"poor-opener", "fuzzy crane moist shelf spell swell", false},
		{"poor-throughout", "fuzzy vivid mamma queue pygmy stern", false},
		{"hard", "fuzzy vivid mamma stone store stoke", true},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := wordle.Position{Rows: played(wordle.Word(c.guesses[len(c.guesses)-wordle.Length:]), c.guesses), Hard: c.hard}
			for b.Loop() {
				b.StopTimer()
				words, err := lexicon.Load("", "") // afresh, so that no advice is cached
				if err != nil {
					b.Fatal(err)
				}
				b.StartTimer()
				grades, err := ReviewWordle(b.Context(), words.Solver, p, nil, solver.Everyday)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(grades[0].Skill), "opener-skill")
			}
		})
	}
}
