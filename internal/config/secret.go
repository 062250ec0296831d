package config

import (
	"fmt"
	"io"
	"log/slog"
)

// Secret is a value that prints, logs and marshals as a mask. Convert it to a
// string to use it.
type Secret string

const mask = "[secret]"

func (Secret) String() string { return mask }

// Format covers the verbs that ignore String, such as %#v and %d.
func (Secret) Format(f fmt.State, _ rune) { io.WriteString(f, mask) }

// LogValue implements [slog.LogValuer].
func (Secret) LogValue() slog.Value { return slog.StringValue(mask) }

// MarshalText covers a Secret inside a value that is logged as JSON.
func (Secret) MarshalText() ([]byte, error) { return []byte(mask), nil }
