package repair

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/likeness-bot/likeness/solver/wordle"
)

// WordleFix is a correction after which some word fits.
type WordleFix struct {
	Turn int          // index of the first changed row; of the last row if only Restore changes
	Rows []wordle.Row // the whole corrected board
	// Restore, if set, is a word to take off the position's rejected words.
	// The rows are then unchanged.
	Restore wordle.Word
	Label   string // at most 60 characters
	Why     string
}

// WordleReport says why no word fits a position, and what would.
type WordleReport struct {
	Conflict []int       // the fewest rows, by index, that cannot all hold
	Cause    string      // plain sentences that name those turns
	Fixes    []WordleFix // smallest and then likeliest first; at most four
}

const (
	oddsColoursConfused = 0.05 // green for yellow and yellow for green, in every row
	oddsWronglyRejected = 0.05
	// minChance stands in for the chance of a word that is only possible, where
	// the solver gives it less. It is about 1/200 of a classic answer's.
	minChance = 2e-6
)

// Wordle reports on a position that has no candidates. If it has some, the
// report is empty.
func Wordle(s *wordle.Solver, p wordle.Position) WordleReport {
	c := newWordleCase(s, p)
	report := WordleReport{Conflict: conflict(c.fits)}
	if report.Conflict == nil {
		return report
	}
	report.Cause = c.cause(report.Conflict)

	proposals, likely := c.rowFixes(1)
	// One slip "will not do" either when it leaves only words that are never answers.
	if !likely && len(proposals) < maxFixes {
		doubles, _ := c.rowFixes(2)
		proposals = append(proposals, doubles...)
	}
	if confused, ok := c.confusedColours(); ok {
		same := func(p proposal[WordleFix]) bool { return slices.Equal(p.fix.Rows, confused.fix.Rows) }
		proposals = append(slices.DeleteFunc(proposals, same), confused)
	}
	report.Fixes = shortlist(append(proposals, c.restorations()...))
	return report
}

// wordleSuspect is a word that may be the secret, and the rows that it misses.
type wordleSuspect struct {
	wordle.Candidate
	missed []int
}

type wordleCase struct {
	rows     []wordle.Row
	words    []wordle.Candidate // all but the rejected
	suspects []wordleSuspect    // those that miss no more rows than can be mended
	rejected []wordle.Candidate // those that fit every row
	fits     []big.Int
	menders  []rowMender
}

func newWordleCase(s *wordle.Solver, p wordle.Position) *wordleCase {
	c := &wordleCase{rows: p.Rows, fits: make([]big.Int, len(p.Rows))}
	dictionary := s.Candidates(wordle.Position{})
	for i := range p.Rows {
		c.menders = append(c.menders, newRowMender(p.Rows, i, dictionary))
	}
	var missed []int
	for _, word := range dictionary {
		word.Chance = max(word.Chance, minChance)
		if slices.Contains(p.Rejected, word.Word) {
			if fitsRows(p.Rows, word.Word) {
				c.rejected = append(c.rejected, word)
			}
			continue
		}
		missed = missed[:0]
		for i, row := range p.Rows {
			if wordle.Score(row.Guess, word.Word) == row.Tiles {
				c.fits[i].SetBit(&c.fits[i], len(c.words), 1)
			} else {
				missed = append(missed, i)
			}
		}
		c.words = append(c.words, word)
		if len(missed) <= maxSlips {
			c.suspects = append(c.suspects, wordleSuspect{word, slices.Clone(missed)})
		}
	}
	return c
}

func fitsRows(rows []wordle.Row, secret wordle.Word) bool {
	return !slices.ContainsFunc(rows, func(r wordle.Row) bool { return wordle.Score(r.Guess, secret) != r.Tiles })
}

// rowFixes returns the best corrections of so many slips, and whether any of
// that size leaves a likely answer.
func (c *wordleCase) rowFixes(slips int) (proposals []proposal[WordleFix], likely bool) {
	t := newTally[wordle.Row](slips)
	for _, suspect := range c.suspects {
		mend := func(i int) []*edit[wordle.Row] { return c.menders[i].mend(suspect.Word) }
		if t.explain(suspect.Chance, suspect.missed, mend) && suspect.Likely {
			likely = true
		}
	}
	return best(t, c.describe), likely
}

func (c *wordleCase) describe(e edits[wordle.Row]) WordleFix {
	var changes []string
	for _, edit := range e.all() {
		changes = append(changes, fmt.Sprintf("turn %d was %s %s", edit.index+1, capitals(edit.to.Guess), edit.to.Tiles))
	}
	return WordleFix{Turn: e[0].index, Rows: e.apply(c.rows), Label: label(capitalise(strings.Join(changes, ", "))), Why: e.why()}
}

// confusedColours swaps green and yellow throughout. Where that changes only one
// row, the row's own slips have covered it.
func (c *wordleCase) confusedColours() (proposal[WordleFix], bool) {
	rows := slices.Clone(c.rows)
	var changed []int
	for i, row := range c.rows {
		rows[i].Tiles = swapColours(row.Tiles)
		if rows[i].Tiles.Won() && i < len(rows)-1 {
			return proposal[WordleFix]{}, false
		}
		if rows[i] != row {
			changed = append(changed, i)
		}
	}
	if len(changed) < 2 {
		return proposal[WordleFix]{}, false
	}
	chance := 0.0
	for _, word := range c.words {
		if fitsRows(rows, word.Word) {
			chance += word.Chance
		}
	}
	fix := WordleFix{Turn: changed[0], Rows: rows, Label: "Swap green and yellow in every turn", Why: colourMeanings}
	return proposal[WordleFix]{fix, 1, oddsColoursConfused * chance}, chance > 0
}

func (c *wordleCase) restorations() []proposal[WordleFix] {
	var proposals []proposal[WordleFix]
	for _, word := range c.rejected {
		proposals = append(proposals, proposal[WordleFix]{WordleFix{
			Turn:    len(c.rows) - 1,
			Rows:    slices.Clone(c.rows),
			Restore: word.Word,
			Label:   "Allow " + capitals(word.Word) + " again",
			Why:     capitals(word.Word) + " fits every turn, and may have been marked as not accepted by mistake.",
		}, 1, oddsWronglyRejected * word.Chance})
	}
	return proposals
}

func capitals(word wordle.Word) string { return strings.ToUpper(string(word)) }
