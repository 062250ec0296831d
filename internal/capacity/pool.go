// Package capacity shares the machine among players: a pool bounds searches and
// pictures, and a limiter stops one player from flooding it.
package capacity

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/likeness-bot/likeness/solver"
)

// ErrBusy means that there is too much other work to do this in time.
var ErrBusy = errors.New("too busy")

// Crowds are counted in searches per worker, running or waiting.
const (
	// lightCrowd is the most that leaves the everyday budget whole. Each further
	// search per worker halves it, so a queue drains faster the longer it is.
	lightCrowd = 4
	// heavyCrowd is where pictures give way to advice.
	heavyCrowd = 32
	// maxCrowd bounds the queue's memory.
	maxCrowd = 1024
)

const (
	// maxHalvings leaves about a millisecond's search, below which the rest of
	// a turn costs more than the search does.
	maxHalvings = 10
	// recovery is how often a shrunken budget doubles while searches keep coming.
	recovery = time.Second
	// lull is how long an empty pool takes to forget that it was crowded.
	lull = 500 * time.Millisecond

	searchPatience  = 10 * time.Second
	picturePatience = 500 * time.Millisecond
)

// Pool runs searches and pictures on their callers' goroutines, in order of
// arrival. Only searches that overlap shrink the budget, so one player at a time
// always has all of it, however slow the machine. It is safe for concurrent use.
type Pool struct {
	workers int
	// A search takes a slot of searches. If those are held by searches that began
	// before a rush, with up to a second still to run, the rush uses spare.
	searches, spare, pictures chan struct{}

	mu       sync.Mutex
	halvings int
	changed  time.Time // when halvings was last set
	emptied  time.Time // when Crowd last fell to zero
	stats    Stats
}

// Stats is a pool's state and what it has done so far.
type Stats struct {
	Crowd  int           // searches running or waiting
	Budget solver.Budget // what a search starting now would get

	Full, Reduced, Refused int64 // searches, by the budget that they got
	Drawn, Skipped         int64 // pictures
}

// NewPool returns a pool for a machine with that many cores.
func NewPool(workers int) *Pool {
	workers = max(1, workers)
	return &Pool{
		workers:  workers,
		searches: make(chan struct{}, workers),
		spare:    make(chan struct{}, workers),
		pictures: make(chan struct{}, workers),
	}
}

// Search calls search with [solver.Everyday], or with less under overload, and
// returns its error. It returns [ErrBusy] or ctx's error if search was not called.
func (p *Pool) Search(ctx context.Context, search func(solver.Budget) error) error {
	crowd := p.join()
	defer p.leave()
	if crowd > maxCrowd*p.workers {
		p.count(&p.stats.Refused)
		return ErrBusy
	}
	var spare chan struct{}
	if crowd > 2*lightCrowd*p.workers {
		spare = p.spare
	}
	slot, err := acquire(ctx, searchPatience, p.searches, spare)
	if err != nil {
		p.count(&p.stats.Refused)
		return err
	}
	defer func() { <-slot }()
	return search(p.grant())
}

// Draw calls draw and returns its error. Under heavy overload it returns
// [ErrBusy] instead, and the reply should go without its picture.
func (p *Pool) Draw(ctx context.Context, draw func() error) error {
	if p.Stats().Crowd > heavyCrowd*p.workers {
		p.count(&p.stats.Skipped)
		return ErrBusy
	}
	slot, err := acquire(ctx, picturePatience, p.pictures, nil)
	if err != nil {
		p.count(&p.stats.Skipped)
		return err
	}
	defer func() { <-slot }()
	p.count(&p.stats.Drawn)
	return draw()
}

// Stats returns a snapshot.
func (p *Pool) Stats() Stats {
	p.mu.Lock()
	defer p.mu.Unlock()
	stats := p.stats
	stats.Budget = p.budget()
	return stats
}

// acquire takes a slot of either channel, the second of which may be nil, and
// returns the one to give it back to.
func acquire(ctx context.Context, patience time.Duration, slots, spare chan struct{}) (chan struct{}, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case slots <- struct{}{}:
		return slots, nil
	case spare <- struct{}{}:
		return spare, nil
	case <-timer.C:
		return nil, ErrBusy
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (p *Pool) join() (crowd int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.budget() // notices a lull before this search ends it
	p.stats.Crowd++
	return p.stats.Crowd
}

func (p *Pool) leave() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stats.Crowd--; p.stats.Crowd == 0 {
		p.emptied = time.Now()
	}
}

func (p *Pool) grant() solver.Budget {
	p.mu.Lock()
	defer p.mu.Unlock()
	budget := p.budget()
	if budget == solver.Everyday {
		p.stats.Full++
	} else {
		p.stats.Reduced++
	}
	return budget
}

// budget shrinks at once and grows back slowly, so that a steady load settles
// on the largest budget that keeps the queue short. The caller holds mu.
func (p *Pool) budget() solver.Budget {
	now := time.Now()
	if p.stats.Crowd == 0 && now.Sub(p.emptied) >= lull {
		p.halvings = 0
	}
	if p.halvings > 0 && now.Sub(p.changed) >= recovery {
		p.halvings, p.changed = p.halvings-1, now
	}
	perWorker := (p.stats.Crowd + p.workers - 1) / p.workers
	if needed := min(perWorker-lightCrowd, maxHalvings); needed >= p.halvings {
		p.halvings, p.changed = needed, now
	}
	return solver.Everyday >> p.halvings
}

func (p *Pool) count(counter *int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*counter++
}
