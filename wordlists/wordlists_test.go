package wordlists

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func builtinByWord() map[string]Entry {
	entries := make(map[string]Entry)
	for _, entry := range Builtin() {
		entries[entry.Word] = entry
	}
	return entries
}

func TestBuiltinIsSortedAndComplete(t *testing.T) {
	entries := Builtin()
	byWeight := make(map[int]int)
	for i, entry := range entries {
		if len(entry.Word) != 5 || strings.Trim(entry.Word, "abcdefghijklmnopqrstuvwxyz") != "" {
			t.Errorf("%q is not five lower-case letters", entry.Word)
		}
		if i > 0 && entries[i-1].Word >= entry.Word {
			t.Errorf("%q follows %q", entry.Word, entries[i-1].Word)
		}
		byWeight[entry.Weight]++
	}
	if len(entries) != 12947 || byWeight[10] != 2309 || len(byWeight) != 4 {
		t.Errorf("%d words, by weight %v", len(entries), byWeight)
	}
}

func TestWeightsFollowTheRecipe(t *testing.T) {
	entries := builtinByWord()
	for word, want := range map[string]int{
		"crane": 10, "guano": 3, "snafu": 3, "gizmo": 3, "atlas": 3, "genus": 3,
		"cults": 0, "baked": 0, "upped": 0, "aahed": 0, "salet": 0,
	} {
		if entry, ok := entries[word]; !ok || entry.Weight != want {
			t.Errorf("%s: %+v, want weight %d", word, entry, want)
		}
	}
	if !(entries["house"].Familiarity > entries["guano"].Familiarity && entries["guano"].Familiarity > entries["salet"].Familiarity) {
		t.Error("HOUSE, GUANO and SALET are not in order of familiarity")
	}
}

func TestSlurs(t *testing.T) {
	if !slices.IsSorted(strings.Fields(slursFile)) {
		t.Error("slurs.txt is not sorted")
	}
	marked := 0
	for _, entry := range Builtin() {
		if entry.Slur != IsSlur(entry.Word) || entry.Slur && entry.Weight == 10 {
			t.Errorf("wrongly marked: %+v", entry)
		}
		if entry.Slur {
			marked++
		}
	}
	if marked == 0 {
		t.Error("no word is marked")
	}
}

func TestRealAnswersAreCovered(t *testing.T) {
	corpus := os.Getenv("LIKENESS_CORPUS")
	if corpus == "" {
		t.Skip("LIKENESS_CORPUS is not set")
	}
	played, err := os.ReadFile(filepath.Join(corpus, "wordle", "played-2021-2025.txt"))
	if err != nil {
		t.Fatal(err)
	}
	entries := builtinByWord()
	byWeight := make(map[int]int)
	for word := range strings.FieldsSeq(string(played)) {
		entry, ok := entries[word]
		if !ok {
			t.Errorf("%s is not accepted", word)
		}
		byWeight[entry.Weight]++
	}
	t.Logf("real answers by weight: %v", byWeight)
	if byWeight[0] > 1 {
		t.Errorf("%d real answers are not likely, want at most 1", byWeight[0])
	}
}

func BenchmarkBuiltin(b *testing.B) {
	for b.Loop() {
		Builtin()
	}
}
