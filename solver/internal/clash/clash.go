// Package clash weighs, for many guesses at once, the candidates that a guess
// fails to tell from an earlier candidate. It is the search's inner loop.
package clash

import "math/bits"

const (
	// Width is the number of guesses in a block, which are weighed together.
	Width = 32
	// MaxCandidates is the most that one scan can hold.
	MaxCandidates = 512

	// strip is the number of candidates weighed between looks at the limit.
	strip = 4
	// A strip counts as stripSteps, and 2 more for each candidate before it,
	// which is about its time in cycles with AVX2.
	stripSteps = 28
)

// Scan walks a table of feedback, in which each candidate has a column with a
// byte for each guess, and stops at the guesses whose clashes weigh less than a
// limit. The zero Scan is ready for [Scan.Load].
type Scan struct {
	// Weight holds the clashes of the guesses that Next last reported.
	Weight [Width]int32
	// Steps grows with the work done, alike on every processor.
	Steps int64

	table   []byte
	guesses []uint64
	block   int
	count   int // of columns and weights, a multiple of strip
	columns [MaxCandidates]int32
	weights [MaxCandidates]int16
	//lint:ignore U1000 The assembly keeps the current block of each column here.
	seen [MaxCandidates][Width]byte
}

// Load sets the candidates: the offsets of their columns, and their weights.
// There must be at least one, and each must weigh less than 1<<14.
func (s *Scan) Load(table []byte, columns []int32, weights []int16) {
	s.table = table
	s.count = copy(s.columns[:], columns)
	copy(s.weights[:], weights)
	for ; s.count%strip != 0; s.count++ {
		s.columns[s.count], s.weights[s.count] = columns[0], 0
	}
}

// Start begins a walk over the guesses whose bits are set. Every column must
// have a byte for every bit, set or not.
func (s *Scan) Start(guesses []uint64) {
	for _, column := range s.columns[:s.count] {
		_ = s.table[column:][:64*len(guesses)] // the assembly checks nothing
	}
	s.guesses, s.block = guesses, 0
}

// Next finds the next block with clashes that weigh less than limit. It returns
// the block's first guess and a bit for each such guess, or no bits at the end.
func (s *Scan) Next(limit int32) (first int, found uint32) {
	found = s.next(limit)
	return (s.block - 1) * Width, found
}

func (s *Scan) nextPortable(limit int32) (found uint32) {
	var metBy [256]int32 // the last guess to give each feedback, plus one
	for ; found == 0 && s.block < 2*len(s.guesses); s.block++ {
		deepest := 0
		for live := uint32(s.guesses[s.block/2] >> (s.block % 2 * Width)); live != 0; live &= live - 1 {
			lane := bits.TrailingZeros32(live)
			weight, depth := s.weigh(s.block*Width+lane, limit, &metBy)
			s.Weight[lane], deepest = weight, max(deepest, depth)
			if weight < limit {
				found |= 1 << lane
			}
		}
		strips := int64(deepest / strip)
		s.Steps += strips * (stripSteps + strip*(strips-1))
	}
	return found
}

// weigh returns one guess's clashes among the first depth candidates, stopping
// at the end of the strip that reaches the limit.
func (s *Scan) weigh(guess int, limit int32, metBy *[256]int32) (weight int32, depth int) {
	row, stamp := s.table[guess:], int32(guess+1)
	for {
		weights := (*[strip]int16)(s.weights[depth:])
		for i, column := range (*[strip]int32)(s.columns[depth:]) {
			met := &metBy[row[column]]
			weight += int32(weights[i]) & (((*met ^ stamp) - 1) >> 31)
			*met = stamp
		}
		if depth += strip; weight >= limit || depth == s.count {
			return weight, depth
		}
	}
}
