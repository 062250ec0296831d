package wordle

import "github.com/likeness-bot/likeness/solver/internal/bitset"

// index finds the words of a list by their letters.
type index struct {
	at   [Length][alphabet]bitset.Set
	more [alphabet][Length + 1]bitset.Set // more[letter][n] has the letter over n times
}

func newIndex(words []spelling) *index {
	x := new(index)
	size := bitset.Words(len(words))
	store := make(bitset.Set, size*alphabet*(2*Length+1))
	for letter := range alphabet {
		for i := range x.at {
			x.at[i][letter], store = store[:size], store[size:]
		}
		for n := range x.more[letter] {
			x.more[letter][n], store = store[:size], store[size:]
		}
	}
	for w, word := range words {
		var seen [alphabet]uint8
		for i, letter := range word {
			x.at[i][letter].Add(w)
			x.more[letter][seen[letter]].Add(w)
			seen[letter]++
		}
	}
	return x
}

// keepLegal removes the words that hard mode forbids after the clue.
func (x *index) keepLegal(words bitset.Set, c clue) {
	for i, letter := range c.guess {
		if c.green[i] {
			words.Keep(x.at[i][letter])
		}
		if n := c.revealed[letter]; n > 0 {
			words.Keep(x.more[letter][n-1])
		}
	}
}

// keepFitting removes the words that cannot be the secret after the clue.
func (x *index) keepFitting(words bitset.Set, c clue) {
	x.keepLegal(words, c)
	for i, letter := range c.guess {
		if !c.green[i] {
			words.Drop(x.at[i][letter])
		}
		if c.capped[letter] {
			words.Drop(x.more[letter][c.revealed[letter]])
		}
	}
}
