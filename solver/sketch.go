package solver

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
		options, _ := s.options(n, n.legal, unbounded, 1)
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
