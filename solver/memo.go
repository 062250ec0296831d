package solver

// record is what is known of a node.
type record struct {
	key uint64
	// best is the best plan found. Its cost is unbounded if there is none.
	best plan
	// floor is a lower bound on every plan. beamFloor bounds only the plans
	// that a beam of the given width can find.
	floor, beamFloor cost
	// hint is the lane with the lowest bound, or absent if it is not yet known.
	hint  int32
	width int32
}

// memo is a hash table of records that grows to a limit and then forgets.
type memo struct {
	records []record // in buckets; a power of two long
	used    int
	limit   int
}

const (
	bucketSize  = 4
	initialMemo = 256
)

func newMemo(limit int) memo {
	return memo{records: make([]record, min(initialMemo, limit)), limit: limit}
}

func (m *memo) bucket(key uint64) []record {
	return m.records[(key>>8*bucketSize)&uint64(len(m.records)-1):][:bucketSize]
}

// find returns the record for key, which must not be zero, adding it if need
// be. The pointer is good until the next call.
func (m *memo) find(key uint64) *record {
	bucket := m.bucket(key)
	cheapest := &bucket[0]
	for i := range bucket {
		r := &bucket[i]
		if r.key == key {
			return r
		}
		if r.key == 0 {
			m.used++
			cheapest = r
			break
		}
		if r.floor < cheapest.floor {
			cheapest = r // small nodes are soonest worked out again
		}
	}
	*cheapest = record{key: key, best: plan{cost: unbounded}, hint: absent}
	if 3*m.used > len(m.records) && len(m.records) < m.limit {
		m.grow()
		return m.find(key)
	}
	return cheapest
}

// grow loses nothing, because each new bucket draws on one old one.
func (m *memo) grow() {
	old := m.records
	m.records = make([]record, min(4*len(old), m.limit))
	for _, r := range old {
		if r.key == 0 {
			continue
		}
		free := m.bucket(r.key)
		for free[0].key != 0 {
			free = free[1:]
		}
		free[0] = r
	}
}

// scramble spreads the bits of x, as the last step of SplitMix64 does.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
