package tictactoe

import (
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// symbolArt is a symbol as it is drawn in a square of more than one line.
type symbolArt struct {
	small  [2]string     // for two lines
	medium canvas.Sprite // for three lines, where strokes would be ragged
	large  *canvas.Figure
	ascii  []string // may be nil
}

// largeSymbols holds the art for the default symbols. Any other symbol is drawn as text on a disc.
var largeSymbols = map[string]symbolArt{
	"X": {
		small:  [2]string{"▗▖ ▗▖", "▗▞▀▚▖"},
		medium: canvas.NewSprite("#...#", ".#.#.", "..#..", ".#.#.", "#...#"),
		large:  strokes(path{{-1, -1}, {1, 1}}, path{{1, -1}, {-1, 1}}),
		ascii:  []string{`\\ //`, ` >X< `, `// \\`},
	},
	"O": {
		small:  [2]string{" ▄▄▄ ", "▝▙▄▟▘"},
		medium: canvas.NewSprite(".###.", "#...#", "#...#", "#...#", ".###."),
		large:  ring(.61, strokeRadius+.02),
		ascii:  []string{`.---.`, `| O |`, `'---'`},
	},
	"A": {
		small:  [2]string{" ▗▄▖ ", " █▀█ "},
		medium: canvas.NewSprite(".###.", "#...#", "#####", "#...#", "#...#"),
		large:  strokes(path{{-1, 1}, {-1, -.2}, {-.3, -1}, {.3, -1}, {1, -.2}, {1, 1}}, path{{-1, .3}, {1, .3}}),
	},
	"H": {
		small:  [2]string{" ▄ ▄ ", " █▀█ "},
		medium: canvas.NewSprite("#...#", "#...#", "#####", "#...#", "#...#"),
		large:  strokes(path{{-1, -1}, {-1, 1}}, path{{1, -1}, {1, 1}}, path{{-1, 0}, {1, 0}}),
	},
	"S": {
		small:  [2]string{"  ▄▄ ", " ▄█  "},
		medium: canvas.NewSprite(".####", "#....", ".###.", "....#", "####."),
		large: strokes(path{
			{.9, -1}, {-.6, -1}, {-.9, -.7}, {-.9, -.3}, {-.6, 0}, {.6, 0}, {.9, .3}, {.9, .7}, {.6, 1}, {-.9, 1},
		}),
	},
	"T": {
		small:  [2]string{" ▄▄▄ ", "  █  "},
		medium: canvas.NewSprite("#####", "..#..", "..#..", "..#..", "..#.."),
		large:  strokes(path{{-1, -1}, {1, -1}}, path{{0, -1}, {0, 1}}),
	},
	"V": {
		small:  [2]string{" ▄ ▄ ", " ▜▄▛ "},
		medium: canvas.NewSprite("#...#", "#...#", "#...#", ".#.#.", "..#.."),
		large:  strokes(path{{-1, -1}, {0, 1}, {1, -1}}),
	},
	"Z": {
		small:  [2]string{" ▄▄  ", "  █▄ "},
		medium: canvas.NewSprite("#####", "...#.", "..#..", ".#...", "#####"),
		large:  strokes(path{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}),
	},
}

var badge = ring(0, .78)

const (
	strokeRadius = .15 // half the width of a stroke
	pathScale    = .56 // how far a path's 1 is from the middle of the square
)

// path is a line through points, each from -1 to 1.
type path [][2]float64

func strokes(paths ...path) *canvas.Figure {
	return canvas.NewFigure(func(x, y float64) bool {
		return slices.ContainsFunc(paths, func(p path) bool {
			return p.distance(x/pathScale, y/pathScale)*pathScale < strokeRadius
		})
	})
}

func (p path) distance(x, y float64) float64 {
	nearest := math.Inf(1)
	for i, from := range p[:len(p)-1] {
		dx, dy, px, py := p[i+1][0]-from[0], p[i+1][1]-from[1], x-from[0], y-from[1]
		along := min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
		nearest = min(nearest, math.Hypot(px-along*dx, py-along*dy))
	}
	return nearest
}

func ring(radius, halfWidth float64) *canvas.Figure {
	return canvas.NewFigure(func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-radius) < halfWidth })
}

// displaySymbols replaces each symbol that an ASCII theme can't show with a letter that no seat uses.
func displaySymbols(symbols []string, t *theme.Theme) []string {
	if !t.ASCII {
		return symbols
	}
	shown := slices.Clone(symbols)
	spare := slices.DeleteFunc(strings.Split("XOAHSTVZ", ""), func(letter string) bool {
		return slices.ContainsFunc(symbols, func(symbol string) bool { return strings.EqualFold(symbol, letter) })
	})
	for i, symbol := range shown {
		if len(symbol) > 1 {
			shown[i], spare = spare[0], spare[1:]
		}
	}
	return shown
}

func wide(symbol string) bool { return ansi.StringWidth(symbol) > 1 }
