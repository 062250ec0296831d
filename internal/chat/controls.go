package chat

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bwmarrin/discordgo"

	"github.com/likeness-bot/likeness/internal/markup"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/wire"
)

// control is a button or a menu of a printed message.
type control struct {
	// key is what follows the ! that presses it: a, b, c and so on. Numbers
	// would be mistaken for likenesses.
	key, label, id string
	options        []discordgo.SelectMenuOption
	source         wire.Source
}

func controlsOf(message wire.Message) []control {
	var source wire.Source
	if message.Visibility == wire.Private {
		source.Flags = discordgo.MessageFlagsEphemeral
	}
	var controls []control
	for _, row := range message.Rows {
		for _, component := range row.Components {
			ctl := control{key: string(rune('a' + len(controls))), source: source}
			switch component := component.(type) {
			case discordgo.Button:
				ctl.label, ctl.id = component.Label, component.CustomID
			case discordgo.SelectMenu:
				ctl.label, ctl.id, ctl.options = component.Placeholder, component.CustomID, component.Options
			}
			controls = append(controls, ctl)
		}
	}
	return controls
}

// lineWidth is where the list of controls wraps.
const lineWidth = 78

func listControls(controls []control) string {
	var out strings.Builder
	width := lineWidth
	for _, ctl := range controls {
		item := "[!" + ctl.key + " " + ctl.label + "]"
		if ctl.options != nil {
			item = "[!" + ctl.key + " " + ctl.label + "…]"
		}
		if width += 1 + markup.Len(item); width > lineWidth {
			out.WriteString("\n ")
			width = 2 + markup.Len(item)
		}
		out.WriteString(" " + item)
	}
	return out.String()
}

// press uses the control that text names, by its key or the start of its label.
// What follows a menu's name is the choice from it.
func (c *Chat) press(ctx context.Context, text string) error {
	controls := slices.Concat(c.aside, c.board)
	i, pick := findControl(controls, text)
	if i < 0 {
		return refusal.Newf("No button is called %s. Press one by its letter, like !a, or its label, like !undo.", refusal.Quote(text))
	}

	ctl := controls[i]
	data := wire.Data{CustomID: ctl.id}
	if ctl.options != nil {
		value, err := ctl.choose(pick)
		if err != nil {
			return err
		}
		data.Values = []string{value}
	}
	c.send(ctx, discordgo.InteractionMessageComponent, data, &ctl.source)
	return nil
}

// findControl tries labels before keys, since "I played another word" starts
// with the key i. It returns -1 if text names nothing.
func findControl(controls []control, text string) (index int, pick string) {
	text = strings.ToLower(text)
	for i, ctl := range controls {
		label := strings.ToLower(ctl.label)
		if rest, whole := strings.CutPrefix(text, label); whole && (ctl.options != nil || rest == "") {
			return i, strings.TrimSpace(rest)
		} else if len(text) > 1 && strings.HasPrefix(label, text) {
			return i, ""
		}
	}
	name, pick := cutWord(text)
	return slices.IndexFunc(controls, func(ctl control) bool {
		if ctl.options == nil {
			return ctl.key == text
		}
		return ctl.key == name || len(name) > 1 && slices.Contains(strings.Fields(strings.ToLower(ctl.label)), name)
	}), pick
}

// choose returns the value of the menu's option with that label or number.
func (ctl control) choose(pick string) (string, error) {
	var labels []string
	for i, option := range ctl.options {
		first, _, _ := strings.Cut(option.Label, ".")
		numbered := strings.TrimFunc(first, unicode.IsDigit) == ""
		if strings.EqualFold(first, pick) || !numbered && strconv.Itoa(i+1) == pick {
			return option.Value, nil
		}
		labels = append(labels, option.Label)
	}
	return "", refusal.Newf("Follow !%s with one of these:\n  %s", ctl.key, strings.Join(labels, "\n  "))
}
