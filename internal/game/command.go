package game

import (
	"errors"
	"strings"
	"time"

	"github.com/likeness-bot/likeness/internal/journal"
	"github.com/likeness-bot/likeness/internal/refusal"
)

// Command is what a player asked for, parsed. It is stored only as one of the
// choices of a [Question].
type Command struct {
	Verb Verb `json:"verb,omitempty"`
	// For, unless zero, is the board on which the player clicked. The command
	// is outdated if the session has moved on.
	For Mark `json:"for,omitzero"`
	// Form says that the player typed the command into a form.
	Form bool `json:"form,omitempty"`
	// Game is the game to resume.
	Game journal.GameID `json:"game,omitempty"`

	Hack     HackMove   `json:"hack,omitzero"`
	Wordle   WordleMove `json:"wordle,omitzero"`
	Settings Changes    `json:"settings,omitzero"`
	// Corrected stands for the move when the player took a proposed correction.
	Corrected *State `json:"corrected,omitempty"`
	// New starts a game, and Replace confirms doing so over someone else's.
	New     bool `json:"new,omitempty"`
	Replace bool `json:"replace,omitempty"`
}

// reading returns how a screen or a whole board was read, and the doubts about
// it. A question shows them, since no board will and its choices do not keep them.
func (c Command) reading() []string {
	var read []string
	doubts := c.Wordle.Doubts
	if screen := c.Hack.Screen; screen != nil {
		doubts = screen.Notes
		for _, word := range screen.Words {
			read = append(read, string(word))
		}
	} else if move := c.Wordle; move.Whole && len(move.Guesses) == len(move.Tiles) {
		for i, guess := range move.Guesses {
			read = append(read, Upper(guess)+" "+string(move.Tiles[i]))
		}
	}
	if len(read) == 0 {
		return doubts
	}
	return with(doubts, "I read: "+strings.Join(read, ", ")+".")
}

// Verb is the kind of a command.
type Verb string

// The verbs.
const (
	Play   Verb = ""
	Show   Verb = "show"
	Undo   Verb = "undo"
	Redo   Verb = "redo"
	End    Verb = "end"
	Resume Verb = "resume"
)

// Changes are the settings that a command gives.
type Changes struct {
	Hard     *bool `json:"hard,omitempty"`
	Hint     Hint  `json:"hint,omitempty"`
	Spoilers *bool `json:"spoilers,omitempty"`
}

func (c Changes) applyTo(s Settings) Settings {
	if c.Hard != nil {
		s.Hard = *c.Hard
	}
	if c.Hint != "" {
		s.Hint = c.Hint
	}
	if c.Spoilers != nil {
		s.Spoilers = *c.Spoilers
	}
	return s
}

// Request is a command, with who gave it, where and when.
type Request struct {
	Command
	Key      journal.Key
	Player   journal.PlayerID
	Received time.Time
}

// Note tells the players something about the command that the board does not
// show. Both parts are plain text.
type Note struct {
	Text string
	// Spoiler follows Text, and may give away a Wordle's words.
	Spoiler string
}

// Decision is the effect of a command. With no Event and nothing to Resume,
// the game stays as it is.
type Decision struct {
	Event *Event
	// New says that Event opens a game.
	New bool
	// Resume names an earlier game to go back to, with [Referee.Resume].
	Resume journal.GameID
	Notes  []Note
}

// Question is a refusal that comes with ways out. It is put to the player in
// private, so it may name words.
type Question struct {
	Lines   []string
	Choices []Choice
}

// Choice is one answer to a question.
type Choice struct {
	Label   string  `json:"label"`
	Command Command `json:"command"`
	// Private runs the command in the player's own session.
	Private bool `json:"private,omitempty"`
	// Edit opens the command's words in a form before it runs.
	Edit bool `json:"edit,omitempty"`
}

func (q *Question) Error() string { return strings.Join(q.Lines, "\n") }

// Unwrap makes a question a refusal.
func (q *Question) Unwrap() error { return refusal.Error(q.Error()) }

// ask adds a choice to a refusal. Any other error is returned as it is.
func ask(err error, choice Choice) error {
	if !refusal.Is(err) {
		return err
	}
	q, ok := errors.AsType[*Question](err)
	if !ok {
		q = &Question{Lines: []string{err.Error()}}
	}
	q.Choices = append(q.Choices, choice)
	return q
}

var (
	// ErrOutdated means that the board a player clicked on has moved on.
	ErrOutdated = errors.New("the board is outdated")
	// ErrNoWords means that a terminal's words are needed before anything else.
	ErrNoWords error = refusal.Error("No terminal is running here. Start one with its words, like /hack words:LOWER CREED JAMES.")
	// ErrNoGame means that there is no game to act on.
	ErrNoGame error = refusal.Error("There is no game here yet. Start one with /hack or /wordle.")
)
