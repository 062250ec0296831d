package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/likeness-bot/likeness/internal/config"
	"github.com/likeness-bot/likeness/internal/lexicon"
)

// listFlags chooses the word lists for a command that plays Wordle.
type listFlags struct {
	Answers string `placeholder:"FILE" help:"The likely answers, all equally likely (or WORDLE_ANSWERS)."`
	Guesses string `placeholder:"FILE" help:"The accepted words (or WORDLE_GUESSES)."`
}

// load reads the lists that the flags name, or else the settings.
func (f listFlags) load(con console) (*lexicon.Lexicon, error) {
	answers, guesses, err := config.LoadLists(".", os.LookupEnv)
	if err != nil && (f.Answers == "" || f.Guesses == "") {
		return nil, err
	}
	words, err := lexicon.Load(cmp.Or(f.Answers, answers), cmp.Or(f.Guesses, guesses))
	if err != nil && f == (listFlags{}) {
		return nil, config.Error("check WORDLE_ANSWERS and WORDLE_GUESSES: " + err.Error())
	} else if err != nil {
		return nil, err
	}
	for _, note := range words.Notes {
		fmt.Fprintln(con.err, "bot:", note)
	}
	return words, nil
}

// showProgress shows a spinner on standard error, if that is a terminal, until
// stop is called.
func showProgress(con console, label string) (stop func()) {
	return showStatus(con, func() string { return label })
}

// showStatus is showProgress with a label that changes. It calls label from
// another goroutine.
func showStatus(con console, label func() string) (stop func()) {
	if file, ok := con.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return func() {}
	}
	done := make(chan struct{})
	var spinner sync.WaitGroup
	spinner.Go(func() { spin(con.err, label, done) })
	return sync.OnceFunc(func() {
		close(done)
		spinner.Wait()
	})
}

// spin redraws one line until done, and then wipes it. It uses no escape
// sequence, which an old Windows console would print.
func spin(out io.Writer, label func() string, done <-chan struct{}) {
	const frames = `|/-\`
	start, width := time.Now(), 0
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for frame := 0; ; frame++ {
		select {
		case <-done:
			fmt.Fprintf(out, "\r%*s\r", width, "")
			return
		case <-ticker.C:
		}
		line := fmt.Sprintf("%c %s (%s)", frames[frame%len(frames)], label(), time.Since(start).Truncate(time.Second))
		width = max(width, len(line))
		fmt.Fprintf(out, "\r%-*s", width, line)
	}
}
