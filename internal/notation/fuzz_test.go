package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// checkShown fails if text could not be put in a reply or on a terminal.
func checkShown(t *testing.T, text string) {
	t.Helper()
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) || utf8.RuneCountInString(text) > 400 {
		t.Fatalf("cannot be shown: %q", text)
	}
}

func refused(t *testing.T, err error) bool {
	t.Helper()
	if err == nil {
		return false
	}
	if !refusal.Is(err) {
		t.Fatalf("%v is not a refusal", err)
	}
	checkShown(t, err.Error())
	return true
}

// oneLine is text as Discord delivers an option. Text that is not plain UTF-8
// cannot come that way, and is left alone.
func oneLine(text string) string {
	if !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\r") {
		return text
	}
	return strings.ReplaceAll(text, "\n", " ")
}

func FuzzReadRows(f *testing.F) {
	for _, c := range slices.Concat(rowCases, refusedRows) {
		f.Add(c.guess, c.tiles[:min(len(c.tiles), 400)])
	}
	f.Fuzz(func(t *testing.T, guess, tiles string) {
		rows, err := ReadRows(guess, tiles, knownWord)
		if flat, _ := ReadRows(oneLine(guess), oneLine(tiles), knownWord); describeRows(flat) != describeRows(rows) {
			t.Fatalf("%s, but on one line %s", describeRows(rows), describeRows(flat))
		}
		if refused(t, err) {
			return
		}
		for _, word := range rows.Guesses {
			if len(word) != wordle.Length || !madeOf(string(word), alphabet) {
				t.Fatalf("guess %q", word)
			}
		}
		for _, row := range rows.Tiles {
			if len(row) != wordle.Length || !madeOf(string(row), "gyb") {
				t.Fatalf("tiles %q", row)
			}
		}
	})
}

func FuzzReadBoard(f *testing.F) {
	for _, c := range slices.Concat(listCases, pasteCases()) {
		f.Add(c.text)
	}
	for _, c := range refusedBoards() {
		f.Add(c[0][:min(len(c[0]), 1000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		board, err := ReadBoard(text)
		if flat, _ := ReadBoard(oneLine(text)); describeBoard(flat) != describeBoard(board) {
			t.Fatalf("%s, but on one line %s", describeBoard(board), describeBoard(flat))
		}
		if _, err := ReadWord(text); refused(t, err) && board.Words == nil {
			return
		}
		if refused(t, err) {
			return
		}
		if err := CheckWords(board.Words, hack.ByLetters); err != nil {
			t.Fatal(err)
		}
		refused(t, CheckWords(board.Words, hack.ByPosition))
		for i, word := range board.Words {
			// What is shown must name the same word when it is typed back.
			if again, err := ReadWord(string(word)); again != word || slices.Index(board.Words, word) != i {
				t.Fatalf("%+q is read again as %+q, %v", word, again, err)
			}
		}
		for _, try := range board.Tries {
			if !slices.Contains(board.Words, try.Word) || try.Likeness < 0 || try.Likeness > try.Word.Len() {
				t.Fatalf("try %+v on %q", try, board.Words)
			}
		}
		for _, note := range board.Notes {
			checkShown(t, note)
		}
		for _, trick := range board.Tricks {
			checkShown(t, trick.Address+trick.Text)
		}
	})
}

// benchmarkGrowth repeats each unit up to the limit and to a sixteenth of it.
// Equal speeds show that time is linear.
func benchmarkGrowth(b *testing.B, shapes [][3]string, read func(text string)) {
	for _, shape := range shapes {
		name, start, unit := shape[0], shape[1], shape[2]
		for _, size := range []int{MaxText / 16, MaxText} {
			b.Run(fmt.Sprintf("%s/%dKiB", name, size>>10), func(b *testing.B) {
				text := start + strings.Repeat(unit, (size-len(start))/len(unit))
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					read(text)
				}
			})
		}
	}
}

func BenchmarkReadRows(b *testing.B) {
	benchmarkGrowth(b, [][3]string{
		{"chat", "Wordle 201 X/6 " + twoRows, " tough one today"},
		{"headers", "", "Wordle 201 X/6 "},
		{"stars", "", "*"},
		{"squares", "", "🟩"},
		{"marks", "", "g "},
		{"mixed", "", "g🟩a-"},
		{"colons", "", ":a_"},
	}, func(text string) { ReadRows("", text, knownWord) })
}

func BenchmarkReadBoard(b *testing.B) {
	benchmarkGrowth(b, [][3]string{
		{"repeats", manyWords(MaxWords, 5), "ABZZZ "},
		{"numbering", "", "1. A "},
		{"accents", "A", "\u0301"},
		{"addresses", "", "0xE100 ( "},
		{"brackets", "0xE100 VAULT", "("},
		{"log", screen(), " >REACTOR >Entry denied"},
	}, func(text string) { ReadBoard(text) })
}

func BenchmarkOrdinaryInput(b *testing.B) {
	b.Run("row", func(b *testing.B) {
		for b.Loop() {
			ReadRows("moist", "bgbbb", knownWord)
		}
	})
	b.Run("terminal", func(b *testing.B) {
		text := screen(">REACTOR", ">Entry denied", ">1/7 correct.")
		for b.Loop() {
			ReadBoard(text)
		}
	})
}
