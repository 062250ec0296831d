// Package repair explains why no word fits a game, and finds the smallest
// corrections that would make one fit.
//
// It asks of every word, "what must have gone wrong if this is the secret?" A
// correction's likelihood is the odds of its slips times the chance of all the
// secrets that it explains. The odds are estimates, and only their ratios matter.
//
// Reports name words, so they are for the player's eyes only.
package repair

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/likeness-bot/likeness/internal/phrase"
)

const (
	maxFixes = 4
	maxLabel = 60
	// maxSlips is the most that a correction may assume. With three, nearly any
	// board can be made to fit, and a new game is the likelier explanation.
	maxSlips = 2
	// ageDiscount applies for each later turn: the player has seen an earlier
	// turn shown back, and has not objected.
	ageDiscount = 0.8
)

func discount(turn, turns int) float64 { return math.Pow(ageDiscount, float64(turns-1-turn)) }

// proposal is a correction and what it is ranked by.
type proposal[Fix any] struct {
	fix        Fix
	slips      int
	likelihood float64
}

// rank puts the fewest slips first, and then the likeliest. Ties keep their order.
func rank[Fix any](proposals []proposal[Fix]) {
	slices.SortStableFunc(proposals, func(a, b proposal[Fix]) int {
		return cmp.Or(cmp.Compare(a.slips, b.slips), cmp.Compare(b.likelihood, a.likelihood))
	})
}

// shortlist ranks proposals, and drops those too unlikely beside the first to be
// worth a button.
func shortlist[Fix any](proposals []proposal[Fix]) []Fix {
	const negligible = 1.0 / 500
	rank(proposals)
	var fixes []Fix
	for _, p := range proposals {
		if len(fixes) < maxFixes && p.likelihood >= negligible*proposals[0].likelihood {
			fixes = append(fixes, p.fix)
		}
	}
	return fixes
}

// edit changes one turn, which is a row or a try.
type edit[Turn any] struct {
	index int
	to    Turn
	slips int
	odds  float64
	why   string
}

// edits is one edit, or two in the order of their turns.
type edits[Turn any] [maxSlips]*edit[Turn]

func (e edits[Turn]) all() []*edit[Turn] {
	if e[1] == nil {
		return e[:1]
	}
	return e[:]
}

func (e edits[Turn]) apply(turns []Turn) []Turn {
	turns = slices.Clone(turns)
	for _, edit := range e.all() {
		turns[edit.index] = edit.to
	}
	return turns
}

func (e edits[Turn]) why() string {
	if e[1] == nil || e[0].why == e[1].why {
		return e[0].why
	}
	return e[0].why + " " + e[1].why
}

// tally adds up, for the corrections of one size, the secrets that each explains.
type tally[Turn any] struct {
	slips     int
	places    map[edits[Turn]]int
	proposals []proposal[edits[Turn]]
}

func newTally[Turn any](slips int) *tally[Turn] {
	return &tally[Turn]{slips: slips, places: map[edits[Turn]]int{}}
}

// explain counts a secret towards each way of mending the turns that it misses,
// and reports whether there is one.
func (t *tally[Turn]) explain(chance float64, missed []int, mend func(index int) []*edit[Turn]) (explained bool) {
	if len(missed) == 0 || len(missed) > t.slips {
		return false
	}
	var seconds []*edit[Turn]
	if len(missed) == 2 {
		seconds = mend(missed[1])
	}
	for _, first := range mend(missed[0]) {
		if len(missed) == 1 && first.slips == t.slips {
			t.add(edits[Turn]{first}, chance*first.odds)
			explained = true
		}
		for _, second := range seconds {
			if first.slips+second.slips == t.slips {
				t.add(edits[Turn]{first, second}, chance*first.odds*second.odds)
				explained = true
			}
		}
	}
	return explained
}

func (t *tally[Turn]) add(e edits[Turn], likelihood float64) {
	place, seen := t.places[e]
	if !seen {
		place, t.places[e] = len(t.proposals), len(t.proposals)
		t.proposals = append(t.proposals, proposal[edits[Turn]]{fix: e, slips: t.slips})
	}
	t.proposals[place].likelihood += likelihood
}

// best returns the likeliest few corrections, each described as a Fix.
func best[Turn, Fix any](t *tally[Turn], describe func(edits[Turn]) Fix) []proposal[Fix] {
	rank(t.proposals)
	var described []proposal[Fix]
	for _, p := range t.proposals[:min(len(t.proposals), maxFixes)] {
		described = append(described, proposal[Fix]{describe(p.fix), p.slips, p.likelihood})
	}
	return described
}

// conflict returns the fewest turns that no secret fits together, and of those
// the latest. fits[i] has a bit for each secret that fits turn i. Past ten turns
// the set is only one from which no turn can be left out.
func conflict(fits []big.Int) []int {
	const exhaustive = 10
	var common big.Int
	clash := func(turns []int) bool {
		common.SetInt64(-1)
		for _, i := range turns {
			common.And(&common, &fits[i])
		}
		return common.Sign() == 0
	}
	var smallest []int
	for i := range fits {
		smallest = append(smallest, i)
	}
	if !clash(smallest) {
		return nil
	}
	if len(fits) > exhaustive {
		for i := range fits {
			if without := slices.DeleteFunc(slices.Clone(smallest), func(j int) bool { return j == i }); clash(without) {
				smallest = without
			}
		}
		return smallest
	}
	for set := uint(1)<<len(fits) - 1; set > 0; set-- {
		if bits.OnesCount(set) >= len(smallest) {
			continue
		}
		var turns []int
		for rest := set; rest != 0; rest &= rest - 1 {
			turns = append(turns, bits.TrailingZeros(rest))
		}
		if clash(turns) {
			smallest = turns
		}
	}
	return smallest
}

// nameTurns gives "turn 2" or "turns 1, 2 and 4".
func nameTurns(indexes []int) string {
	numbers := make([]string, len(indexes))
	for i, index := range indexes {
		numbers[i] = strconv.Itoa(index + 1)
	}
	if len(numbers) == 1 {
		return "turn " + numbers[0]
	}
	return "turns " + phrase.And(numbers)
}

// capitalise needs a sentence that starts with an ASCII letter.
func capitalise(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// label cuts text to what a button can bear.
func label(text string) string {
	if utf8.RuneCountInString(text) <= maxLabel {
		return text
	}
	return string([]rune(text)[:maxLabel-1]) + "…"
}
