package solver

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"
)

// beam is how many guesses a pass tries at the root, and at each node below.
type beam struct{ root, inner int }

// beams widen until nothing is left out. Each pass bounds the next.
func beams() []beam {
	return []beam{{4, 2}, {16, 6}, {64, 24}, {everything, everything}}
}

var debug = os.Getenv("DBG") != ""

// Advise returns the best guess that it finds within the budget. Ties go to a
// candidate, then to the lower word. It fails if ctx ends.
func Advise(ctx context.Context, p Puzzle, budget Budget) (Advice[int], error) {
	s, err := newSearch(ctx, &p, budget)
	if err != nil {
		return Advice[int]{}, err
	}
	t0 := time.Now()
	promising := s.promising()
	best := choice{promising[0], s.sketch(&s.root, promising[0])}
	proven := trivial(len(s.root.members), s.root.turns)
	if !proven {
		s.measureFanout(&s.root)
		proven = s.widen(&best, func(b beam) {
			if debug {
				fmt.Println("  before", b, best, len(s.table.words), s.work/1000, time.Since(t0), s.memo.used)
			}
			s.challenge(&best, b.root)
		})
	}
	if debug {
		fmt.Println("  end", proven, best, s.work/1000, time.Since(t0), s.memo.used)
	}
	if err := ctx.Err(); err != nil {
		return Advice[int]{}, err
	}
	return Advice[int]{s.outlook(best, proven), s.alternatives(best.move, promising)}, nil
}

// Evaluate returns the outlook for playing guess now, and as well as possible
// afterwards. The guess may be any word that p can score.
func Evaluate(ctx context.Context, p Puzzle, guess int, budget Budget) (Outlook[int], error) {
	s, err := newSearch(ctx, &p, budget)
	if err != nil {
		return Outlook[int]{}, err
	}
	m := move{guess, int32(slices.Index(s.table.words, guess))}
	best := choice{m, s.sketch(&s.root, m)}
	s.measureFanout(&s.root)
	proven := s.widen(&best, func(beam) { s.consider(&best, m) })
	if err := ctx.Err(); err != nil {
		return Outlook[int]{}, err
	}
	return s.outlook(best, proven), nil
}

// choice is a guess at the root, with its plan.
type choice struct {
	move
	plan
}

// widen runs pass with ever wider beams, and reports whether one of them ended
// with nothing left out that could have mattered.
func (s *search) widen(best *choice, pass func(beam)) (proven bool) {
	for _, b := range beams() {
		s.pass++
		s.width, s.cuts = b.inner, 0
		if pass(b); s.stopped || s.cuts == 0 {
			break
		}
	}
	if s.stopped {
		// The unfinished pass may have improved some of the groups.
		if p := s.sketch(&s.root, best.move); p.cost < best.cost {
			best.plan = p
		}
	}
	return !s.stopped
}

// challenge tries the best guess again, and then the most promising others.
func (s *search) challenge(best *choice, width int) {
	if s.consider(best, best.move); s.stopped {
		return
	}
	holder, floor := best.move, s.ladder(&s.root)
	l := s.survey(&s.root, pool(width))
	l.addCandidates(best.cost + 1)
	if s.isCandidate(holder) {
		l.addOthers(best.cost)
	} else {
		l.addOthers(best.cost + 1)
	}
	options, cutoff := l.finish(width)
	for i := 0; i < len(options) && !s.stopped; i++ {
		m := s.table.move(options[i].lane)
		var covered []int
		if s.table.covered != nil {
			covered = s.table.covered[m.lane]
		}
		s.considerAll(best, m, covered, max(floor, options[i].bound))
	}
	if cutoff <= best.cost {
		s.cuts++
	}
}

// considerAll considers m, whose plans cost at least bound, and the words that
// it covers. They can at best equal it, but may win the tie.
func (s *search) considerAll(best *choice, m move, covered []int, bound cost) {
	limit := s.limit(best, m)
	if len(covered) > 0 {
		limit = max(limit, s.limit(best, move{covered[0], absent}))
	}
	if bound >= limit {
		return
	}
	p := s.try(&s.root, m, limit)
	if p.cost >= limit {
		return
	}
	if p.cost < s.limit(best, m) {
		*best = choice{m, p}
	}
	for _, word := range covered {
		if other := (move{word, absent}); s.precedes(other, best.move) {
			s.consider(best, other)
		}
	}
}

// consider makes m the best guess if it is better.
func (s *search) consider(best *choice, m move) {
	limit := s.limit(best, m)
	if p := s.try(&s.root, m, limit); p.cost < limit {
		*best = choice{m, p}
	}
}

// limit returns the cost that m must come in under to replace best.
func (s *search) limit(best *choice, m move) cost {
	if s.precedes(m, best.move) {
		return best.cost + 1
	}
	return best.cost
}

// precedes reports whether a wins a tie with b.
func (s *search) precedes(a, b move) bool {
	if s.isCandidate(a) != s.isCandidate(b) {
		return s.isCandidate(a)
	}
	return a.word < b.word
}

func (s *search) isCandidate(m move) bool { return m.lane != absent && int(m.lane) < len(s.weights) }

func (s *search) outlook(c choice, proven bool) Outlook[int] {
	lost := cost(c.lost)
	won := s.root.weight - lost
	o := Outlook[int]{Guess: c.word, WinChance: float64(won) / float64(s.root.weight), Proven: proven}
	if won > 0 {
		o.ExpectedGuesses = float64(c.cost-lost*(s.penalty+cost(s.root.turns))) / float64(won)
		o.WorstCase = int(c.depth)
	}
	return o
}

// maxAlternatives is the number of runners-up in advice.
const maxAlternatives = 2

// promising returns the guesses that look best at the root, then the candidates
// that do, then the heaviest candidates. It may repeat itself.
func (s *search) promising() []move {
	const few = maxAlternatives + 1
	var moves []move
	if !trivial(len(s.root.members), s.root.turns) {
		for _, others := range []bool{true, false} {
			l := s.survey(&s.root, pool(few))
			if l.addCandidates(unbounded); others {
				l.addOthers(unbounded)
			}
			options, _ := l.finish(few)
			for _, o := range options {
				if o.estimate != unbounded {
					moves = append(moves, s.table.move(o.lane))
				}
			}
		}
	}
	for _, c := range s.root.members[:min(few, len(s.root.members))] {
		moves = append(moves, s.table.move(c))
	}
	return moves
}

// alternatives picks from promising, so as to include a candidate.
func (s *search) alternatives(best move, promising []move) []int {
	var words []int
	candidate := false
	for _, m := range promising {
		last := len(words) == maxAlternatives-1
		if m.word == best.word || slices.Contains(words, m.word) || last && !candidate && !s.isCandidate(m) {
			continue
		}
		if words, candidate = append(words, m.word), candidate || s.isCandidate(m); last {
			break
		}
	}
	return words
}
