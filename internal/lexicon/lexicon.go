// Package lexicon makes a Wordle solver from the built-in word lists, a user's
// own, or one of each.
package lexicon

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/likeness-bot/likeness/internal/refusal"
	"github.com/likeness-bot/likeness/solver/wordle"
	"github.com/likeness-bot/likeness/wordlists"
)

// Lexicon is a solver and what there is to say about its words.
type Lexicon struct {
	*wordle.Solver
	// Notes tells of whatever was skipped in a user's files.
	Notes []string
}

// Load reads the likely answers and the accepted words from the named files.
// An empty name keeps the built-in list. A file that cannot be used is a refusal.
func Load(answersFile, guessesFile string) (*Lexicon, error) {
	l := new(Lexicon)
	answers, err := l.read(answersFile)
	if err != nil {
		return nil, err
	}
	guesses, err := l.read(guessesFile)
	if err != nil {
		return nil, err
	}
	l.Notes = slices.Compact(l.Notes) // one file may be both lists
	d := dictionary(answers, guesses)
	if answers == nil && guesses == nil {
		openers, err := readOpeners()
		if err != nil {
			return nil, err
		}
		d.Opener, d.HardOpener = openers.Normal, openers.Hard
	}
	if l.Solver, err = wordle.New(d); err != nil {
		return nil, fmt.Errorf("loading the word lists: %w", err)
	}
	return l, nil
}

// Masked reports whether w is a slur, which a Discord reply must not spell out.
func (l *Lexicon) Masked(w wordle.Word) bool { return wordlists.IsSlur(string(w)) }

func (l *Lexicon) read(name string) ([]string, error) {
	if name == "" {
		return nil, nil
	}
	list, err := readFile(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, refusal.Newf("cannot read the word list %q: %v", name, pathErr.Err)
	} else if err != nil {
		return nil, refusal.Newf("%s: %v", name, err)
	}
	if list.Header != "" {
		l.Notes = append(l.Notes, fmt.Sprintf("%s: took %s for a heading", name, refusal.Quote(list.Header)))
	}
	if list.Skipped > 0 {
		l.Notes = append(l.Notes, fmt.Sprintf("%s: skipped %d of %d entries for not being %d letters from a to z",
			name, list.Skipped, list.Skipped+len(list.Words), wordle.Length))
	}
	return list.Words, nil
}

func readFile(name string) (wordlists.List, error) {
	file, err := os.Open(name)
	if err != nil {
		return wordlists.List{}, err
	}
	defer file.Close()
	return wordlists.Read(file, wordle.Length)
}

// dictionary joins a user's lists, nil if not given, with the built-in ones.
// A slur is withheld only if the user did not list it.
func dictionary(answers, guesses []string) wordle.Dictionary {
	builtin := wordlists.Builtin()
	d := wordle.Dictionary{Entries: make([]wordle.Entry, 0, len(builtin)), LikelyOnly: answers != nil}
	listed := make(map[string]int, len(guesses)+len(answers)) // the user's words, with their weights
	for _, word := range guesses {
		listed[word] = 0
	}
	for _, word := range answers {
		listed[word] = 1
	}
	unfamiliar := 0
	for _, entry := range builtin {
		unfamiliar = min(unfamiliar, entry.Familiarity-1)
		weight, own := listed[entry.Word]
		delete(listed, entry.Word)
		if answers == nil {
			weight = entry.Weight
		}
		if own || weight > 0 || guesses == nil {
			d.Entries = append(d.Entries, wordle.Entry{
				Word: wordle.Word(entry.Word), Weight: weight, Familiarity: entry.Familiarity, Withheld: entry.Slur && !own,
			})
		}
	}
	for word, weight := range listed {
		d.Entries = append(d.Entries, wordle.Entry{Word: wordle.Word(word), Weight: weight, Familiarity: unfamiliar})
	}
	return d
}
