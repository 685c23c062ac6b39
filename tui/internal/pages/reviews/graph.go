package reviews

import (
	"image"
	"math"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// graph is one seat's chances of winning at each step of a game, of which there are at least two.
type graph []point

type point struct {
	known  bool
	chance float64     // from 0 to 100
	mark   review.Mark // of the move that led here
}

func newGraph(r *review.Review, seat game.Seat) graph {
	g := graph{{known: r.Moves[0].Judged, chance: r.StartChance}}
	for _, move := range r.Moves {
		g = append(g, point{known: move.Judged, chance: move.Chance(), mark: move.Mark})
	}
	if seat == 1 {
		for i := range g {
			g[i].chance = 100 - g[i].chance
		}
	}
	return g
}

// columnOf is the column in which a step is shown.
func (g graph) columnOf(step, width int) int {
	return int(math.Round(float64(step) * float64(width-1) / float64(len(g)-1)))
}

// positionOf is how far into the game a column is, in steps and a fraction of one.
func (g graph) positionOf(column, width int) float64 {
	return float64(column) * float64(len(g)-1) / float64(max(width-1, 1))
}

// stepAt is the step that a column stands for: the worst move of those that it shows, or else the nearest step.
func (g graph) stepAt(column, width int) int {
	chosen := int(math.Round(g.positionOf(column, width)))
	first, last := int(g.positionOf(max(column-1, 0), width)), int(g.positionOf(column+1, width))
	for step := first; step <= min(last, len(g)-1); step++ {
		if g.columnOf(step, width) == column && severity[g[step].mark] > severity[g[chosen].mark] {
			chosen = step
		}
	}
	return chosen
}

var severity = map[review.Mark]int{review.Inaccuracy: 1, review.Mistake: 2, review.Blunder: 3}

// pointAt is what a column shows. One that has no step of its own lies on the line between the two around it.
func (g graph) pointAt(column, width int) point {
	if step := g.stepAt(column, width); g.columnOf(step, width) == column {
		return g[step]
	}
	whole, fraction := math.Modf(g.positionOf(column, width))
	before, after := g[int(whole)], g[min(int(whole)+1, len(g)-1)]
	return point{known: before.known && after.known, chance: before.chance + (after.chance-before.chance)*fraction}
}

// graphPalette has the colours of the area under the line and of the space above it, each for the column of the step
// that is shown and for the others. The line at even chances crosses both.
type graphPalette struct{ area, currentArea, space, currentSpace, even theme.Colour }

var graphPalettes = theme.Cached(func(t *theme.Theme) graphPalette {
	pick := func(dark, light, colourBlind uint32, basic ansi.BasicColor) theme.Colour {
		return t.Pick(theme.RGB(dark, basic), theme.RGB(light, basic), theme.RGB(colourBlind, basic))
	}
	p := graphPalette{area: pick(0x7559c9, 0xb39cf5, 0x3a7fb5, ansi.Blue), currentArea: t.Accent}
	if t.Depth < theme.Colours16 && !t.ASCII {
		p.space, p.currentSpace = pick(0x212332, 0xf0f1f7, 0x24262c, 0), pick(0x393458, 0xe0d8fa, 0x3c3f48, 0)
		p.even = pick(0x57508a, 0xcfc6ee, 0x4f6478, 0)
	}
	return p
})

// lines draws the graph in a size. If it has more than two lines, the last has the marks and points at a step.
func (g graph) lines(t *theme.Theme, size image.Point, step int) []string {
	c := canvas.New(size.X, size.Y)
	hasAxis, height := size.Y > 2, size.Y
	if hasAxis {
		height--
	}
	current := g.columnOf(step, size.X)
	for x := range size.X {
		p := g.pointAt(x, size.X)
		if x == current {
			p = g[step]
		}
		drawColumn(c, t, image.Rect(x, 0, x+1, height), p, x == current)
		if hasAxis && p.mark != "" {
			c.Text(x, height, t.Glyph(markDots[p.mark], markLetters[p.mark]), board.MarkText(t, p.mark))
		}
	}
	pointer := canvas.Style{FG: t.Accent, Attr: canvas.Bold}
	if hasAxis {
		c.Text(current, height, t.Glyph("▲", "^"), pointer)
	} else {
		c.Text(current, height-1, t.Glyph("┃", "|"), pointer)
	}
	return c.Finish(nil)
}

// A mark has one cell below the graph, where its size says how bad it is.
var (
	markDots    = map[review.Mark]string{review.Inaccuracy: "·", review.Mistake: "•", review.Blunder: "●"}
	markLetters = map[review.Mark]string{review.Inaccuracy: ".", review.Mistake: "o", review.Blunder: "O"}
)

// eighths is how many heights of block a line has.
const eighths = 8

// drawColumn fills a column from the bottom.
func drawColumn(c *canvas.Canvas, t *theme.Theme, column image.Rectangle, p point, current bool) {
	colours := graphPalettes(t)
	style := canvas.Style{FG: colours.area, BG: colours.space}
	if current {
		style = canvas.Style{FG: colours.currentArea, BG: colours.currentSpace}
	}
	c.Fill(column, canvas.Style{BG: style.BG})
	if !p.known {
		c.Centre(column, "·", canvas.Style{FG: t.Border})
		return
	}
	// Even no chance at all gets a sliver, which tells it from a move that has not been judged.
	filled := max(int(math.Round(p.chance/100*float64(eighths*column.Dy()))), 1)
	left := filled
	for y := column.Max.Y - 1; left > 0; y-- {
		cell := style
		if left >= eighths && colours.space != 0 {
			cell.BG = cell.FG // Some fonts leave a gap around a full block.
		}
		c.Set(column.Min.X, y, '▁'+rune(min(left, eighths)-1), cell)
		left -= eighths
	}
	if colours.space != 0 && column.Dy() > 2 {
		drawEvenLine(c, colours, column, filled)
	}
}

// drawEvenLine draws a column's part of the line at even chances, unless the top of the area is in that cell.
func drawEvenLine(c *canvas.Canvas, colours graphPalette, column image.Rectangle, filled int) {
	linesBelow, glyph := column.Dy()/2, '─'
	if column.Dy()%2 == 0 {
		glyph = '_'
	}
	if inCell := filled - linesBelow*eighths; inCell <= 0 || inCell >= eighths {
		c.Set(column.Min.X, column.Max.Y-1-linesBelow, glyph, canvas.Style{FG: colours.even})
	}
}
