package repair

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// These tests play seeded games with a slip in a random turn. The player goes
// on from the board as entered, so a slip may show at once or turns later. A
// game in which it never shows does not count.

// score counts the games in which the true board was offered, and offered first.
type score struct{ games, offered, first int }

func (s *score) add(place int) {
	s.games++
	if place >= 0 {
		s.offered++
	}
	if place == 0 {
		s.first++
	}
}

func (s score) report(b *testing.B) {
	b.ReportMetric(100*float64(s.offered)/float64(s.games), "%offered")
	b.ReportMetric(100*float64(s.first)/float64(s.games), "%first")
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

func mistypeKey(r *rand.Rand, word string) string {
	letters, place := []rune(word), r.IntN(len(word))
	for first := letters[place] &^ 31; ; {
		if key := first + 1 + r.Int32N(26); neighbours(letters[place], key) {
			letters[place] = key
			return string(letters)
		}
	}
}

func transpose(r *rand.Rand, text string) string {
	swapped, i := []byte(text), r.IntN(len(text)-1)
	swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
	return string(swapped)
}

type wordleSlip struct {
	name  string
	turns int // how many of the first four it falls in
	spoil func(*rand.Rand, *wordle.Row)
}

func wordleSlips() []wordleSlip {
	oneTile := func(r *rand.Rand, row *wordle.Row) {
		tiles, i := []byte(row.Tiles), r.IntN(wordle.Length)
		tiles[i] = strings.ReplaceAll("gyb", string(tiles[i]), "")[r.IntN(2)]
		row.Tiles = wordle.Tiles(tiles)
	}
	return []wordleSlip{
		{"one-tile", 1, oneTile},
		{"repeated-letter", 1, func(_ *rand.Rand, row *wordle.Row) {
			tiles := []byte(row.Tiles)
			for i, letter := range row.Guess {
				if j := strings.LastIndex(string(row.Guess), string(letter)); j > i {
					tiles[i], tiles[j] = tiles[j], tiles[i]
					break
				}
			}
			row.Tiles = wordle.Tiles(tiles)
		}},
		{"transposed-tiles", 1, func(r *rand.Rand, row *wordle.Row) { row.Tiles = wordle.Tiles(transpose(r, string(row.Tiles))) }},
		{"colours-confused", 4, func(_ *rand.Rand, row *wordle.Row) {
			row.Tiles = wordle.Tiles(strings.NewReplacer("g", "y", "y", "g").Replace(string(row.Tiles)))
		}},
		{"neighbouring-key", 1, func(r *rand.Rand, row *wordle.Row) { row.Guess = wordle.Word(mistypeKey(r, string(row.Guess))) }},
		{"transposed-letters", 1, func(r *rand.Rand, row *wordle.Row) { row.Guess = wordle.Word(transpose(r, string(row.Guess))) }},
		{"two-tiles", 2, oneTile},
	}
}

// drawWord picks a candidate by its chance.
func drawWord(r *rand.Rand, candidates []wordle.Candidate) wordle.Word {
	left := r.Float64()
	for _, c := range candidates {
		if left -= c.Chance; left < 0 {
			return c.Word
		}
	}
	return candidates[0].Word
}

// stuck plays until a game has no candidates because of the whole slip.
func (slip wordleSlip) stuck(r *rand.Rand, s *wordle.Solver, all []wordle.Candidate) (entered wordle.Position, truth []wordle.Row) {
	for {
		entered, truth = wordle.Position{}, nil
		secret, candidates, spoilt, slipped := drawWord(r, all), all, r.Perm(4)[:slip.turns], 0
		for turn := 0; turn < 4 || turn < wordle.Turns && slip.turns < 4; turn++ {
			guess := drawWord(r, candidates)
			if guess == secret {
				break
			}
			row := wordle.Row{Guess: guess, Tiles: wordle.Score(guess, secret)}
			truth = append(truth, row)
			if slices.Contains(spoilt, turn) {
				slip.spoil(r, &row)
				slipped++
			}
			entered.Rows = append(entered.Rows, row)
			if candidates = s.Candidates(entered); len(candidates) == 0 && (slip.turns != 2 || slipped == 2) {
				return entered, truth
			} else if len(candidates) == 0 || row.Tiles.Won() {
				break
			}
		}
	}
}

func placeOfRows(report WordleReport, truth []wordle.Row) int {
	return slices.IndexFunc(report.Fixes, func(f WordleFix) bool { return slices.Equal(f.Rows, truth) })
}

func TestWordleSlipsAreFound(t *testing.T) {
	s, r := newSolver(t), rand.New(rand.NewPCG(1, 1))
	all := s.Candidates(wordle.Position{})
	var single score
	for _, slip := range wordleSlips() {
		for range 3 {
			p, truth := slip.stuck(r, s, all)
			report := Wordle(s, p)
			checkWordleReport(t, s, p, report)
			if slip.turns != 2 {
				single.add(placeOfRows(report, truth))
			}
		}
	}
	if single.offered < single.games*3/4 || single.first < single.games/2 {
		t.Errorf("got %+v", single)
	}
}

func BenchmarkWordleSlips(b *testing.B) {
	s := newSolver(b)
	all := s.Candidates(wordle.Position{})
	for _, slip := range wordleSlips() {
		b.Run(slip.name, func(b *testing.B) {
			r, total := rand.New(rand.NewPCG(2, 2)), score{}
			for b.Loop() {
				b.StopTimer()
				p, truth := slip.stuck(r, s, all)
				b.StartTimer()
				total.add(placeOfRows(Wordle(s, p), truth))
			}
			total.report(b)
		})
	}
}

// hackSlip spoils a board before play, or one try, or both.
type hackSlip struct {
	name  string
	board func(r *rand.Rand, entered, truth *hack.Board, secret hack.Word)
	try   func(r *rand.Rand, entered hack.Board, try *hack.Try)
}

func hackSlips() []hackSlip {
	return []hackSlip{
		{name: "likeness-off-by-one", try: func(r *rand.Rand, _ hack.Board, try *hack.Try) {
			try.Likeness = min(max(try.Likeness+1-2*r.IntN(2), 0), try.Word.Len()-1)
		}},
		{name: "any-likeness", try: func(r *rand.Rand, _ hack.Board, try *hack.Try) { try.Likeness = r.IntN(try.Word.Len()) }},
		{name: "any-other-word", try: func(r *rand.Rand, b hack.Board, try *hack.Try) { try.Word = pick(r, b.Words) }},
		{name: "look-alike-word", try: func(r *rand.Rand, b hack.Board, try *hack.Try) {
			alike := func(w hack.Word) bool { return w != try.Word && 2*b.Rule.Likeness(w, try.Word) > w.Len() }
			if words := slices.DeleteFunc(slices.Clone(b.Words), func(w hack.Word) bool { return !alike(w) }); len(words) > 0 {
				try.Word = pick(r, words)
			}
		}},
		{name: "mistyped-board-word", board: func(r *rand.Rand, entered, _ *hack.Board, _ hack.Word) {
			i := r.IntN(len(entered.Words))
			entered.Words[i] = hack.Word(pick(r, []func(*rand.Rand, string) string{mistypeKey, transpose})(r, string(entered.Words[i])))
		}},
		{name: "wrong-dud", board: func(_ *rand.Rand, entered, _ *hack.Board, secret hack.Word) { entered.Duds = []hack.Word{secret} }},
		{name: "other-rule", board: func(_ *rand.Rand, _, truth *hack.Board, _ hack.Word) { truth.Rule = hack.ByLetters }},
	}
}

func (slip hackSlip) stuck(r *rand.Rand, boards [][]hack.Word) (entered, truth hack.Board) {
	for {
		words := pick(r, boards)
		secret, spoilt := pick(r, words), r.IntN(3)
		entered, truth = hack.Board{Words: slices.Clone(words)}, hack.Board{Words: words}
		if slip.board != nil {
			slip.board(r, &entered, &truth, secret)
		}
		for turn := range hack.DefaultAttempts {
			seen := pick(r, entered.Candidates())
			guess := words[slices.Index(entered.Words, seen)]
			if guess == secret {
				break
			}
			try := hack.Try{Word: guess, Likeness: truth.Rule.Likeness(guess, secret)}
			truth.Tries = append(truth.Tries, try)
			if try.Word = seen; turn == spoilt && slip.try != nil {
				slip.try(r, entered, &try)
			}
			if entered.Tries = append(entered.Tries, try); len(entered.Candidates()) == 0 {
				return entered, truth
			}
		}
	}
}

func placeOfBoard(report HackReport, truth hack.Board) int {
	return slices.IndexFunc(report.Fixes, func(f HackFix) bool {
		if len(f.Board.Duds) == 0 {
			f.Board.Duds = nil
		}
		return reflect.DeepEqual(f.Board, truth)
	})
}

func TestHackSlipsAreFound(t *testing.T) {
	boards := [][]hack.Word{
		wordsOf("HEALING SEALING WANTING WARNING HUNTING CEILING TESTING MEETING CAPTURE CULTURE PASTURE MACHINE"),
		wordsOf("STORM STONE SHORE SCORE SPARE PLANT GRANT TRAIN BRAIN CHAIN CHARM"),
	}
	r, total := rand.New(rand.NewPCG(1, 1)), score{}
	for _, slip := range hackSlips() {
		for range 10 {
			entered, truth := slip.stuck(r, boards)
			report := Hack(entered)
			checkHackReport(t, entered, report)
			total.add(placeOfBoard(report, truth))
		}
	}
	if total.offered < total.games*2/3 || total.first < total.games/4 {
		t.Errorf("got %+v", total)
	}
}

func BenchmarkHackSlips(b *testing.B) {
	corpus := os.Getenv("LIKENESS_CORPUS")
	if corpus == "" {
		b.Skip("LIKENESS_CORPUS is not set")
	}
	table, err := os.ReadFile(filepath.Join(corpus, "fallout", "boards.tsv"))
	if err != nil {
		b.Fatal(err)
	}
	var boards [][]hack.Word
	for _, line := range slices.Collect(strings.Lines(string(table)))[1:] {
		words, _, _ := strings.Cut(line, "\t")
		boards = append(boards, wordsOf(words))
	}
	for _, slip := range hackSlips() {
		b.Run(slip.name, func(b *testing.B) {
			r, total := rand.New(rand.NewPCG(2, 2)), score{}
			for b.Loop() {
				b.StopTimer()
				entered, truth := slip.stuck(r, boards)
				b.StartTimer()
				total.add(placeOfBoard(Hack(entered), truth))
			}
			total.report(b)
		})
	}
}

// BenchmarkLargestHack needs two slips, on the largest board allowed.
func BenchmarkLargestHack(b *testing.B) {
	r, board := rand.New(rand.NewPCG(3, 3)), hack.Board{Words: make([]hack.Word, 100)}
	for i := range board.Words {
		for range 32 {
			board.Words[i] += hack.Word('A' + r.Int32N(26))
		}
	}
	board.Tries = []hack.Try{{Word: board.Words[0], Likeness: 1}, {Word: board.Words[1], Likeness: 20}, {Word: board.Words[2], Likeness: 20}}
	for b.Loop() {
		Hack(board)
	}
}
