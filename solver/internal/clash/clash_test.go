package clash

import (
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// sample is a random table, with some of its columns and guesses chosen.
type sample struct {
	table   []byte
	columns []int32
	weights []int16
	guesses []uint64
}

func randomSample(rng *rand.Rand, candidates, words, kinds int) sample {
	s := sample{table: make([]byte, candidates*words*64), guesses: make([]uint64, words)}
	for i := range s.table {
		s.table[i] = byte(-rng.IntN(kinds))
	}
	for _, column := range rng.Perm(candidates) {
		s.columns = append(s.columns, int32(column*words*64))
		s.weights = append(s.weights, int16(1+rng.IntN(4096)))
	}
	for i := range s.guesses {
		s.guesses[i] = rng.Uint64() >> rng.IntN(70)
	}
	return s
}

func (s sample) clashes(guess int) (weight int32) {
	var met [256]bool
	for i, column := range s.columns {
		feedback := s.table[int(column)+guess]
		if met[feedback] {
			weight += int32(s.weights[i])
		}
		met[feedback] = true
	}
	return weight
}

func (s sample) walk(next func(*Scan, int32) uint32, limit int32) (map[int]int32, int64) {
	var scan Scan
	scan.Load(s.table, s.columns, s.weights)
	scan.Start(s.guesses)
	weights := map[int]int32{}
	for found := next(&scan, limit); found != 0; found = next(&scan, limit) {
		for ; found != 0; found &= found - 1 {
			lane := bits.TrailingZeros32(found)
			weights[(scan.block-1)*Width+lane] = scan.Weight[lane]
		}
	}
	return weights, scan.Steps
}

func TestBothScansAgreeWithTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		candidates := 1 + rng.IntN(40)
		if round < 3 {
			candidates = MaxCandidates - round
		}
		s := randomSample(rng, candidates, 1+rng.IntN(3), 1+rng.IntN(256))
		limit := s.clashes(0) + rng.Int32N(2)
		want := map[int]int32{}
		for guess := range 64 * len(s.guesses) {
			if weight := s.clashes(guess); s.guesses[guess/64]>>(guess%64)&1 == 1 && weight < limit {
				want[guess] = weight
			}
		}
		native, nativeSteps := s.walk((*Scan).next, limit)
		portable, portableSteps := s.walk((*Scan).nextPortable, limit)
		if !maps.Equal(native, want) || !maps.Equal(portable, want) {
			t.Fatalf("round %d: native %v, portable %v, want %v", round, native, portable, want)
		}
		if nativeSteps != portableSteps {
			t.Fatalf("round %d: %d native steps but %d portable ones, so advice would differ by processor", round, nativeSteps, portableSteps)
		}
	}
}

func TestStartRefusesAShortTable(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("the scan would read past the table")
		}
	}()
	var scan Scan
	scan.Load(make([]byte, 128), []int32{0, 64}, []int16{1, 1})
	scan.Start(make([]uint64, 2))
}

// BenchmarkScan weighs 12,992 guesses in full, with no early exit.
func BenchmarkScan(b *testing.B) {
	for _, candidates := range []int{8, 32, 128} {
		b.Run(fmt.Sprint(candidates), func(b *testing.B) {
			s := randomSample(rand.New(rand.NewPCG(1, 2)), candidates, 203, 150)
			for i := range s.guesses {
				s.guesses[i] = ^uint64(0)
			}
			var scan Scan
			scan.Load(s.table, s.columns, s.weights)
			for b.Loop() {
				scan.Start(s.guesses)
				for found := uint32(1); found != 0; {
					_, found = scan.Next(1 << 30)
				}
			}
		})
	}
}
