package sessions_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/likeness-bot/likeness/internal/game"
	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/lexicon"
	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/internal/sqlstore"
	"github.com/likeness-bot/likeness/internal/view"
	"github.com/likeness-bot/likeness/sessions"
	"github.com/likeness-bot/likeness/solver"
	"github.com/likeness-bot/likeness/solver/hack"
	"github.com/likeness-bot/likeness/solver/wordle"
)

// TestMain fixes rapid's seed; -rapid.seed=0 explores.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// quick searches with the least budget: these tests are about the log.
type quick struct{}

func (quick) Search(_ context.Context, search func(solver.Budget) error) error { return search(1) }

func open(t *testing.T, path string) *sqlstore.Store {
	store, err := sqlstore.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return store
}

var board = []hack.Word{"LOWER", "TOWER", "POWER", "CREED", "BREED", "JAMES", "NAMES"}

// Each player writes through a manager of their own, as through a replica, and
// every interaction is delivered to two of them.
func TestReplicasLoseAndDoubleNothing(t *testing.T) {
	const players, each = 4, 5
	store := open(t, filepath.Join(t.TempDir(), "race.db"))
	key := journal.Key{Channel: "1", Kind: journal.Hack}
	// Turns an hour apart are not taken for one turn that was reported twice.
	start := time.Unix(1_800_000_000, 0)
	play := func(id, player int, move game.HackMove) {
		m := sessions.New(store, game.Referee{Searcher: quick{}}, func() time.Time { return start })
		caller := game.Caller{
			Interaction: journal.InteractionID(fmt.Sprint(id)), Channel: key.Channel,
			Player: journal.PlayerID(fmt.Sprint(player)), Received: start.Add(time.Hour),
		}
		if _, err := m.Play(t.Context(), caller, key, game.Command{Hack: move}); err != nil {
			t.Error(err)
		}
	}
	play(0, 0, game.HackMove{Screen: &game.Screen{Words: board}, Attempts: new(50)})

	var all sync.WaitGroup
	for twin := range 2 * players {
		all.Go(func() {
			for i := range each {
				play(1+twin/2*each+i, twin/2, game.HackMove{Tries: []game.Try{{Word: "LOWER", Likeness: new(4)}}})
			}
		})
	}
	all.Wait()

	g, err := sessions.New(store, game.Referee{}, nil).Game(t.Context(), key, "")
	if err != nil {
		t.Fatal(err)
	}
	if g.TurnCount() != players*each || g.Hack.Attempts != 50-players*each {
		t.Errorf("%d turns and %d attempts left after %d interactions", g.TurnCount(), g.Hack.Attempts, players*each)
	}
}

func sometimes[T any](t *rapid.T, values ...T) (value T) {
	if rapid.IntRange(0, 3).Draw(t, "given") == 0 {
		value = rapid.SampledFrom(values).Draw(t, "value")
	}
	return value
}

func anyHackMove(t *rapid.T) game.HackMove {
	some := func() []hack.Word {
		return rapid.SliceOfNDistinct(rapid.SampledFrom(board), 1, len(board), rapid.ID).Draw(t, "words")
	}
	word := func() []hack.Word {
		return []hack.Word{rapid.SampledFrom(append([]hack.Word{"ZEBRA", "CAT"}, board...)).Draw(t, "word")}
	}
	try := game.Try{Word: sometimes(t, board...), Likeness: rapid.SampledFrom([]*int{nil, new(0), new(1), new(4), new(5)}).Draw(t, "likeness"), Won: sometimes(t, new(true), new(false))}
	move := game.HackMove{
		Rule:     sometimes(t, hack.ByPosition, hack.ByLetters),
		Screen:   sometimes(t, &game.Screen{Words: board}, &game.Screen{Words: some(), Whole: true, Attempts: sometimes(t, new(0), new(2)), Tries: sometimes(t, []hack.Try{{Word: "CREED", Likeness: 1}})}),
		Add:      sometimes(t, word()),
		Duds:     sometimes(t, word()),
		Attempts: sometimes(t, new(0), new(1), new(4)),
	}
	if move.Screen != nil {
		move.Respell = sometimes(t, move.Screen.Words)
	}
	if try != (game.Try{}) {
		move.Tries = []game.Try{try}
	}
	return move
}

func anyWordleMove(t *rapid.T) game.WordleMove {
	words := []wordle.Word{"stare", "least", "feast", "beast", "qqqqz"}
	move := game.WordleMove{Whole: sometimes(t, true), Rewrite: sometimes(t, true, false), Puzzle: sometimes(t, 1, 2), Rejected: sometimes(t, words[1:2], words[2:3])}
	for _, guess := range rapid.SliceOfN(rapid.SampledFrom(words), 0, 3).Draw(t, "guesses") {
		if !sometimes(t, true) {
			move.Guesses = append(move.Guesses, guess)
		}
		if !sometimes(t, true, false) {
			move.Tiles = append(move.Tiles, wordle.Score(guess, rapid.SampledFrom(words[1:3]).Draw(t, "secret")))
		}
	}
	return move
}

