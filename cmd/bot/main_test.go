package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this test binary on PATH as "bot", where it runs main.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"bot": main})
}

// TestScripts runs the files in testdata/script. Besides testscript's own
// commands they may use `exits N bot ...`, which checks the exit status.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, offline, quickExit, "LIKENESS_CORPUS="+os.Getenv("LIKENESS_CORPUS"))
			return nil
		},
	})
}

func TestInterruptIsSaidPlainly(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	for _, args := range [][]string{
		{"wordle", "--exact", "fuzzy", "bbbbb"},
		{"watch", "--exact", "--opener", "fuzzy"},
	} {
		if err := run(ctx, args, console{out: io.Discard, err: io.Discard}); !errors.Is(err, errInterrupted) {
			t.Errorf("bot %v: got %v, want %v", args, err, errInterrupted)
		}
	}
}

const (
	// offline keeps a command that has a token from reaching Discord: nothing can listen on port 0.
	offline = "DISCORD_API_URL=http://127.0.0.1:0"
	// quickExit stops the race detector from sleeping for a second as each command exits.
	quickExit = "GORACE=atexit_sleep_ms=0"
)

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits status program [args...]")
	}
	err := ts.Exec(args[1], args[2:]...)
	if got := strconv.Itoa(statusOf(err)); got != args[0] {
		ts.Fatalf("exit status %s, want %s (%v)", got, args[0], err)
	}
}

// statusOf returns the exit status behind a command's error, or -1 if there is none.
func statusOf(err error) int {
	if err == nil {
		return 0
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	return -1
}
