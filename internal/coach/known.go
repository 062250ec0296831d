// Package coach explains a game: what the feedback has shown, a hint, the plan
// one step ahead, and how well each turn was played. docs/coaching.md gives the
// formulas.
package coach

import (
	"fmt"
	"strings"

	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// clue is what the tiles show about one letter.
type clue struct {
	least    int                 // copies in the secret
	exact    bool                // there are no more than that
	placed   int                 // copies that have been green
	excluded [wordle.Length]bool // places where it was played and was not green
}

// knowledge is what the tiles show, with no help from a dictionary.
type knowledge struct {
	greens [wordle.Length]byte // 0 where there has been none
	clues  [256]clue           // by letter
}

func learn(rows []wordle.Row) *knowledge {
	k := new(knowledge)
	for _, row := range rows {
		var coloured [256]int
		for place := range wordle.Length {
			letter, tile := row.Guess[place], row.Tiles[place]
			c := &k.clues[letter]
			if tile != wordle.Green {
				c.excluded[place] = true
			} else if k.greens[place] == 0 {
				k.greens[place] = letter
				c.placed++
			}
			if tile == wordle.Grey {
				c.exact = true
			} else {
				coloured[letter]++
			}
			c.least = max(c.least, c.placed, coloured[letter])
		}
	}
	return k
}

// Known says what the rows show, in short phrases: the letters placed, then
// each letter that is present with its count and where it is not, then the
// letters absent. It draws nothing from the dictionary. The rows must be well formed.
func Known(rows []wordle.Row) []string {
	k := learn(rows)
	var phrases, placed, absent []string
	for place, letter := range k.greens {
		if letter != 0 {
			placed = append(placed, capital(letter)+" is "+ordinal(place))
		}
	}
	if len(placed) > 0 {
		phrases = append(phrases, strings.Join(placed, ", "))
	}
	if len(placed) == wordle.Length {
		return phrases
	}
	for letter := byte('a'); letter <= 'z'; letter++ {
		if c := k.clues[letter]; c.exact && c.least == 0 {
			absent = append(absent, capital(letter))
		} else if text := c.describe(capital(letter)); text != "" {
			phrases = append(phrases, text)
		}
	}
	if len(absent) > 0 {
		phrases = append(phrases, "no "+phrase.Or(absent))
	}
	return phrases
}

// describe is empty if the letter's greens say all that is known of its count.
func (c clue) describe(letter string) string {
	var count string
	switch {
	case c.exact:
		count = "exactly " + copies(c.least, letter)
	case c.least > 1:
		count = "at least " + copies(c.least, letter)
	case c.least > c.placed:
		count = letter + " is in the word"
	}
	if c.least == c.placed {
		return count
	}
	var places []string
	for place, excluded := range c.excluded {
		if excluded {
			places = append(places, ordinal(place))
		}
	}
	return count + ", but not " + phrase.Or(places)
}

func copies(n int, letter string) string {
	if n == 1 {
		return "one " + letter
	}
	return fmt.Sprintf("%s %ss", [...]string{2: "two", "three", "four", "five"}[n], letter)
}

func capital(letter byte) string { return strings.ToUpper(string(letter)) }

func ordinal(place int) string {
	return [wordle.Length]string{"1st", "2nd", "3rd", "4th", "5th"}[place]
}
