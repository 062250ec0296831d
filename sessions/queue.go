package sessions

import (
	"context"
	"sync"

	"github.com/likeness-bot/likeness/internal/journal"
)

// queue lets one command at a time into each session. The store's unique keys
// are what make writes correct; this only spares racing players from searching
// for advice that will be thrown away.
type queue struct {
	mu   sync.Mutex
	held map[journal.Key]chan struct{} // closed when the session's holder leaves
}

// join waits until the session is free.
func (q *queue) join(ctx context.Context, key journal.Key) (leave func(), err error) {
	for {
		q.mu.Lock()
		held, busy := q.held[key]
		if !busy {
			held = make(chan struct{})
			if q.held == nil {
				q.held = make(map[journal.Key]chan struct{})
			}
			q.held[key] = held
		}
		q.mu.Unlock()

		if !busy {
			return func() {
				q.mu.Lock()
				defer q.mu.Unlock()
				delete(q.held, key)
				close(held)
			}, nil
		}
		select {
		case <-held:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
