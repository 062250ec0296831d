package repair

import (
	"fmt"
	"slices"

	"github.com/likeness-bot/likeness/solver/hack"
)

// oddsSpelling is how readily an unchecked spelling is put forward.
const oddsSpelling = 0.1

// spellingFixes finds words of the board that may have been mistyped.
func (c *hackCase) spellingFixes() []proposal[HackFix] {
	var proposals []proposal[HackFix]
	for w, typed := range c.board.Words {
		if c.isDud(typed) {
			continue
		}
		var best proposal[HackFix]
		for meant, odds := range typosOf(typed) {
			if odds *= oddsSpelling; odds > best.likelihood && !slices.Contains(c.board.Words, meant) && c.fitsRespelt(w, meant) {
				best = proposal[HackFix]{c.respell(w, meant), 1, odds}
			}
		}
		if best.likelihood > 0 {
			proposals = append(proposals, best)
		}
	}
	return proposals
}

// typosOf yields the words that one slip of a finger would turn into typed, with the odds of each.
func typosOf(typed hack.Word) func(yield func(hack.Word, float64) bool) {
	return func(yield func(hack.Word, float64) bool) {
		letters := []rune(string(typed))
		for i, letter := range letters {
			for meant := 'A'; meant <= 'Z'; meant++ {
				if letters[i] = meant; neighbours(letter, meant) && !yield(hack.Word(letters), oddsNeighbouringKey) {
					return
				}
			}
			letters[i] = letter
		}
	}
}

// fitsRespelt reports whether some word would fit if word w were meant.
func (c *hackCase) fitsRespelt(w int, meant hack.Word) bool {
	if !c.wasTried(c.board.Words[w]) {
		return !slices.ContainsFunc(c.board.Tries, func(t hack.Try) bool { return !c.fitsTry(t, meant) })
	}
	return len(c.respell(w, meant).Board.Candidates()) > 0
}

func (c *hackCase) respell(w int, meant hack.Word) HackFix {
	b, typed := c.copyOfBoard(), c.board.Words[w]
	b.Words[w] = meant
	for i, try := range b.Tries {
		if try.Word == typed {
			b.Tries[i].Word = meant
		}
	}
	return HackFix{b, label(fmt.Sprintf("%s is %s", typed, meant)), fmt.Sprintf("%s in the list may be a typo for %s.", typed, meant)}
}
