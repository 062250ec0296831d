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
	return startSpinner(con, func() string { return label }).stop
}

// spinner keeps one line of a terminal up to date. Elsewhere it writes nothing.
type spinner struct {
	mu    sync.Mutex
	out   io.Writer
	width int // of the line on show
	stop  func()
}

// startSpinner calls label from another goroutine.
func startSpinner(con console, label func() string) *spinner {
	s := &spinner{out: con.err, stop: func() {}}
	if file, ok := con.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return s
	}
	done := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() { s.spin(label, done) })
	s.stop = sync.OnceFunc(func() {
		close(done)
		running.Wait()
		s.aside(func() {})
	})
	return s
}

func (s *spinner) spin(label func() string, done <-chan struct{}) {
	const frames = `|/-\`
	start := time.Now()
	ticker := time.NewTicker(100 * time.Millisecond)
	defer ticker.Stop()
	for frame := 0; ; frame++ {
		select {
		case <-done:
			return
		case <-ticker.C:
		}
		line := fmt.Sprintf("%c %s (%s)", frames[frame%len(frames)], label(), time.Since(start).Truncate(time.Second))
		s.mu.Lock()
		s.width = max(s.width, len(line))
		fmt.Fprintf(s.out, "\r%-*s", s.width, line)
		s.mu.Unlock()
	}
}

// aside wipes the spinner's line so that write can use the terminal.
func (s *spinner) aside(write func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.width > 0 {
		fmt.Fprintf(s.out, "\r%*s\r", s.width, "")
		s.width = 0
	}
	write()
}
