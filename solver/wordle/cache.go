package wordle

import (
	"fmt"
	"slices"
	"sync"

	"github.com/likeness-bot/likeness/solver"
)

// cacheGeneration bounds the cache to twice this many positions, about 4 MB.
const cacheGeneration = 8192

// adviceCache remembers finished advice. When the young generation fills, the
// old one is dropped, so advice that is asked for now and then stays.
type adviceCache struct {
	mu         sync.Mutex
	young, old map[question]Advice
}

type question struct {
	position string
	budget   solver.Budget
}

func ask(p Position, budget solver.Budget) question {
	return question{fmt.Sprintf("%t%q%q", p.Hard, p.Rows, p.Rejected), budget}
}

func (c *adviceCache) get(p Position, budget solver.Budget) (Advice, bool) {
	q := ask(p, budget)
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, q.budget = range []solver.Budget{max(budget, solver.Everyday), budget} {
		advice, ok := c.young[q]
		if !ok {
			if advice, ok = c.old[q]; ok {
				c.store(q, advice)
			}
		}
		if ok {
			return Advice{advice.Outlook, slices.Clone(advice.Alternatives)}, true
		}
	}
	return Advice{}, false
}

func (c *adviceCache) put(p Position, budget solver.Budget, advice Advice) {
	q := ask(p, budget)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.store(q, Advice{advice.Outlook, slices.Clone(advice.Alternatives)})
}

func (c *adviceCache) store(q question, advice Advice) {
	if c.young == nil || len(c.young) >= cacheGeneration {
		c.old, c.young = c.young, map[question]Advice{}
	}
	c.young[q] = advice
}
