package connect4

import (
	"image"
	"math"
	"strings"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// largeSymbolHeight is the height from which a disc has room to show its symbol as a large figure.
const largeSymbolHeight = 4

// symbol distinguishes a seat's discs from the others without colour. The letters match those in the game's text
// view.
type symbol struct {
	glyph  string
	solid  string // the glyph, where it is the whole disc
	latest string // the glyph on the last disc dropped
	letter string
	figure *canvas.Figure
}

var symbols = [...]symbol{
	{"●", "●", "◉", "X", canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < 1 })},
	{"○", "◉", "◎", "O", canvas.NewFigure(func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-.75) < .25 })},
	{"▲", "▲", "△", "A", canvas.NewFigure(func(x, y float64) bool { return y < .75 && math.Abs(x) < (y+.95)*.58 })},
	{"■", "■", "▣", "H", canvas.NewFigure(func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) < .7 })},
}

// discState says whether a disc is highlighted, and why.
type discState int

const (
	resting discState = iota
	latest
	winning
)

type painter struct {
	*canvas.Canvas
	theme *theme.Theme
	*palette
}

func (d *drawing) Mark(seat game.Seat) string {
	t, shape := d.scene.Theme, symbols[seat]
	return canvas.Style{FG: palettes(t).discs[seat].mark}.Render(t.Glyph(shape.glyph, shape.letter))
}

func (p painter) hole(square image.Rectangle) {
	switch {
	case p.lineArt:
		p.Centre(board.Face(square), p.theme.Glyph("·", "."), canvas.Style{FG: p.empty})
	case square.Dy() == 1:
		p.Centre(square, "●", canvas.Style{FG: p.empty})
	default:
		p.Trace(square, board.Disc(square), canvas.Style{FG: p.empty})
	}
}

// intention draws a seat's symbol between brackets in a hole, for a disc that has not been dropped yet.
func (p painter) intention(square image.Rectangle, seat game.Seat, left, right rune) {
	face, shape := board.Face(square), symbols[seat]
	style := canvas.Style{FG: p.discs[seat].mark, BG: p.empty, Attr: canvas.Bold}
	if p.lineArt {
		style.BG = 0
	}
	middle := face.Min.X + (face.Dx()-1)/2
	p.Text(middle-1, face.Min.Y, string(left)+p.theme.Glyph(shape.glyph, shape.letter)+string(right), style)
}

// betterMove draws a disc that was not played, but should have been.
func (p painter) betterMove(square image.Rectangle) {
	style := board.BetterBadge(p.theme)
	if square.Dy() > 1 && !p.lineArt {
		p.Fill(square, canvas.Style{BG: p.frame})
		p.Trace(square, board.Disc(square), canvas.Style{FG: style.BG})
	} else {
		p.Fill(board.Face(square), style)
	}
	p.Centre(board.Face(square), board.BetterSymbol(p.theme), style)
}

func (p painter) disc(square image.Rectangle, seat game.Seat, state discState) {
	if p.lineArt {
		p.lineArtDisc(square, seat, state)
		return
	}
	shape, colours := symbols[seat], p.discs[seat]
	// The symbol is drawn in reverse video, like the middle of the disc, so that the terminal is sent only one new
	// colour for it.
	body := canvas.Style{FG: colours.face}
	symbol := canvas.Style{FG: colours.face, BG: colours.symbol, Attr: canvas.Reverse}
	switch state {
	case latest:
		symbol.BG, shape.glyph = colours.highlight, shape.latest
	case winning:
		symbol.BG, shape.glyph = colours.highlight, "★"
		p.Fill(square, canvas.Style{BG: p.winBackground})
	}
	switch {
	case square.Size() == image.Pt(1, 1) && state == resting:
		p.Centre(square, shape.solid, body)
	case square.Dy() == 1:
		if square.Dx() > 1 {
			p.Text(square.Min.X+(square.Dx()-1)/2-1, square.Min.Y, "▐ ▌", body)
		}
		p.Centre(square, shape.glyph, symbol)
	case square.Dy() < largeSymbolHeight:
		p.Trace(square, board.Disc(square), body)
		p.Centre(board.Face(square), shape.glyph, symbol)
	default:
		p.Trace(square, board.Disc(square), body)
		inset := image.Pt((square.Dx()+1)/4, 1)
		inner := image.Rectangle{square.Min.Add(inset), square.Max.Sub(inset)}
		p.Trace(inner, shape.figure, canvas.Style{FG: symbol.BG, BG: body.FG})
	}
}

// lineArtDisc draws a disc for themes without colour or block characters. It highlights the disc by replacing the
// frame's lines on each side with brackets.
func (p painter) lineArtDisc(square image.Rectangle, seat game.Seat, state discState) {
	shape, style := symbols[seat], canvas.Style{FG: p.discs[seat].face}
	body := style
	if !p.theme.Mono {
		body.Attr = canvas.Reverse // Letters alone are too thin to be seen as discs.
	}
	switch {
	case square.Dy() < 3:
		square = board.Face(square)
		p.Centre(square, p.theme.Glyph(shape.glyph, shape.letter), body)
	case p.theme.ASCII:
		rim := strings.Repeat("-", square.Dx()-4)
		p.Text(square.Min.X+1, square.Min.Y, "."+rim+".", style)
		for y := square.Min.Y + 1; y < square.Max.Y-1; y++ {
			p.Text(square.Min.X, y, "("+strings.Repeat(shape.letter, square.Dx()-2)+")", body)
		}
		p.Text(square.Min.X+1, square.Max.Y-1, "'"+rim+"'", style)
	default:
		p.Trace(square, shape.figure, style)
	}
	square.Min.X, square.Max.X = square.Min.X-1, square.Max.X+1
	switch state {
	case latest:
		board.Bracket(p.Canvas, square, '>', '<', canvas.Style{Attr: canvas.Bold})
	case winning:
		board.Bracket(p.Canvas, square, '*', '*', canvas.Style{Attr: canvas.Bold})
		if square.Dy() > 1 {
			p.Centre(square, p.theme.Glyph("★", "*"), canvas.Style{Attr: canvas.Bold})
		}
	}
}
