package board

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/likeness-bot/likeness/solver/hack"
)

// Hack is a terminal to draw.
type Hack struct {
	Board hack.Board
	// Guess is the word to light. It may be empty.
	Guess hack.Word
}

const (
	hackWidth   = 800
	hackMargin  = 36
	bandHeight  = 76    // of the heading and of the prompt
	dudTag      = "dud" // and no likeness has a longer tag
	loggedTries = 4     // the latest; every tried word also bears its likeness
)

// Hack draws the terminal: its words, the latest tries and the word to try.
func (p *Painter) Hack(h Hack) (png []byte, alt string, err error) {
	t := p.newTerminal(h)
	png, err = p.paint(t.size(), bezel, t.draw)
	return png, t.alt(), err
}

// standing is what has become of a word.
type standing uint8

const (
	candidate standing = iota
	eliminated
	dud
)

// entry is a word on the screen.
type entry struct {
	word     hack.Word
	label    string // the word as the font can show it
	standing standing
	tag      string // the likeness it got, or that it was a dud
}

// terminal is a board made ready to draw or describe.
type terminal struct {
	Hack
	entries    []entry
	candidates []hack.Word
	password   hack.Word // if it has been entered
	list       wordList
}

func (p *Painter) newTerminal(h Hack) terminal {
	t := terminal{Hack: h, candidates: h.Board.Candidates()}
	tags := map[hack.Word]string{}
	for _, try := range h.Board.Tries {
		if try.Won {
			t.password = try.Word
		} else {
			tags[try.Word] = "=" + strconv.Itoa(try.Likeness)
		}
	}
	for i, word := range h.Board.Words {
		e := entry{word: word, label: p.label(word, i), tag: tags[word]}
		if slices.Contains(h.Board.Duds, word) {
			e.standing, e.tag = dud, dudTag
		} else if !slices.Contains(t.candidates, word) {
			e.standing = eliminated
		}
		t.entries = append(t.entries, e)
	}
	t.list = layOutWords(t.entries)
	return t
}

// label returns one rune for each letter, without any accents that the font
// lacks. A word in an alphabet that it lacks goes by its place on the board.
func (p *Painter) label(word hack.Word, index int) string {
	var label strings.Builder
	for _, letter := range word.Letters() {
		r, ok := p.nearestRune(letter)
		if !ok {
			return "WORD " + strconv.Itoa(index+1)
		}
		label.WriteRune(r)
	}
	return label.String()
}

func (p *Painter) nearestRune(letter string) (rune, bool) {
	if r, size := utf8.DecodeRuneInString(letter); size == len(letter) && (r < utf8.RuneSelf || p.masks.has(mono, r)) {
		return r, true
	}
	for parts := []rune(norm.NFD.String(letter)); len(parts) > 0; parts = parts[:len(parts)-1] {
		if r, _ := utf8.DecodeRuneInString(norm.NFC.String(string(parts))); p.masks.has(mono, r) {
			return r, true
		}
	}
	return 0, false
}

func (t terminal) labelOf(word hack.Word) string {
	if i := slices.Index(t.Board.Words, word); i >= 0 {
		return t.entries[i].label
	}
	return string(word)
}

// wordList places the words down one column after another.
type wordList struct {
	face          face
	columns, rows int
	letters       int // of the longest label
	width         int // of the whole picture
}

func (l wordList) lineHeight() int { return l.face.size * 14 / 10 }
func (l wordList) height() int     { return l.rows * l.lineHeight() }

func (l wordList) tagFace() face { return face{mono, max(l.face.size*2/3, smallestType)} }

// cellWidth always has room for a tag, so that words stay put as a game goes on.
func (l wordList) cellWidth() int {
	return (l.letters+1)*l.face.pitch() + len(dudTag)*l.tagFace().pitch()
}

// layOutWords chooses the largest type that fits a picture no taller than it is
// wide. Only a list too big for the smallest type makes the picture wider.
func layOutWords(entries []entry) wordList {
	const maxHeight = 440
	l := wordList{width: hackWidth, letters: 1}
	for _, e := range entries {
		l.letters = max(l.letters, utf8.RuneCountInString(e.label))
	}
	fill := func(columns int) {
		l.rows = max(1, (len(entries)+columns-1)/columns)
		l.columns = max(1, (len(entries)+l.rows-1)/l.rows)
	}
	for _, size := range []int{40, 35, 30, 25, 20, 17, 15} {
		l.face = face{mono, size}
		if columns := (hackWidth - 2*hackMargin + l.face.pitch()/2) / l.cellWidth(); columns > 0 {
			if fill(columns); l.height() <= maxHeight {
				return l
			}
		}
	}
	l.face = face{mono, smallestType}
	for columns := 1; ; columns++ {
		fill(columns)
		l.width = max(hackWidth, l.columns*l.cellWidth()+2*hackMargin)
		if 3*l.height() <= 2*l.width {
			return l
		}
	}
}

const (
	listTop       = bandHeight + 24
	logLineHeight = 36
)

func (t terminal) log() []hack.Try { return t.Board.Tries[max(0, len(t.Board.Tries)-loggedTries):] }

