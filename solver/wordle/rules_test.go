package wordle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/internal/bitset"
)

func TestScoreWithRepeatedLetters(t *testing.T) {
	for _, c := range []struct {
		guess, secret Word
		want          Tiles
	}{
		{"geese", "those", "bbbgg"}, {"speed", "abide", "bbyby"}, {"lolly", "allow", "yygbb"},
		{"harry", "harun", "gggbb"}, {"padda", "padua", "gggbg"}, {"https", "cults", "bybbg"},
		{"rusts", "cults", "bgbgg"}, {"meran", "roman", "ybygg"}, {"crane", "crane", "ggggg"},
	} {
		if got := Score(c.guess, c.secret); got != c.want {
			t.Errorf("Score(%s, %s) = %s, want %s", c.guess, c.secret, got, c.want)
		}
	}
}

func TestAllows(t *testing.T) {
	p := Position{Hard: true, Rows: []Row{{"crane", "bybbg"}, {"eerie", "ybybg"}}}
	for guess, want := range map[Word]bool{
		"there": true,
		"eerie": true,  // a yellow need not move
		"crepe": true,  // greys stay legal
		"horse": false, // one E where two were revealed
		"refer": false, // the green has moved
		"these": false, // no R
		"here":  false,
	} {
		if got := p.Allows(guess); got != want {
			t.Errorf("Allows(%s) = %t", guess, got)
		}
	}
	if p.Hard = false; !p.Allows("fuzzy") {
		t.Error("normal mode forbids a guess")
	}
}

// randomWords draws distinct words from the first and last letters of the
// alphabet. With few letters, repeats are common.
func randomWords(rng *rand.Rand, n, letters int) (words []Word, spellings []spelling) {
	for len(words) < n {
		text := make([]byte, Length)
		for i := range text {
			text[i] = "azbycxdwev"[rng.IntN(letters)]
		}
		if word := Word(text); !slices.Contains(words, word) {
			letters, _ := spell(word)
			words, spellings = append(words, word), append(spellings, letters)
		}
	}
	return words, spellings
}

func upTo(n int) []int { return slices.Collect(bitset.Full(n).All()) }

func TestFastScorersAgreeWithScore(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, letters := range []int{3, 5, 10} {
		words, spellings := randomWords(rng, 130, letters)
		b := newBatch(spellings, upTo(len(words)))
		native, portable := make([]solver.Feedback, 192), make([]solver.Feedback, 192)
		for s, secret := range words {
			b.score(&spellings[s], native)
			b.scorePortable(&spellings[s], portable)
			for g, guess := range words {
				want, _ := pack(Score(guess, secret))
				if single := score(&spellings[g], &spellings[s]); single != want || native[g] != want || portable[g] != want {
					t.Fatalf("%s against %s: single %d, native %d, portable %d, want %d", guess, secret, single, native[g], portable[g], want)
				}
			}
		}
	}
}

func TestIndexAgreesWithAllows(t *testing.T) {
	words, spellings := randomWords(rand.New(rand.NewPCG(3, 4)), 150, 4)
	x := newIndex(spellings)
	for i := range len(words) - 1 {
		p := Position{Hard: true, Rows: []Row{{words[i], Score(words[i], words[i+1])}}}
		legal := bitset.Full(len(words))
		x.keepLegal(legal, readClue(spellings[i], score(&spellings[i], &spellings[i+1])))
		for w, word := range words {
			if legal.Has(w) != p.Allows(word) {
				t.Fatalf("after %v the index says %t of %s", p.Rows, legal.Has(w), word)
			}
		}
	}
}

func TestCoverTellsAtLeastAsMuch(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	covered := map[bool]int{}
	for round := range 30 {
		words, spellings := randomWords(rng, 150, 6)
		var candidates []solver.Candidate
		for w, word := range words {
			if tiles := Score("azzzz", word); tiles == "gbbbb" && round%2 == 0 || tiles == "bbbbb" && round%2 == 1 {
				candidates = append(candidates, solver.Candidate{Word: w})
			}
		}
		hard := round%3 == 0
		covers := cover(spellings, upTo(len(words)), candidates, hard)
		for guess, by := range covers {
			if covers[by] != by {
				t.Fatalf("%s covers %s but not itself", words[by], words[guess])
			}
			if by == guess {
				continue
			}
			covered[hard]++
			implied := map[Tiles]Tiles{}
			for _, c := range candidates {
				fine, coarse := Score(words[by], words[c.Word]), Score(words[guess], words[c.Word])
				if earlier, ok := implied[fine]; ok && earlier != coarse || hard && fine != coarse {
					t.Fatalf("hard %t: %s cannot stand in for %s against %s", hard, words[by], words[guess], words[c.Word])
				}
				implied[fine] = coarse
			}
		}
	}
	if covered[false] == 0 || covered[true] == 0 {
		t.Errorf("guesses covered, by hard mode: %v", covered)
	}
}
