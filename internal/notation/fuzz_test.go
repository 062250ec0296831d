package notation

import (
	"fmt"
	"math/rand/v2"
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
	f.Fuzz(checkAnyRows)
}

func checkAnyRows(t *testing.T, guess, tiles string) {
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
}

func FuzzReadBoard(f *testing.F) {
	for _, c := range slices.Concat(listCases, pasteCases()) {
		f.Add(c.text)
	}
	for _, c := range refusedBoards() {
		f.Add(c[0][:min(len(c[0]), 1000)])
	}
	f.Fuzz(checkAnyBoard)
}

func checkAnyBoard(t *testing.T, text string) {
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
}

// pieces are what inputs are made of, which changing bytes at random seldom finds.
func pieces() []string {
	return strings.Split(" ¦ ¦ ¦\n¦,¦-¦.¦_¦:¦=¦/¦*¦>¦(¦)¦'¦!¦#¦\\¦—¦…¦0¦1¦2¦5¦g¦y¦b¦x¦a¦moist¦gynny¦green¦grey¦all ¦bgbbb¦and¦"+
		"🟩¦⬛¦🟧¦✅¦"+row1+"¦"+winRow+"¦:x:¦:green_square:¦Wordle ¦1,201 ¦3/6¦guess:¦tiles:¦@me¦https://a¦"+
		"VAULT¦REACTOR¦Words:¦Likeness=¦>Entry denied¦>Exact match¦>Tries reset¦ correct.¦0xE100 ¦0xE10C ¦0xE298 ¦Attempts left:¦■¦&gt;¦&#769;¦&#27;¦&nbsp;¦"+
		"\u0301¦\u0345¦\u200b¦\ufe0f¦ß¦ǆ¦ŉ¦ΐ¦İ¦ı¦K¦ſ¦ᄀ¦ᅡ¦ж¦™¦ﬁ¦¨¦ﷺ", "¦")
}

// FuzzPieces spells its text in pieces, one for each byte.
func FuzzPieces(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 80 {
		seed := make([]byte, 1+random.IntN(12))
		for i := range seed {
			seed[i] = byte(random.Uint32())
		}
		f.Add(seed)
	}
	all, terminal := pieces(), screen()
	f.Fuzz(func(t *testing.T, choices []byte) {
		var halves [2]string
		for i, choice := range choices[:min(len(choices), 40)] {
			halves[min(i/3, 1)] += all[int(choice)%len(all)]
		}
		text := halves[0] + halves[1]
		checkAnyRows(t, halves[0], halves[1])
		checkAnyRows(t, "moist", text)
		checkAnyRows(t, text, "")
		checkAnyBoard(t, text)
		checkAnyBoard(t, "0xE100 VAULT"+text)
		if len(choices)%8 == 0 {
			checkAnyBoard(t, halves[0]+terminal+" "+halves[1])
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