// Whatever players send, in whatever order: there is no fault, a refusal changes
// nothing, some word always fits, a live game has advice, and undo and redo
// retrace a move.
func TestAnyCommands(t *testing.T) {
	store := open(t, ":memory:")
	list := filepath.Join(t.TempDir(), "words.txt")
	if err := os.WriteFile(list, []byte("stare least feast beast yeast leash toast coast"), 0o600); err != nil {
		t.Fatal(err)
	}
	words, err := lexicon.Load(list, list)
	if err != nil {
		t.Fatal(err)
	}
	now, sent := time.Unix(1_800_000_000, 0), 0
	m := sessions.New(store, game.Referee{Solver: words.Solver, Searcher: quick{}}, func() time.Time { return now })

	rapid.Check(t, func(t *rapid.T) {
		sent++
		key := journal.Key{Channel: journal.ChannelID(fmt.Sprint(sent)), Kind: rapid.SampledFrom([]journal.Kind{journal.Hack, journal.Wordle}).Draw(t, "kind")}
		g := &game.Game{}
		var play func(game.Command)
		play = func(cmd game.Command) {
			sent++
			now = now.Add(sometimes(t, time.Minute, time.Hour, 7*time.Hour))
			caller := game.Caller{Interaction: journal.InteractionID(fmt.Sprint(sent)), Channel: key.Channel, Player: "a" + sometimes[journal.PlayerID](t, "b"), Received: now}
			outcome, err := m.Play(t.Context(), caller, key, cmd)
			if err == nil {
				g = outcome.Game
				checkSound(t, words, key.Kind, g)
				return
			}
			if !refusal.Is(err) {
				t.Fatalf("%+v: %v", cmd, err)
			}
			if stored, _ := m.Game(t.Context(), key, ""); stored.Mark != g.Mark {
				t.Fatalf("the refusal %q changed the game", err)
			}
			if q, ok := errors.AsType[*game.Question](err); ok && len(q.Choices) > 0 {
				choice, _, err := m.Choice(t.Context(), &caller, caller.Interaction, rapid.IntRange(0, len(q.Choices)-1).Draw(t, "choice"))
				if err != nil {
					t.Fatal(err)
				}
				if !choice.Edit {
					play(choice.Command)
				}
			}
		}

		for range rapid.IntRange(1, 8).Draw(t, "commands") {
			before := g
			cmd := game.Command{For: sometimes(t, g.Mark), Verb: sometimes(t, game.Undo, game.Redo, game.End, game.Show)}
			if key.Kind == journal.Hack {
				cmd.Hack = anyHackMove(t)
			} else {
				cmd.Wordle, cmd.New = anyWordleMove(t), sometimes(t, true, false)
				cmd.Settings = game.Changes{Hard: sometimes(t, new(true), new(false)), Hint: sometimes(t, game.HintWord, game.HintCount)}
			}
			play(cmd)
			if after := g; cmd.Verb == game.Play && after.Mark.Game == before.Mark.Game && after.TurnCount() > before.TurnCount() && after.Settings == before.Settings {
				if play(game.Command{Verb: game.Undo}); !sameGame(g, before) {
					t.Fatalf("undo gave %+v, want %+v", g.State, before.State)
				}
				if play(game.Command{Verb: game.Redo}); !sameGame(g, after) {
					t.Fatalf("redo gave %+v, want %+v", g.State, after.State)
				}
			}
		}
	})
}

func sameGame(a, b *game.Game) bool { return reflect.DeepEqual(a.State, b.State) }

func checkSound(t *rapid.T, words *lexicon.Lexicon, kind journal.Kind, g *game.Game) {
	var fitting int
	var advised bool
	var text fmt.Stringer
	if kind == journal.Hack {
		fitting, advised = len(g.Board().Candidates()), slices.Contains(g.Hack.OnScreen(), g.Hack.Advice.Guess)
		text = view.Hack{Game: g}
	} else {
		candidates := game.Candidates(words.Solver, g.Position())
		fitting, advised = len(candidates), g.Wordle.Advice.Guess != "" && g.Position().Allows(g.Wordle.Advice.Guess)
		text = view.Wordle{Game: g, Candidates: candidates}
	}
	if shown := text.String(); (kind == journal.Wordle || !g.Blank()) && (fitting == 0 || !g.Over() && !advised) {
		t.Fatalf("no candidate or no advice:\n%s\n%+v", shown, g.State)
	}
}
