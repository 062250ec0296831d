package hack

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/likeness-bot/likeness/solver"
)

func words(text string) (list []Word) {
	for word := range strings.FieldsSeq(text) {
		list = append(list, Word(word))
	}
	return list
}

func TestLikeness(t *testing.T) {
	for _, c := range []struct {
		rule          Rule
		guess, secret Word
		want          int
	}{
		{"", "CAT", "RAT", 2}, {ByPosition, "CAT", "TAC", 1}, {ByPosition, "E\u0323\u0304A", "EA", 1},
		{ByLetters, "FOO", "FOOOO", 3}, {ByLetters, "FOOOO", "FOO", 3}, {ByLetters, "CAT", "DOG", 0},
		{ByLetters, "CAT", "RAT", 2}, {ByLetters, "CAT", "TAC", 3},
	} {
		if got := c.rule.Likeness(c.guess, c.secret); got != c.want {
			t.Errorf("%q: %s against %s is %d, want %d", c.rule, c.guess, c.secret, got, c.want)
		}
	}
}

func TestAdvice(t *testing.T) {
	eliminated := Board{
		Words:    words("AQQQQQK RBBRRRK SSSCCCK ABBCCCZ YYYYYYK"),
		Tries:    []Try{{Word: "YYYYYYK", Likeness: 1}},
		Attempts: 2,
	}
	dud := eliminated
	dud.Duds = words("ABBCCCZ")
	for name, c := range map[string]struct {
		board Board
		want  Outlook
	}{
		"an eliminated word is played": {eliminated, Outlook{"ABBCCCZ", 1, 2, 2, true}},
		"a dud is not":                 {dud, Outlook{"AQQQQQK", 2.0 / 3, 1.5, 2, true}},
		"anagrams are tried in turn":   {Board{Words: words("POTS STOP TOPS"), Rule: ByLetters, Attempts: 4}, Outlook{"POTS", 1, 2, 3, true}},
		"a denied anagram is out": {
			Board{Words: words("POTS STOP"), Rule: ByLetters, Tries: []Try{{Word: "POTS", Likeness: 4}}, Attempts: 3},
			Outlook{"STOP", 1, 1, 1, true},
		},
		"a repeat counts once": {Board{Words: words("CAT CAT DOG"), Attempts: 1}, Outlook{"CAT", 0.5, 1, 1, true}},
		"every likeness is 0":  {Board{Words: unalike(100), Attempts: 10}, Outlook{unalike(1)[0], 0.1, 5.5, 10, true}},
	} {
		if got, err := Advise(t.Context(), c.board, solver.Everyday); err != nil || got.Outlook != c.want {
			t.Errorf("%s: %+v, %v; want %+v", name, got, err, c.want)
		}
	}
	if got, err := Evaluate(t.Context(), dud, "ABBCCCZ", solver.Everyday); err != nil || got != (Outlook{"ABBCCCZ", 1, 2, 2, true}) {
		t.Errorf("Evaluate of a word that is off the screen = %+v, %v", got, err)
	}
}

func TestBoardsWithNoAdvice(t *testing.T) {
	impossible := Board{Words: words("CAT DOG"), Tries: []Try{{Word: "CAT", Likeness: 1}}, Attempts: 3}
	if _, err := Advise(t.Context(), impossible, 1); !errors.Is(err, solver.ErrNoCandidates) {
		t.Errorf("an impossible likeness: %v", err)
	}
	for _, b := range []Board{{Words: words("CAT")}, {Words: words(strings.Repeat("A", 255)), Attempts: 1}} {
		if _, err := Evaluate(t.Context(), b, "CAT", 1); err == nil {
			t.Errorf("%+v: no error", b)
		}
	}
}

// unalike returns words of which no two share a letter.
func unalike(n int) (list []Word) {
	for i := range n {
		list = append(list, Word(strings.Repeat(string(rune('一'+i)), 4)))
	}
	return list
}

func randomBoard(rng *rand.Rand, size, length, letters, attempts int, rule Rule) Board {
	b := Board{Attempts: attempts, Rule: rule}
	for len(b.Words) < size {
		text := make([]byte, length)
		for i := range text {
			text[i] = 'A' + byte(rng.IntN(letters))
		}
		if !slices.Contains(b.Words, Word(text)) {
			b.Words = append(b.Words, Word(text))
		}
	}
	return b
}

// record is how many passwords are found, in how many tries, and in how many at worst.
type record struct{ won, tries, worst int }

// play tries the word that choose picks against every candidate, to the end.
func play(b Board, choose func(Board) Word) record {
	if b.Attempts == 0 {
		return record{}
	}
	return after(b, choose(b), func(next Board) record { return play(next, choose) })
}

// after adds up the records that follow each answer to guess.
func after(b Board, guess Word, then func(Board) record) (total record) {
	var seen []int
	for _, secret := range b.Candidates() {
		likeness, r := b.Rule.Likeness(guess, secret), record{won: 1}
		if secret != guess {
			if slices.Contains(seen, likeness) {
				continue
			}
			next := b
			next.Tries, next.Attempts = append(slices.Clip(b.Tries), Try{Word: guess, Likeness: likeness}), b.Attempts-1
			seen, r = append(seen, likeness), then(next)
		}
		total = record{total.won + r.won, total.tries + r.tries + r.won, max(total.worst, r.worst+1)}
	}
	return total
}

