package solver

import (
	"cmp"
	"slices"
)

// follow returns the plan of a player who starts with m and then takes proven
// advice at every turn. It costs the same as any best plan, but those differ in
// their longest game, and this is the one that the player will meet. It reports
// false if the search stops first.
func (s *search) follow(n *node, m move) (plan, bool) {
	total, groups := s.split(n, m)
	for _, g := range groups {
		p, ok := s.obvious(&g.node)
		if !ok {
			s.narrow(n, m, g)
			next, found := s.favourite(&g.node, s.solve(&g.node, unbounded).cost)
			if !found {
				return plan{}, false
			}
			if p, ok = s.follow(&g.node, next); !ok {
				return plan{}, false
			}
		}
		total.add(p)
	}
	return total, true
}

// favourite returns the guess that wins the tie among those that achieve n's
// least cost.
func (s *search) favourite(n *node, least cost) (move, bool) {
	if s.stopped {
		return move{}, false
	}
	achieves := func(m move) bool { return s.try(n, m, least+1).cost <= least }

	l := s.survey(n, n.legal, everything)
	l.addCandidates(least + 1)
	slices.SortFunc(l.options, func(a, b option) int { return cmp.Compare(s.table.words[a.lane], s.table.words[b.lane]) })
	s.frame(n).options = l.options
	for _, o := range l.options {
		if m := s.table.move(o.lane); achieves(m) {
			return m, true
		}
	}

	f := s.frame(n)
	f.untried = append(f.untried[:0], n.legal...)
	s.sift(n, f.untried, (least-2*n.weight)/s.clashPrice(n)+1)
	for i := 0; i < len(s.table.guesses) && !s.stopped; i++ {
		lane := s.table.standIn[i]
		if !f.untried.Has(int(lane)) {
			continue
		}
		m, standIn := move{s.table.guesses[i], absent}, s.table.move(lane)
		if !achieves(standIn) {
			f.untried.Remove(int(lane))
		} else if m.word == standIn.word {
			return standIn, true
		} else if achieves(m) {
			return m, true
		}
	}
	return move{}, false
}
