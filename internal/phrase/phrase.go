// Package phrase words counts and lists in English.
package phrase

import (
	"fmt"
	"strings"
)

// Count returns a number with its noun, as in "1 row" and "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// And gives "A, B and C".
func And(items []string) string { return series(items, " and ") }

// Or gives "A, B or C".
func Or(items []string) string { return series(items, " or ") }

func series(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + conjunction + items[last]
}