// slowBest tries every word, candidates first.
func slowBest(b Board) (guess Word, best record) {
	if b.Attempts == 0 {
		return "", record{}
	}
	candidates := b.Candidates()
	if b.Attempts == 1 || len(candidates) == 1 {
		return candidates[0], record{1, 1, 1}
	}
	for i, word := range slices.Concat(candidates, b.Words) {
		if i >= len(candidates) && slices.Contains(candidates, word) {
			continue
		}
		r := after(b, word, func(next Board) record { _, r := slowBest(next); return r })
		if r.won > best.won || r.won == best.won && r.tries < best.tries {
			guess, best = word, r
		}
	}
	return guess, best
}

func (r record) outlook(b Board, guess Word) Outlook {
	return Outlook{guess, float64(r.won) / float64(len(b.Candidates())), float64(r.tries) / float64(r.won), r.worst, true}
}

func TestAdviceEqualsBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 40 {
		b := randomBoard(rng, 3+rng.IntN(6), 3, 3+rng.IntN(6), 2+rng.IntN(2), []Rule{ByPosition, ByLetters}[round%2])
		guess, best := slowBest(b)
		if got, err := Advise(t.Context(), b, solver.Everyday); err != nil || got.Outlook != best.outlook(b, guess) {
			t.Errorf("%+v: %+v, %v; want %s with %+v", b, got, err, guess, best)
		}
	}
}

type realBoard struct {
	Board
	want record
}

func realBoards(tb testing.TB) (boards []realBoard) {
	corpus := os.Getenv("LIKENESS_CORPUS")
	if corpus == "" {
		tb.Skip("LIKENESS_CORPUS is not set")
	}
	text, err := os.ReadFile(filepath.Join(corpus, "fallout", "boards.tsv"))
	if err != nil {
		tb.Fatal(err)
	}
	for _, line := range slices.Collect(strings.Lines(string(text)))[1:] {
		fields := strings.Split(line, "\t")
		won, wonErr := strconv.Atoi(fields[1])
		tries, triesErr := strconv.Atoi(fields[2])
		if err := errors.Join(wonErr, triesErr); err != nil {
			tb.Fatal(err)
		}
		boards = append(boards, realBoard{Board{Words: words(fields[0]), Attempts: DefaultAttempts}, record{won: won, tries: tries}})
	}
	return boards
}

func TestFollowingTheAdviceOnRealBoards(t *testing.T) {
	advise := func(b Board) Advice {
		advice, err := Advise(t.Context(), b, solver.Everyday)
		if err != nil {
			t.Fatal(err)
		}
		return advice
	}
	var total record
	for _, b := range realBoards(t) {
		got := play(b.Board, func(b Board) Word { return advise(b).Guess })
		if got.won != b.want.won || got.tries != b.want.tries {
			t.Errorf("%v: %+v, want %+v", b.Words, got, b.want)
		}
		if promised := advise(b.Board).Outlook; promised != got.outlook(b.Board, promised.Guess) {
			t.Errorf("%v: promised %+v, but played %+v", b.Words, promised, got)
		}
		total.won, total.tries = total.won+got.won, total.tries+got.tries
	}
	t.Logf("found %d passwords in %d tries", total.won, total.tries)
}

func BenchmarkRealBoards(b *testing.B) {
	var boards []Board
	for _, real := range realBoards(b) {
		boards = append(boards, real.Board)
	}
	benchmarkBoards(b, boards)
}

// BenchmarkRandomBoards goes from the games' sizes to the largest allowed. Short
// words from many letters are the hardest, since most likenesses are 0.
func BenchmarkRandomBoards(b *testing.B) {
	for _, c := range []struct {
		size, length, letters, attempts int
		rule                            Rule
	}{
		{20, 4, 26, 4, ByPosition}, {20, 4, 26, 7, ByPosition}, {20, 12, 12, 4, ByPosition},
		{100, 4, 26, 4, ByPosition}, {100, 4, 26, 10, ByPosition}, {100, 32, 12, 4, ByPosition}, {100, 32, 26, 4, ByLetters},
	} {
		b.Run(fmt.Sprintf("words=%d/length=%d/attempts=%d/%s", c.size, c.length, c.attempts, c.rule), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			var boards []Board
			for range 400 / c.size {
				boards = append(boards, randomBoard(rng, c.size, c.length, c.letters, c.attempts, c.rule))
			}
			benchmarkBoards(b, boards)
		})
	}
	b.Run("words=100/unalike", func(b *testing.B) { benchmarkBoards(b, []Board{{Words: unalike(100), Attempts: 10}}) })
}

// benchmarkBoards reports the time for the slowest board, at its quickest.
func benchmarkBoards(b *testing.B, boards []Board) {
	quickest := slices.Repeat([]time.Duration{time.Hour}, len(boards))
	proven := 0
	for b.Loop() {
		proven = 0
		for i, board := range boards {
			start := time.Now()
			advice, err := Advise(b.Context(), board, solver.Everyday)
			if quickest[i] = min(quickest[i], time.Since(start)); err != nil {
				b.Fatal(err)
			}
			if advice.Proven {
				proven++
			}
		}
	}
	b.ReportMetric(slices.Max(quickest).Seconds()*1000, "slowest-ms")
	b.ReportMetric(100*float64(proven)/float64(len(boards)), "%proven")
}
