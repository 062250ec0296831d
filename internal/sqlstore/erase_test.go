package sqlstore

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/likeness-bot/likeness/internal/journal"
)

func TestForget(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		anns, bobs := journal.Key{Channel: "c", Owner: "ann", Kind: journal.Hack}, journal.Key{Channel: "c", Owner: "bob", Kind: journal.Hack}
		byAnn, byBob, bobAlone := entry(1, "a", "ann", day(0)), entry(2, "a", "bob", day(0)), entry(1, "b", "bob", day(0))
		play(t, s, shared("c"), byAnn, byBob)
		play(t, s, anns, entry(1, "p", "ann", day(0)), entry(2, "q", "ann", day(0)))
		play(t, s, bobs, bobAlone)
		for _, player := range []journal.PlayerID{"ann", "bob"} {
			must(t, s.SaveOffer(t.Context(), journal.Offer{Interaction: "i", Channel: "c", Player: player, At: day(0)}))
		}

		if s.Forget(t.Context(), "") == nil {
			t.Error("forgot the empty ID, which owns every shared game")
		}
		must(t, s.Forget(t.Context(), "ann"))

		byAnn.Player = ""
		wantRunning(t, s, shared("c"), byAnn, byBob)
		wantRunning(t, s, bobs, bobAlone)
		wantEqual(t, count(t, s, "games WHERE owner = 'ann'")+count(t, s, "entries WHERE 'ann' IN (owner, player)"), 0)
		for _, table := range []string{"seats", "offers"} {
			wantEqual(t, count(t, s, table+" WHERE player = 'ann'"), 0)
			wantEqual(t, count(t, s, table), 1)
		}
		late := entry(3, "q", "ann", day(0))
		wantError(t, s.Append(t.Context(), anns, late, seatFor(anns, late)), journal.ErrConflict)
	})
}

func TestExpireDeletesWholeIdleGames(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		begun, resumed := entry(1, "kept", "ann", day(0)), entry(3, "kept", "ann", day(10))
		play(t, s, shared("c"), begun, entry(2, "idle", "bob", day(1)), resumed)
		play(t, s, shared("d"), entry(1, "idle", "bob", day(0)), entry(2, "idle", "bob", day(9)))
		must(t, s.SaveOffer(t.Context(), journal.Offer{Interaction: "new", Channel: "c", Player: "ann", At: day(10)}))
		execute(t, s, fmt.Sprintf(`INSERT INTO offers
			WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
			SELECT 'bob', 'c', CAST(n AS TEXT), 0, '' FROM numbers`, expiryBatch))

		must(t, s.Expire(t.Context(), day(10)))

		wantRunning(t, s, shared("c"), begun, resumed)
		wantRunning(t, s, shared("d"))
		for table, want := range map[string]int{"games": 1, "entries": 2, "seats": 1, "offers": 1} {
			wantEqual(t, count(t, s, table), want)
		}
	})
}

// The records are many and interleaved so that pages split and merge, which
// moves them about.
func TestForgottenIDsLeaveTheFile(t *testing.T) {
	const players, turns = 10, 400
	path := fileURL(t)
	s := open(t, path)
	execute(t, s, `PRAGMA synchronous = OFF`)
	random := rand.New(rand.NewPCG(1, 2))
	var ids []journal.PlayerID
	for range players {
		ids = append(ids, journal.PlayerID(fmt.Sprint(1e18+random.Int64N(1e18))))
	}
	last := map[journal.Key]int64{}
	for turn := range turns {
		key, player := shared(journal.ChannelID(fmt.Sprint(random.IntN(30)))), ids[turn%players]
		if random.IntN(2) == 0 {
			key.Owner = player
		}
		last[key]++
		play(t, s, key, entry(last[key], "a", player, day(0)))
	}
	for _, id := range ids {
		if !filesHold(t, path, id) {
			t.Fatalf("cannot find %s even before it is forgotten", id)
		}
		must(t, s.Forget(t.Context(), id))
		if filesHold(t, path, id) {
			t.Errorf("%s is still on the disk", id)
		}
	}
}

func filesHold(t *testing.T, path string, id journal.PlayerID) bool {
	t.Helper()
	files, err := filepath.Glob(path + "*")
	must(t, err)
	for _, file := range files {
		if file == path+"-shm" { // holds only page numbers, and Windows locks it
			continue
		}
		content, err := os.ReadFile(file)
		must(t, err)
		if bytes.Contains(content, []byte(id)) {
			return true
		}
	}
	return false
}
