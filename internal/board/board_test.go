package board

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

func newPainter(t testing.TB) *Painter {
	t.Helper()
	p, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func played(secret wordle.Word, guesses string) []wordle.Row {
	var rows []wordle.Row
	for guess := range strings.FieldsSeq(guesses) {
		rows = append(rows, wordle.Row{Guess: wordle.Word(guess), Tiles: wordle.Score(wordle.Word(guess), secret)})
	}
	return rows
}

// terminalOf has the last word as its password, the first two tried and the third a dud.
func terminalOf(words []hack.Word) Hack {
	b := hack.Board{Words: words, Duds: words[2:3], Attempts: 2}
	secret := words[len(words)-1]
	for _, word := range words[:2] {
		b.Tries = append(b.Tries, hack.Try{Word: word, Likeness: b.Rule.Likeness(word, secret)})
	}
	return Hack{Board: b, Guess: secret}
}

func wordsOf(text string) []hack.Word {
	var words []hack.Word
	for word := range strings.FieldsSeq(text) {
		words = append(words, hack.Word(word))
	}
	return words
}

func randomWords(count, length int, alphabet string) []hack.Word {
	random, letters := rand.New(rand.NewPCG(1, 2)), []rune(alphabet)
	words := make([]hack.Word, count)
	for i := range words {
		for range length {
			words[i] += hack.Word(letters[random.IntN(len(letters))])
		}
	}
	return words
}

type picture struct {
	name string
	draw func(*Painter) ([]byte, string, error)
}

func pictures() []picture {
	const (
		latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		mixed = latin + "ÀÅÇÉÑÖØĄŁŠŽΓΔΘΛΞΠΣΦΨΩБГДЖЗИЙЛФЦЧШЩЪЫЭЮЯ"
		words = "HEALING SEALING DEALING WANTING WARNING HUNTING FALLING CEILING TESTING WASTING LEADING HEARING READING MEETING"
	)
	ofWordle := func(name string, w Wordle) picture {
		return picture{"wordle-" + name, func(p *Painter) ([]byte, string, error) { return p.Wordle(w) }}
	}
	ofHack := func(name string, h Hack) picture {
		return picture{"hack-" + name, func(p *Painter) ([]byte, string, error) { return p.Hack(h) }}
	}
	rows := played("query", "salet wring crumb")
	return []picture{
		ofWordle("empty", Wordle{Next: "salet"}),
		ofWordle("usual", Wordle{Rows: played("query", "salet wring jumby"), Next: "query"}),
		ofWordle("draft", Wordle{Rows: rows, Next: "quire", Draft: "ggbgy"}),
		ofWordle("hidden", Wordle{Rows: rows, Next: "quire", Draft: "ggbgy", Hidden: true}),
		ofWordle("seven", Wordle{Rows: played("watch", "salet batch catch hatch match patch watch")}),
		ofWordle("forty", Wordle{Rows: played("watch", strings.Repeat("salet batch crumb whack ", 10)), Next: "watch"}),
		ofHack("empty", Hack{}),
		ofHack("fresh", Hack{Board: hack.Board{Words: wordsOf(words), Attempts: 4}, Guess: "HEALING"}),
		ofHack("usual", terminalOf(wordsOf(words))),
		ofHack("long", terminalOf(randomWords(20, 15, latin))),
		ofHack("alphabets", terminalOf(wordsOf("ПАРОЛЬ ΚΩΔΙΚΑ ŻÓŁWIE TIẾNGS パスワードだ ЗАЩИТА ÉCOLES"))),
		ofHack("many", terminalOf(randomWords(100, 5, latin))),
		ofHack("dense", Hack{Board: hack.Board{Words: randomWords(57, 22, mixed), Attempts: 99}}),
		ofHack("largest", terminalOf(randomWords(100, 32, mixed))),
	}
}

// Set LIKENESS_PICTURES to a directory to look at the pictures.
func TestPicturesKeepDiscordsLimits(t *testing.T) {
	p := newPainter(t)
	for _, picture := range pictures() {
		t.Run(picture.name, func(t *testing.T) {
			file, alt, err := picture.draw(p)
			if err != nil {
				t.Fatal(err)
			}
			if len(file) >= maxBytes || alt == "" || markup.Len(alt) > maxAlt {
				t.Errorf("%d bytes, with alt text of %d characters", len(file), markup.Len(alt))
			}
			size := decode(t, file).Bounds().Size()
			if size.X > 4*size.Y || 4*size.Y > 5*size.X {
				t.Errorf("a preview would shrink a picture of %v too far", size)
			}
			if dir := os.Getenv("LIKENESS_PICTURES"); dir != "" {
				if err := os.WriteFile(filepath.Join(dir, picture.name+".png"), file, 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func decode(t *testing.T, file []byte) *image.Paletted {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return decoded.(*image.Paletted)
}

func TestHiddenBoardDoesNotDependOnItsWords(t *testing.T) {
	p := newPainter(t)
	for _, hidden := range []bool{true, false} {
		one, oneAlt, _ := p.Wordle(Wordle{Rows: []wordle.Row{{Guess: "crane", Tiles: "bygbb"}}, Next: "moist", Draft: "gybbb", Hidden: hidden})
		two, twoAlt, _ := p.Wordle(Wordle{Rows: []wordle.Row{{Guess: "fuzzy", Tiles: "bygbb"}}, Next: "quick", Draft: "gybbb", Hidden: hidden})
		if bytes.Equal(one, two) != hidden || (oneAlt == twoAlt) != hidden {
			t.Errorf("hidden %t: same picture %t, alt texts %q and %q", hidden, bytes.Equal(one, two), oneAlt, twoAlt)
		}
	}
}

func TestTilesDifferInShapeAsWellAsColour(t *testing.T) {
	for _, hidden := range []bool{true, false} {
		w := Wordle{Rows: []wordle.Row{{Guess: "eeeee", Tiles: "gybbb"}}, Hidden: hidden}
		file, _, _ := newPainter(t).Wordle(w)
		img, shapes := decode(t, file), map[string]bool{}
		for place := range wordle.Length {
			r, style := layOutGrid(w).tile(0, place), styleOf(w.Rows[0].Tiles[place])
			var shape []byte
			for y := r.Min.Y; y < r.Max.Y; y++ {
				for x := r.Min.X; x < r.Max.X; x++ {
					if img.ColorIndexAt(x, y) == style.lettering.shade(solid) {
						shape = append(shape, byte(x-r.Min.X), byte(y))
					}
				}
			}
			shapes[string(shape)] = true
		}
		if len(shapes) != 3 {
			t.Errorf("hidden %t: three colours have %d shapes", hidden, len(shapes))
		}
	}
}

func TestLetteringHasContrast(t *testing.T) {
	luminance := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		linear := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	palette := newPalette()
	for _, i := range []ink{onGreen, onYellow, onGrey, onUnusedKey, nextOutline, caption, phosphor, dimPhosphor, onBrightPhosphor} {
		front, back := luminance(palette[i.shade(solid)]), luminance(palette[i.shade(0)])
		if contrast := max(front/back, back/front); contrast < 4.5 {
			t.Errorf("ink %d has a contrast of %.1f", i, contrast)
		}
	}
}

func TestKeysKeepTheirBestColour(t *testing.T) {
	colours := keyColours(played("those", "geese shout"))
	for letter, want := range map[rune]byte{'e': 'g', 's': 'g', 't': 'y', 'g': 'b', 'z': 0} {
		if colours[letter] != want {
			t.Errorf("%c is %q, want %q", letter, colours[letter], want)
		}
	}
}

func TestAltText(t *testing.T) {
	p := newPainter(t)
	_, alt, _ := p.Wordle(Wordle{Rows: played("abide", "speed"), Next: "oxide"})
	if want := "Wordle board. Row 1, SPEED: grey, grey, yellow, grey, yellow. Next guess: OXIDE."; alt != want {
		t.Errorf("got %q, want %q", alt, want)
	}
	_, alt, _ = p.Hack(terminalOf(wordsOf("CAT DOG EEL RAT COT")))
	if want := "Terminal. The password is COT. Attempts left: 2. Words left: 1 of 5. Tried: CAT with likeness 2, DOG with likeness 1." +
		" Candidates: COT. Duds: EEL. Struck out: CAT, DOG, RAT."; alt != want {
		t.Errorf("got %q, want %q", alt, want)
	}
}

func TestLabelsDegradeLegibly(t *testing.T) {
	p := newPainter(t)
	for word, want := range map[hack.Word]string{"ПАРОЛЬ": "ПАРОЛЬ", "ΩΜΈΓΑ": "ΩΜΈΓΑ", "TIẾNG": "TIÊNG", "Q\u0301I": "QI", "パスワード": "WORD 7"} {
		if got := p.label(word, 6); got != want {
			t.Errorf("label(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestEveryWordListFitsItsPicture(t *testing.T) {
	for letters := 1; letters <= 32; letters++ {
		for count := 1; count <= 100; count++ {
			l := layOutWords(slices.Repeat([]entry{{label: strings.Repeat("W", letters), tag: "dud"}}, count))
			if l.rows*l.columns < count || l.columns*l.cellWidth()-l.face.pitch() > l.width-2*hackMargin {
				t.Fatalf("%d words of %d letters do not fit %+v", count, letters, l)
			}
		}
	}
}

func TestMalformedRowIsAnError(t *testing.T) {
	for _, w := range []Wordle{{Rows: []wordle.Row{{Guess: "crane", Tiles: "gg"}}}, {Next: "cat"}, {Next: "crane", Draft: "g"}} {
		if _, _, err := newPainter(t).Wordle(w); err == nil {
			t.Errorf("drew %+v", w)
		}
	}
}

func TestConcurrentPicturesMatchFreshOnes(t *testing.T) {
	shared := newPainter(t)
	var painters sync.WaitGroup
	for _, picture := range []picture{pictures()[1], pictures()[3], pictures()[8]} {
		want, _, _ := picture.draw(newPainter(t))
		painters.Go(func() {
			for range 2 {
				if got, _, _ := picture.draw(shared); !bytes.Equal(got, want) {
					t.Errorf("%s changed when drawn beside others", picture.name)
				}
			}
		})
	}
	painters.Wait()
}

func BenchmarkPicture(b *testing.B) {
	p := newPainter(b)
	for _, picture := range pictures() {
		b.Run(picture.name, func(b *testing.B) {
			b.ReportAllocs()
			file, _, _ := picture.draw(p)
			for b.Loop() {
				if _, _, err := picture.draw(p); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(file))/1000, "KB")
		})
	}
}
