package solver

// floor returns a lower bound for n that takes one scan at most. It does not
// try to raise the bound past limit.
func (s *search) floor(n *node, limit cost) cost {
	s.work += memoWork
	r := s.memo.find(n.key())
	if r.hint == absent && r.floor < min(limit, r.best.cost) {
		l := s.survey(n, 1)
		l.addCandidates(limit)
		l.addOthers(limit)
		if options, _ := l.finish(1); len(options) > 0 {
			r.hint, limit = options[0].lane, options[0].bound
		}
		r.floor = max(r.floor, limit)
	}
	if r.pass == s.pass && r.beamFloor > r.floor {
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
	floor = max(floor, s.ladder(n))
	limit = min(limit, best.cost)
	improve := func(lane int32) {
		if p := s.try(n, s.table.move(lane), limit); p.cost < limit {
			best, limit = p, p.cost
		}
	}
	if floor < limit {
		improve(hint)
	}
	if floor < limit && !s.stopped {
		options, cutoff := s.options(n, limit, s.width)
		for i := 0; i < len(options) && floor < limit && !s.stopped; i++ {
			if o := options[i]; o.bound < limit && o.lane != hint {
				improve(o.lane)
			}
		}
		if max(floor, cutoff) < limit {
			s.cuts++
		}
	}

	r = s.memo.find(n.key())
	r.best = best
	switch {
	case s.stopped:
		return plan{cost: unbounded}
	case s.cuts == cuts:
		r.floor = max(floor, limit)
	default:
		r.beamFloor, r.pass = max(floor, limit), s.pass
	}
	if best.cost == limit {
		return best
	}
	return plan{cost: max(floor, limit)}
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
	if n.members[0] < s.likely && n.members[len(n.members)-1] >= s.likely {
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
	part, rest, mixed := s.likelyPart(&g.node)
	likelyStage := stage <= solveLikely
	switch {
	case likelyStage && g.members[0] >= s.likely:
		return plan{}
	case !likelyStage || !mixed:
		part, rest, mixed = g.node, 0, false
	}
	p, solved := plan{}, false
	if stage == scanLikely || stage == scanAll || mixed {
		p, solved = s.obvious(&part)
	}
	if !solved {
		s.narrow(n, m, g)
		part.legal, part.legalHash = g.legal, g.legalHash
		if stage == scanLikely || stage == scanAll {
			p.cost = s.floor(&part, limit-rest)
		} else {
			p = s.solve(&part, limit-rest)
			solved = p.cost < limit-rest
		}
	}
	g.bound, g.solved = max(g.bound, p.cost+rest), solved && !mixed
	return p
}

// sketch returns a plan for n that starts with m and goes on with the best plans
// known, or else greedily. It always finishes, and quickly once the budget is spent.
func (s *search) sketch(n *node, m move) plan {
	total, groups := s.split(n, m)
	for _, g := range groups {
		p, ok := s.obvious(&g.node)
		if !ok {
			s.narrow(n, m, g)
			if p = s.memo.find(g.key()).best; p.cost == unbounded {
				p = s.sketch(&g.node, s.greedy(&g.node))
				s.memo.find(g.key()).best = p
			}
		}
		total.add(p)
	}
	return total
}

// hastyChoices is how many candidates greedy looks at with no budget left.
const hastyChoices = 3

// greedy returns the guess that looks best.
func (s *search) greedy(n *node) move {
	if !s.spent() {
		options, _ := s.options(n, unbounded, 1)
		return s.table.move(options[0].lane)
	}
	best, least := n.members[0], unbounded
	choices := 0
	for _, c := range n.members {
		if !s.table.open.Has(int(c)) {
			continue
		}
		if estimate := s.estimate(n, s.table.move(c)); estimate < least {
			best, least = c, estimate
		}
		if choices++; choices == hastyChoices {
			break
		}
	}
	return s.table.move(best)
}
