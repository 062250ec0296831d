package wordlists

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/likeness-bot/likeness/internal/refusal"
)

// Each of these holds MOIST, PLUMB and DOUGH.
var readable = []struct {
	text    string
	skipped int
	header  string
}{
	{text: "moist\nplumb\ndough\n"},
	{text: "\ufeffMOIST\r\n\r\n  Plumb \r\ndough\r\nmoist"},
	{text: "moist\rplumb\r\ufeffdough\x1a"},
	{text: "\xff\xfe" + strings.Join(strings.Split("moist\nplumb\ndough\n", ""), "\x00") + "\x00"},
	{text: "# these words\nmoist # first\n// never crane\nplumb\n; other\ndough"},
	{text: "moist, plumb;dough"},
	{text: "moist plumb\tdough"},
	{text: "1. moist\n2)plumb\n- ｄｏｕｇｈ"},
	{text: `["moist", "PLUMB", "dough"]`},
	{text: "[\n  'moist',\n  'plumb',\n  'dough',\n]"},
	{text: `["moist","caf\u00e9s","ice cream","plumb","\u0064ough"]`, skipped: 2},
	{text: `export const words = ["moist", "plumb", "dough"];`},
	{text: `[{"word": "moist", "kind": "other"}, {"Word": "plumb"}, {"word": "dough"}]`},
	{text: `{"words": ["moist", "plumb", "dough"]}`},
	{text: "moist,12\nplumb,3.5\ndough,1"},
	{text: "A\nMoist\nmoist's\nplumb\ncaf\xe9s\nplumbs\ndough", skipped: 4},
	{text: "cat moist plumb bread's dough", skipped: 2},
	{text: "My short list\nmoist\nplumb\nice cream\ndough", skipped: 2},
	{text: "word\nmoist\nplumb\ndough", header: "word"},
	{text: "Words\nmoist\nplumb\ndough", header: "Words"},
	{text: "guess\nmoist,plumb,dough", header: "guess"},
	{text: "words,count\nmoist,3\nplumb,2\ndough,1", header: "words,count"},
	{text: "word count\nmoist  3\nplumb  2\ndough  1", header: "word count"},
	{text: "Daily games\n\nday;Answer;notes\n1;moist;tough\n2;plumb;\"a; great\none\"\n;;\n3;dough;", header: "day;Answer;notes"},
	{text: "#,word,kind\n1,moist,other\n2,plumb,other\n3,dough,other", header: "#,word,kind"},
	{text: "word,count\nmoist,#DIV/0!\nplumb,1\ndough,2\nTotal,3\n", skipped: 1, header: "word,count"},
	{text: "moist,#VALUE!\nplumb,1\ndough,2", skipped: 1},
	{text: "word,count\n\"two\nlines\",1\nmoist,1\nplumb,1\ndough,2", skipped: 1, header: "word,count"},
	{text: "moist,\nplumb,1\ndough,2"},
	{text: "index\tentry\n1\tmoist\n2\tplumb\n3\tdough", header: "index\tentry"},
	{text: "words,notes\nmoist,tough\nplumb,\ndough,easy", header: "words,notes"},
}

func TestRead(t *testing.T) {
	for _, c := range readable {
		list, err := Read(strings.NewReader(c.text), 5)
		if err != nil || !slices.Equal(list.Words, []string{"moist", "plumb", "dough"}) || list.Skipped != c.skipped || list.Header != c.header {
			t.Errorf("Read(%q) = %+v, %v", c.text, list, err)
		}
	}
}

func TestWordsThatCouldBeHeadings(t *testing.T) {
	for _, text := range []string{"words", "guess\nhouse\nwords", "moist\nwords\ndough", "guess,moist\nplumb,dough"} {
		list, err := Read(strings.NewReader(text), 5)
		if want := strings.Fields(strings.ReplaceAll(text, ",", " ")); err != nil || !slices.Equal(list.Words, want) {
			t.Errorf("Read(%q) = %+v, %v", text, list, err)
		}
	}
}

func TestReadOtherLengths(t *testing.T) {
	if list, err := Read(strings.NewReader("moist\nvaults"), 6); err != nil || !slices.Equal(list.Words, []string{"vaults"}) {
		t.Errorf("got %+v, %v", list, err)
	}
}

// manyWords returns n different words, one to a line.
func manyWords(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "a%c%c%c%c\n", 'a'+i/26/26/26, 'a'+i/26/26%26, 'a'+i/26%26, 'a'+i%26)
	}
	return text.String()
}

func TestReadRefuses(t *testing.T) {
	for _, c := range [][2]string{
		{"", "empty"},
		{"# moist\n\n[]", "empty"},
		{"words,count\n", "empty"},
		{"cat\nvaults", `skipped 2, starting with "cat"`},
		{"PK\x03\x04\x14\x00\x00\x00moist", "not a text file"},
		{`{\rtf1 moist}`, "not a text file"},
		{`{"answers": ["moist"], "guesses": ["plumb"]}`, "JSON"},
		{`[{"word": "moist"}, {"wo`, "JSON"},
		{`[{"word": "moist"}] ["plumb"]`, "JSON"},
		{manyWords(maxWords + 1), "50,000"},
		{strings.Repeat("\n", maxBytes+1), "16 MiB"},
	} {
		if list, err := Read(strings.NewReader(c[0]), 5); !refusal.Is(err) || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("Read(%.50q) = %.5v, %v; want a refusal with %q", c[0], list, err, c[1])
		}
	}
	if list, err := Read(strings.NewReader(manyWords(maxWords)), 5); len(list.Words) != maxWords {
		t.Errorf("at the limit: %d words, %v", len(list.Words), err)
	}
}

func TestReadPassesOnFaults(t *testing.T) {
	if _, err := Read(iotest.ErrReader(iotest.ErrTimeout), 5); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := Read(strings.NewReader(text), 5)
		if err != nil {
			if !refusal.Is(err) {
				t.Fatalf("%v is not a refusal", err)
			}
			return
		}
		for i, word := range list.Words {
			if len(word) != 5 || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" || slices.Index(list.Words, word) != i {
				t.Fatalf("%q in %q", word, list.Words)
			}
		}
		again, err := Read(strings.NewReader("word\n"+strings.Join(list.Words, "\n")), 5)
		if err != nil || !slices.Equal(again.Words, list.Words) {
			t.Fatalf("%q is read again as %q, %v", list.Words, again.Words, err)
		}
	})
}

// BenchmarkRead shows that the speed at the limit is the speed at a sixteenth of it.
func BenchmarkRead(b *testing.B) {
	for _, shape := range []struct{ name, start, unit, end string }{
		{"dictionary", "", "moist\nplumber's\nDoughnut\ncafé\n", ""},
		{"one line", "", "moist, plumber ", ""},
		{"one word", "moist\n", "é", ""},
		{"table", "word,count\n", "moist,1\n", ""},
		{"JSON", "[", `"moist",`, `"plumb"]`},
	} {
		for _, size := range []int{maxBytes / 16, maxBytes} {
			b.Run(fmt.Sprintf("%s/%dMiB", shape.name, size>>20), func(b *testing.B) {
				text := shape.start + strings.Repeat(shape.unit, (size-32)/len(shape.unit)) + shape.end
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := Read(strings.NewReader(text), 5); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
