package capacity

import (
	"fmt"
	"testing"
	"time"

	"github.com/likeness-bot/likeness/internal/journal"
)

func TestLimiter(t *testing.T) {
	for _, c := range []struct {
		name       string
		sent, want int
		gap        time.Duration
	}{
		{"a burst of twenty", 20, 20, 0},
		{"a flood at once", 500, 30, 0},
		{"tapping eight a second for two rows", 20, 20, 125 * time.Millisecond},
		{"tapping five a second for ten minutes", 3000, 3000, 200 * time.Millisecond},
		{"a flood for a minute", 6010, 30 + 5*60, 10 * time.Millisecond},
	} {
		l, now, allowed := NewLimiter(), time.Unix(1e9, 0), 0
		for range c.sent {
			if now = now.Add(c.gap); l.Allow("ann", now) {
				allowed++
			}
		}
		if allowed != c.want || l.Refused() != int64(c.sent-c.want) {
			t.Errorf("%s: allowed %d and refused %d of %d, want %d allowed", c.name, allowed, l.Refused(), c.sent, c.want)
		}
		if !l.Allow("bob", now) || !l.Allow("ann", now.Add(time.Second)) {
			t.Errorf("%s: another player, or the same after a second, was refused", c.name)
		}
	}
}

func TestLimiterForgetsIdlePlayers(t *testing.T) {
	const playersPerSecond = 10
	l, now := NewLimiter(), time.Unix(1e9, 0)
	for player := range 10_000 {
		now = now.Add(time.Second / playersPerSecond)
		l.Allow(journal.PlayerID(fmt.Sprint(player)), now)
	}
	if kept, most := len(l.recent)+len(l.older), int(2*refill.Seconds()*playersPerSecond); kept > most {
		t.Errorf("kept %d players, want at most %d", kept, most)
	}
}