func (t terminal) size() image.Point {
	height := listTop + t.list.height() + 16 + bandHeight + 16
	if n := len(t.log()); n > 0 {
		height += n*logLineHeight + 16
	}
	return image.Pt(t.list.width, height)
}

func (t terminal) draw(c *canvas) {
	c.rounded(c.image.Rect.Inset(10), 22, screen)
	t.drawHeading(c)
	t.drawRule(c, bandHeight+8)
	t.drawWords(c)
	y := listTop + t.list.height() + 16
	t.drawRule(c, y)
	t.drawLog(c, y+16)
	t.drawPrompt(c, c.image.Rect.Max.Y-14-bandHeight/2)
}

func (t terminal) innerWidth() int { return t.list.width - 2*hackMargin }

func (t terminal) drawRule(c *canvas, y int) {
	c.fill(box(hackMargin, y, t.innerWidth(), 2), faintPhosphor)
}

func (t terminal) drawHeading(c *canvas) {
	const y, block, maxBlocks = 49, 22, 6
	f := face{mono, 30}
	x := c.text("ATTEMPTS "+strconv.Itoa(t.Board.Attempts), f, image.Pt(hackMargin, y), phosphor) + f.pitch()
	if t.Board.Attempts <= maxBlocks {
		for i := range max(t.Board.Attempts, hack.DefaultAttempts) {
			r := box(x+i*(block+8), y-block/2, block, block)
			if i < t.Board.Attempts {
				c.fill(r, phosphor)
			} else {
				c.fill(r, faintPhosphor)
				c.fill(r.Inset(3), screen)
			}
		}
	}
	left := fmt.Sprintf("%d OF %d LEFT", len(t.candidates), len(t.entries))
	c.text(left, f, image.Pt(t.list.width-hackMargin-len(left)*f.pitch(), y), phosphor)
}

func (t terminal) drawWords(c *canvas) {
	l := t.list
	spacing := max(l.cellWidth(), t.innerWidth()/l.columns)
	for i, e := range t.entries {
		at := image.Pt(hackMargin+i/l.rows*spacing, listTop+i%l.rows*l.lineHeight()+l.lineHeight()/2)
		var end int
		switch {
		case e.word == t.Guess || e.word == t.password:
			end = drawLit(c, e.label, l.face, at)
		case e.standing == candidate:
			end = c.text(e.label, l.face, at, phosphor)
		default:
			end = c.text(e.label, l.face, at, dimPhosphor)
			thickness := max(1, l.face.size/12)
			c.fill(box(at.X-3, at.Y-thickness/2, end-at.X+6, thickness), dimPhosphor)
		}
		tagInk := phosphor
		if e.standing == dud {
			tagInk = dimPhosphor
		}
		c.text(e.tag, l.tagFace(), image.Pt(end+l.face.pitch()/3, at.Y), tagInk)
	}
}

// drawLit draws dark text on a bright bar, as the terminal's cursor does.
func drawLit(c *canvas, text string, f face, at image.Point) int {
	pad, height := f.size/5, f.size*13/10
	c.rounded(box(at.X-pad, at.Y-height/2, utf8.RuneCountInString(text)*f.pitch()+2*pad, height), 3, brightPhosphor)
	return c.text(text, f, at, onBrightPhosphor)
}

// fitted returns the largest face, up to a size, in which a line of so many
// characters fits the screen.
func (t terminal) fitted(characters, size int) face {
	for size > 15 && characters*(face{mono, size}).pitch() > t.innerWidth() {
		size -= 5
	}
	return face{mono, size}
}

func (t terminal) drawLog(c *canvas, top int) {
	const answerWidth = len("  DENIED  LIKENESS=32")
	f := t.fitted(len("> ")+t.list.letters+answerWidth, 25)
	for i, try := range t.log() {
		answer := "DENIED  LIKENESS=" + strconv.Itoa(try.Likeness)
		if try.Won {
			answer = "ACCEPTED"
		}
		line := fmt.Sprintf("> %-*s  %s", t.list.letters, t.labelOf(try.Word), answer)
		c.text(line, f, image.Pt(hackMargin, top+i*logLineHeight+logLineHeight/2), phosphor)
	}
}

func (t terminal) drawPrompt(c *canvas, y int) {
	prompt, word := t.prompt()
	prompt, label := "> "+strings.ToUpper(prompt)+" ", t.labelOf(word)
	f := t.fitted(len(prompt)+utf8.RuneCountInString(label)+1, 40)
	x := c.text(prompt, f, image.Pt(hackMargin, y), brightPhosphor)
	if word != "" {
		drawLit(c, label, f, image.Pt(x, y))
	}
}

// prompt says how the game stands, and the word that this is about, if any.
func (t terminal) prompt() (string, hack.Word) {
	switch {
	case t.password != "":
		return "Unlocked with", t.password
	case t.Board.Attempts <= 0:
		return "Locked out", ""
	case len(t.candidates) == 0:
		return "No word fits", ""
	case t.Guess == "":
		return "Enter a password", ""
	case len(t.candidates) == 1 && t.candidates[0] == t.Guess:
		return "The password is", t.Guess
	case !slices.Contains(t.candidates, t.Guess):
		return "Probe with", t.Guess
	default:
		return "Try", t.Guess
	}
}
