// Package view puts games into words, as Discord Markdown that fits one message.
package view

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/markup"
)

// Audience says who reads a view.
type Audience int

// The audiences.
const (
	Printed Audience = iota // a command line's output, to which no reply can come
	Alone                   // a DM, or the chat in a terminal
	Private                 // one player, in a channel with others
	Shared
)

// message is a reply being written. Spoiler bars never span its lines.
type message struct {
	lines []string
	// room is the most items that a list may show.
	room int
}

// fit returns what write writes with the most room that fits a message.
func fit(write func(*message)) string {
	var m message
	for _, room := range [...]int{100, 60, 40, 30, 20, 14, 10, 7, 5, 3, 2, 1} {
		m = message{room: room}
		if write(&m); markup.Len(m.String()) <= markup.MaxContent {
			break
		}
	}
	for markup.Len(m.String()) > markup.MaxContent {
		m.lines = m.lines[:len(m.lines)-1]
	}
	return m.String()
}

func (m *message) String() string { return strings.Join(m.lines, "\n") }

// add writes a line of the parts that are not empty.
func (m *message) add(parts ...string) {
	if line := join(" ", parts...); line != "" {
		m.lines = append(m.lines, line)
	}
}

func (m *message) addf(format string, args ...any) { m.add(fmt.Sprintf(format, args...)) }

// small writes a line of subtext with dots between the parts.
func (m *message) small(parts ...string) {
	if line := join(" · ", parts...); line != "" {
		m.add(markup.Small(line))
	}
}

// list joins as many items as there is room for, and counts the rest.
func (m *message) list(separator string, items []string) string {
	if len(items) <= m.room {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:m.room], separator), len(items)-m.room)
}

// charsPerItem converts room into a length for text that is not a list.
const charsPerItem = 100

// prose escapes a line of plain text, cut to the room there is.
func (m *message) prose(text string) string {
	return markup.Escape(markup.Clip(text, m.room*charsPerItem))
}

func (m *message) notes(notes []game.Note, hidden bool) {
	for _, note := range notes[:min(len(notes), m.room)] {
		m.add(m.prose(note.Text), markup.Hide(m.prose(note.Spoiler), hidden))
	}
	if more := len(notes) - m.room; more > 0 {
		m.addf("There are %d more notes like these, so check what I read.", more)
	}
}

// Lines returns lines of plain text as a message.
func Lines(lines ...string) string {
	return fit(func(m *message) {
		for _, line := range lines {
			for part := range strings.Lines(line) {
				m.add(m.prose(strings.TrimSpace(part)))
			}
		}
	})
}

func join(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

const probe = "(a probe: it cannot win, but it tells the rest apart)"

// when returns text if it applies.
func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func shown[W ~string](word W) string { return markup.Escape(game.Upper(word)) }

func allShown[W ~string](words []W) []string {
	names := make([]string, len(words))
	for i, word := range words {
		names[i] = shown(word)
	}
	return names
}

// by names who played a turn, where it can have been anyone.
func by(player journal.PlayerID, audience Audience) string {
	switch {
	case audience != Shared:
		return ""
	case player == "":
		return "· a player"
	}
	return "· <@" + string(player) + ">"
}

// percent never rounds a chance to a certainty.
func percent(chance float64) string {
	const exactly = 1e-9
	switch p := 100 * chance; {
	case p >= 100-exactly:
		return "100%"
	case p > 99:
		return fmt.Sprintf("%.1f%%", math.Floor(p*10)/10)
	case p > 0 && p < 0.1:
		return "under 0.1%"
	case p > 0 && p < 1:
		return fmt.Sprintf("%.1f%%", p)
	default:
		return fmt.Sprintf("%.0f%%", p)
	}
}

// why writes the reasons for advice. Its unit is "guesses" or "tries".
func why[W ~string](m *message, a game.Advice[W], candidates []W, unit string, hidden bool) {
	var others []string
	for _, word := range a.Alternatives {
		others = append(others, join(" ", shown(word), when(!slices.Contains(candidates, word), "(probe)")))
	}
	proof := "best found, not proven"
	if a.Proven {
		proof = "proven best"
	}
	m.small(
		when(a.ExpectedGuesses > 0, fmt.Sprintf("%.2f %s expected from here, %d at worst", a.ExpectedGuesses, unit, a.WorstCase)),
		proof,
		when(len(others) > 0, "also good: "+markup.Hide(strings.Join(others, ", "), hidden)))
}
