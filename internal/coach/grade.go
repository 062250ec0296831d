package coach

import "math"

// Grade is the review of one turn. Words are in their game's own case.
type Grade struct {
	Guess string
	Best  string // Guess itself, if nothing better was found
	// Before and After count the candidates. In hack, all of them are likely.
	Before, After             int
	LikelyBefore, LikelyAfter int
	// Skill compares the guess with the best, and Luck its feedback with the
	// others that it could have had. Both run from 0 to 100.
	Skill, Luck int
	// Proven means that the searches finished, so Best and Skill are exact.
	Proven bool
}

// outlook is either game's outlook for a guess.
type outlook struct {
	guess         string
	win, expected float64
	proven        bool
}

// cost orders outlooks as the solver does: a loss outweighs any saving in guesses.
func (o outlook) cost() float64 {
	const lossPenalty = 1000
	return o.expected + lossPenalty*(1-o.win)
}

// asGoodAs allows for rounding between two searches of equal result.
func (o outlook) asGoodAs(other outlook) bool {
	const tolerance = 1e-9
	return o.cost() <= other.cost()+tolerance
}

// judge sets Best, Skill and Proven. A guess that is proven worse never rounds
// up to 100, but an unfinished search cannot vouch for so small a gap.
func (g *Grade) judge(played, best outlook) {
	score, proven := skill(played, best), best.proven && played.proven
	switch {
	case played.asGoodAs(best):
		g.Best, g.Skill, g.Proven = g.Guess, 100, best.proven
	case score == 100 && !proven:
		g.Best, g.Skill, g.Proven = g.Guess, 100, false
	default:
		g.Best, g.Skill, g.Proven = best.guess, min(score, 99), proven
	}
}

// skill is the share of the best winning chance that was kept, times the share
// of the turn that was not wasted. A guess that shows nothing adds one whole
// guess to the game, so it scores 0.
func skill(played, best outlook) int {
	kept := 1.0
	if best.win > 0 {
		kept = min(played.win/best.win, 1)
	}
	wasted := min(max(played.expected-best.expected, 0), 1)
	return int(math.Round(100 * kept * (1 - wasted)))
}

// outcome is one feedback that a guess can get.
type outcome struct {
	chance      float64
	all, likely int // candidates left
	won         bool
}

// left ranks outcomes: the fewer, the luckier.
func (o outcome) left() int {
	switch {
	case o.won:
		return 0
	case o.likely > 0:
		return o.likely
	}
	return o.all
}

// luck is the chance of a worse outcome than the one got, plus half that of an
// equal one. Its mean is 50, whatever the guess.
func luck[Feedback comparable](outcomes map[Feedback]outcome, got Feedback) int {
	// Whole numbers add up alike in any order, which a map does not fix.
	const scale = 1 << 40
	var halves, total int64
	for _, o := range outcomes {
		weight := int64(o.chance * scale)
		total += 2 * weight
		if left := outcomes[got].left(); o.left() > left {
			halves += 2 * weight
		} else if o.left() == left {
			halves += weight
		}
	}
	return int(math.Round(100 * float64(halves) / float64(max(total, 1))))
}
