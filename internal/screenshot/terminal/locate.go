package terminal

import (
	"context"
	"slices"

	"github.com/likeness-bot/likeness/internal/screenshot/terminal/internal/glyph"
)

// A row of the screen is "0xF688 ............ 0xF754 ............ >log".
const (
	addressWidth  = 6
	rowWidth      = 12                          // cells of memory at one address
	memoryColumn  = addressWidth + 1            // within a half
	halfWidth     = memoryColumn + rowWidth + 1 // from one address to the next
	screenColumns = 2*halfWidth - 1
	logColumn     = 2 * halfWidth
	fewestLines   = 6 // that are taken for a terminal
)

// The bounds on the search, which decide how long a refusal can take.
const (
	seedsPerLevel = 24
	mostGrowths   = 5
	sproutNodes   = 24
	mostNodes     = 1200 // a screen has up to 900 characters
)

// screen is a terminal found in a picture.
type screen struct {
	eye    eye
	mesh   *mesh
	origin spot // the first character of the first address
	lines  int
}

// locate tries seeds from the coarsest level to the finest, since coarse
// levels are cheap and the terminal usually fills much of the picture. It
// returns the first whole screen, or else the largest part, or else nil.
func locate(ctx context.Context, picture pyramid, models models) (*screen, error) {
	var best *screen
	growths := 0
	for level := range slices.Backward(picture) {
		for _, seed := range picture.seeds(level, seedsPerLevel) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			e := eye{models, picture, seed.contrast}
			m := sprout(e, seed.frame)
			if m == nil {
				continue
			}
			m.grow(e, mostNodes)
			if found := anchor(e, m); found != nil && (best == nil || found.lines > best.lines) {
				best = found
			}
			if growths++; growths == mostGrowths || best != nil && best.lines >= fallout4Lines {
				return best, nil
			}
		}
	}
	return best, ctx.Err()
}

// sprout grows a few nodes from a seed, and returns nil unless they look like
// a terminal's memory: legible, and not prose.
func sprout(e eye, frame glyph.Frame) *mesh {
	frame, ok := e.centre(frame)
	if !ok {
		return nil
	}
	m := &mesh{}
	m.add(spot{}, frame)
	m.grow(e, sproutNodes)
	legible, kinds := 0, make(map[rune]bool)
	for _, s := range m.spots {
		c := m.look(e, s)
		if char := c.best(glyph.Letters + glyph.Punctuation + glyph.HexDigits + "x"); c.chance(char) > 0.7 {
			legible++
			kinds[char] = true
		}
	}
	// A fence or a grille may be legible, but only as one or two characters.
	if legible < sproutNodes*6/10 || len(kinds) < sproutNodes/4 {
		return nil
	}
	return m
}

// anchor finds the two columns of addresses in a mesh, or returns nil.
func anchor(e eye, m *mesh) *screen {
	prefixes := findPrefixes(e, m)
	column := firstColumn(m, prefixes)
	var rows []int
	for _, s := range prefixes {
		if s.column == column || s.column == column+halfWidth {
			rows = append(rows, s.row)
		}
	}
	slices.Sort(rows)
	rows = slices.Compact(rows)
	if len(rows) < fewestLines {
		return nil
	}
	s := &screen{eye: e, mesh: m, origin: spot{column, rows[0]}, lines: rows[len(rows)-1] - rows[0] + 1}
	for range 2 {
		s.mesh = s.mesh.refit(e, s.spots())
	}
	return s
}

// findPrefixes returns where each "0x" starts.
func findPrefixes(e eye, m *mesh) (prefixes []spot) {
	for _, s := range m.spots {
		if second := m.look(e, s); second.chance('x') > 0.2 {
			start := spot{s.column - 1, s.row}
			if first := m.look(e, start); first.among("08BDO") > 0.3 {
				prefixes = append(prefixes, start)
			}
		}
	}
	return prefixes
}

// firstColumn returns the column of the left-hand addresses. If only one
// column of addresses is in the picture, the text beside it tells which it is.
func firstColumn(m *mesh, prefixes []spot) int {
	const prefixWorth = 10 // in nodes
	best, bestScore := 0, 0
	for column := -meshColumns - halfWidth; column <= meshColumns; column++ {
		score := 0
		for _, s := range prefixes {
			if s.column == column || s.column == column+halfWidth {
				score += prefixWorth
			}
		}
		if score < prefixWorth*fewestLines {
			continue
		}
		for _, s := range m.spots {
			if s.column >= column && s.column < column+screenColumns {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = column, score
		}
	}
	return best
}

func (s *screen) spot(column, line int) spot {
	return spot{s.origin.column + column, s.origin.row + line}
}

// spots lists the cells of the addresses and the memory.
func (s *screen) spots() (spots []spot) {
	for line := range s.lines {
		for column := range screenColumns {
			if within := column % halfWidth; within != addressWidth && within != halfWidth-1 {
				spots = append(spots, s.spot(column, line))
			}
		}
	}
	return spots
}

// frame places any cell, on the grid or near it.
func (s *screen) frame(column, line float64) (glyph.Frame, bool) {
	nearColumn, nearLine := min(max(int(column), 0), screenColumns-1), min(max(int(line), 0), s.lines-1)
	frame, ok := s.mesh.frame(s.spot(nearColumn, nearLine))
	return frame.Moved(column-float64(nearColumn), line-float64(nearLine)), ok
}

// cells reads count cells of a line.
func (s *screen) cells(column, line, count int) []cell {
	cells := make([]cell, count)
	for i := range cells {
		cells[i] = s.mesh.look(s.eye, s.spot(column+i, line))
	}
	return cells
}
