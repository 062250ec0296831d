package board

import (
	"fmt"
	"strings"

	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// maxAlt is Discord's limit on an attachment's description. It is counted here
// in UTF-16 units, the stricter of the ways in which Discord counts.
const maxAlt = 1024

func (w Wordle) alt() string {
	opening, closing := "Wordle board.", ""
	if w.Hidden {
		opening = "Wordle board, letters hidden."
	}
	if len(w.Rows) == 0 {
		opening += " No rows yet."
	}
	if w.Next != "" && !w.Hidden {
		closing += " Next guess: " + strings.ToUpper(string(w.Next)) + "."
	}
	if w.Draft != "" {
		closing += " Tiles being entered: " + colourNames(w.Draft) + "."
	}
	const cut = " Earlier rows are left out."
	rows := ""
	for i := len(w.Rows) - 1; i >= 0; i-- {
		guess := ""
		if !w.Hidden {
			guess = ", " + strings.ToUpper(string(w.Rows[i].Guess))
		}
		row := fmt.Sprintf(" Row %d%s: %s.", i+1, guess, colourNames(w.Rows[i].Tiles))
		if markup.Len(opening+cut+row+rows+closing) > maxAlt {
			opening += cut
			break
		}
		rows = row + rows
	}
	return opening + rows + closing
}

func colourNames(tiles wordle.Tiles) string {
	names := make([]string, len(tiles))
	for i := range names {
		names[i] = styleOf(tiles[i]).name
	}
	return strings.Join(names, ", ")
}

// alt puts what matters most first, since a big board does not fit.
func (t terminal) alt() string {
	prompt, word := t.prompt()
	text := fmt.Sprintf("Terminal. %s. Attempts left: %d. Words left: %d of %d.",
		strings.TrimSpace(prompt+" "+string(word)), t.Board.Attempts, len(t.candidates), len(t.entries))
	var tries []string
	for _, try := range t.Board.Tries {
		if !try.Won {
			tries = append(tries, fmt.Sprintf("%s with likeness %d", try.Word, try.Likeness))
		}
	}
	words := map[standing][]string{}
	for _, e := range t.entries {
		words[e.standing] = append(words[e.standing], string(e.word))
	}
	text = appendList(text, "Tried", tries, maxAlt/2)
	text = appendList(text, "Candidates", words[candidate], maxAlt)
	text = appendList(text, "Duds", words[dud], maxAlt)
	return appendList(text, "Struck out", words[eliminated], maxAlt)
}

// appendList adds as many items as keep text within limit, and counts the rest.
func appendList(text, heading string, items []string, limit int) string {
	const reserve = len(" and 1000 more.")
	room := limit - reserve - markup.Len(text) - len(heading) - len(" : ")
	shown := 0
	for ; shown < len(items); shown++ {
		if room -= markup.Len(items[shown]) + len(", "); room < 0 {
			break
		}
	}
	if shown == 0 {
		return text
	}
	text += " " + heading + ": " + strings.Join(items[:shown], ", ")
	if shown < len(items) {
		text += fmt.Sprintf(" and %d more", len(items)-shown)
	}
	return text + "."
}
