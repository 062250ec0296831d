package view

import (
	"fmt"
	"slices"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/phrase"
	"github.com/likeness-bot/likeness/solver/wordle"
)

const (
	// PageSize is the length of a page of words: the most that a menu holds.
	PageSize = 25
	// longestListed lets a whole page fit a message, even if accents double
	// the length of its words.
	longestListed = 64
)

// Pages returns how many pages n items fill, which is at least one.
func Pages(n, size int) int { return max(1, (n+size-1)/size) }

// Page returns one page of items. Page numbers start at 0 and wrap round.
func Page[T any](items []T, page, size int) []T {
	first := page % Pages(len(items), size) * size
	return items[first:min(first+size, len(items))]
}

// Candidates returns a page of a Wordle's candidates with their chances.
func Candidates(candidates []wordle.Candidate, page int) string {
	return fit(func(m *message) {
		m.add(markup.Bold("Candidates"), "·", counts(game.Likely(candidates), len(candidates)), pageOf(page, len(candidates)))
		for _, c := range Page(candidates, page, PageSize) {
			m.add(shown(c.Word), "·", percent(c.Chance), when(!c.Likely, "(unlikely)"))
		}
	})
}

// Words returns a page of a terminal's words, each with how it stands.
func Words(h game.Hack, page int) string {
	candidates := h.Board().Candidates()
	return fit(func(m *message) {
		m.add(markup.Bold(phrase.Count(len(h.Words), "word")), pageOf(page, len(h.Words)))
		for _, word := range Page(h.Words, page, PageSize) {
			name := shown(markup.Clip(string(word), longestListed))
			switch {
			case slices.Contains(candidates, word):
				m.add(name, "·", percent(1/float64(len(candidates))))
			case slices.Contains(h.Duds, word):
				m.add(name, "· dud")
			default:
				m.add(name, "· ruled out")
			}
		}
	})
}

func pageOf(page, items int) string {
	pages := Pages(items, PageSize)
	return when(pages > 1, fmt.Sprintf("· page %d of %d", page%pages+1, pages))
}
