package solver

// floor returns a lower bound for n that takes one scan at most. It does not
// try to raise the bound past limit.
func (s *search) floor(n *node, limit cost) cost {
	s.work += memoWork
	r := s.memo.find(n.key())
	if r.hint == absent && r.floor < min(limit, r.best.cost) {
		l := s.survey(n, n.legal, 1)
		l.addCandidates(limit)
		l.addOthers(limit)
		if options, _ := l.finish(1); len(options) > 0 {
			r.hint, limit = options[0].lane, options[0].bound
		}
		r.floor = max(r.floor, limit)
	}
	if int(r.width) == s.width && r.beamFloor > r.floor {
		s.cuts++
		return r.beamFloor
	}
	return r.floor
}

// solve returns the best plan for n within the beam, if it costs less than
// limit. Otherwise only the cost counts: it is a lower bound of at least limit.
// Once the search has stopped, every answer is of that kind and means nothing.
func (s *search) solve(n *node, limit cost) plan {
	cuts := s.cuts
	floor := s.floor(n, limit)
	if floor >= limit {
		return plan{cost: floor}
	}
	r := s.memo.find(n.key())
	best, hint := r.best, r.hint
	if best.cost <= floor {
		return best
	}
	s.measureFanout(n)
	c := contest{node: n, best: best, floor: max(floor, s.ladder(n)), limit: min(limit, best.cost)}
	if s.enter(&c, hint); s.open(&c) {
		s.enterRest(&c, hint)
	}

	r = s.memo.find(n.key())
	r.best = c.best
	floor = max(c.floor, c.limit)
	switch {
	case s.stopped:
		return plan{cost: unbounded}
	case s.cuts == cuts:
		r.floor = floor
	default:
		r.beamFloor, r.width = floor, int32(s.width)
	}
	if c.best.cost == c.limit {
		return c.best
	}
	return plan{cost: floor}
}

// contest is the search for one node's best guess.
type contest struct {
	*node
	best plan
	// No plan costs less than floor, and only those under limit are wanted.
	floor, limit cost
	// least is the lowest bound of any untried guess.
	least cost
}

// open reports whether a better plan may yet be found.
func (s *search) open(c *contest) bool { return c.floor < c.limit && !s.stopped }

// enter tries a guess, and reports whether it was tried and failed.
func (s *search) enter(c *contest, lane int32) (failed bool) {
	if !s.open(c) {
		return false
	}
	p := s.try(c.node, s.table.move(lane), c.limit)
	if p.cost < c.limit {
		c.best, c.limit = p, p.cost
		return false
	}
	return !s.stopped
}

// An unlimited beam takes its guesses in batches that grow, because the first
// few usually rule most of the others out before they need sorting.
const firstBatch, batchGrowth = 16, 8

// enterRest tries the guesses in the beam, other than the one already tried.
func (s *search) enterRest(c *contest, tried int32) {
	f := s.frame(c.node)
	f.untried = append(f.untried[:0], c.legal...)
	f.untried.Remove(int(tried))
	batch := s.width
	if batch == everything {
		batch = firstBatch
	}
	for ; s.open(c); batch *= batchGrowth {
		options, cutoff := s.options(c.node, f.untried, c.limit, batch)
		c.least = cutoff
		for _, o := range options {
			c.least = min(c.least, o.bound)
		}
		for _, o := range options {
			if o.bound >= c.limit || !f.untried.Has(int(o.lane)) {
				continue
			}
			f.untried.Remove(int(o.lane))
			if s.enter(c, o.lane) && s.width == everything && cutoff < c.limit {
				s.shunTrap(c, f)
			}
		}
		if cutoff >= c.limit {
			return
		}
		if s.width != everything && s.open(c) {
			s.cuts++
			return
		}
	}
}

// shunTrap learns from the guess that has just failed. If one of its groups
// costs so much more than a guess's bound allows for it that no guess could make
// that up, then every guess that leaves the group whole fails too.
func (s *search) shunTrap(c *contest, f *frame) {
	if s.table.restrict != nil {
		return // another guess leaves the group other guesses to play
	}
	for _, g := range f.order {
		if len(g.members) <= minSample && c.least+g.bound-2*g.weight >= c.limit {
			s.sift(&g.node, f.untried, g.weight-s.weights[g.members[0]])
			return
		}
	}
}

// stage is a way to raise a group's bound. Each is dearer than the one before,
// and is applied to every group before the next is applied to any.
type stage int

const (
	scanLikely stage = iota
	solveLikely
	scanAll
	solveAll
)

// try returns the best plan for n that starts with m, as [search.solve] does.
func (s *search) try(n *node, m move, limit cost) plan {
	if s.spent() {
		return plan{cost: unbounded}
	}
	total, groups := s.split(n, m)
	if n.level > 0 && len(groups) == 1 && len(groups[0].members) == len(n.members) {
		return plan{cost: unbounded} // a wasted turn
	}
	for _, g := range groups {
		g.bound = s.ladder(&g.node)
		total.cost += g.bound
	}
	first := scanAll
	if s.mixed(n) {
		first = scanLikely
	}
	for stage := first; stage <= solveAll; stage++ {
		for _, g := range groups {
			if total.cost >= limit {
				return total
			}
			if g.solved {
				continue
			}
			total.cost -= g.bound
			p := s.raise(n, m, g, stage, limit-total.cost)
			if g.solved {
				total.add(p)
			} else {
				total.cost += g.bound
			}
		}
	}
	return total
}

// raise applies one stage to g, a group of n after m. If that solves g it
// returns the plan.
func (s *search) raise(n *node, m move, g *group, stage stage, limit cost) plan {
	part, rest := &g.node, cost(0)
	if stage <= solveLikely && g.members[0] >= s.likely {
		return plan{}
	}
	mixed := stage <= solveLikely && s.mixed(part)
	if mixed {
		part = &s.frame(n).part
		*part, rest = s.likelyPart(&g.node)
	}
	p, solved := plan{}, false
	if stage == scanLikely || stage == scanAll || mixed {
		p, solved = s.obvious(part)
	}
	if !solved {
		s.narrow(n, m, g)
		part.legal, part.legalHash = g.legal, g.legalHash
		if stage == scanLikely || stage == scanAll {
			p.cost = s.floor(part, limit-rest)
		} else {
			p = s.solve(part, limit-rest)
			solved = p.cost < limit-rest
		}
	}
	g.bound, g.solved = max(g.bound, p.cost+rest), solved && !mixed
	return p
}
