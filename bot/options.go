package bot

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/screenshot"
	"github.com/likeness-bot/likeness/internal/wire"
)

// options reads a command's options, and keeps the first mistake in them.
type options struct {
	given []wire.Option
	err   error
}

func (o *options) fail(err error) {
	if o.err == nil {
		o.err = err
	}
}

// value returns an option, or nil if it was not given.
func value[T string | int | bool](o *options, name string) *T {
	for _, option := range o.given {
		if option.Name != name {
			continue
		}
		var v T
		if err := json.Unmarshal(option.Value, &v); err != nil {
			o.fail(refusal.Newf("I cannot use %s for %s. /help has examples.", refusal.Quote(string(option.Value)), name))
			return nil
		}
		return &v
	}
	return nil
}

// text returns a string option, or "" if it was not given.
func (o *options) text(name string) string {
	if v := value[string](o, name); v != nil {
		return strings.TrimSpace(*v)
	}
	return ""
}

// on reports whether a switch was given as true.
func (o *options) on(name string) bool {
	v := value[bool](o, name)
	return v != nil && *v
}

// oneOf returns an option that has to be among the allowed, or "".
func oneOf[T ~string](o *options, name string, allowed ...T) T {
	v := T(strings.ToLower(o.text(name)))
	if v != "" && !slices.Contains(allowed, v) {
		o.fail(refusal.Newf("%s is one of %v, not %s.", name, allowed, refusal.Quote(string(v))))
	}
	return v
}

// parsed returns a string option as read by parse, or the zero value if it was
// not given.
func parsed[T any](o *options, name string, parse func(string) (T, error)) (v T) {
	if text := o.text(name); text != "" {
		var err error
		v, err = parse(text)
		o.fail(err)
	}
	return v
}

// attachment returns the screenshot option's picture, if there is one.
func (c *call) attachment(o *options) (source screenshot.Source, given bool) {
	id := o.text("screenshot")
	file, resolved := c.in.Data.Resolved.Attachments[id]
	switch {
	case id == "":
		return source, false
	case !resolved:
		o.fail(refusal.Error("Discord did not pass the screenshot on. Please attach it again."))
		return source, false
	case c.config.LocalFiles:
		return screenshot.File(file.URL), true
	}
	return screenshot.Attachment(file.URL, file.Size), true
}
