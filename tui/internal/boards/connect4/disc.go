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

// embossHeight is the height from which a disc has room for its emblem drawn large.
const embossHeight = 4

// emblem tells a seat's discs from the others' without colour. The letters are those of the view's text.
type emblem struct {
	glyph  string
	solid  string // the glyph, where it is the whole disc
	latest string // the glyph on the last disc dropped
	letter string
	figure *canvas.Figure
}

var emblems = [...]emblem{
	{"●", "●", "◉", "X", canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < 1 })},
	{"○", "◉", "◎", "O", canvas.NewFigure(func(x, y float64) bool { return math.Abs(math.Hypot(x, y)-.75) < .25 })},
	{"▲", "▲", "△", "A", canvas.NewFigure(func(x, y float64) bool { return y < .75 && math.Abs(x) < (y+.95)*.58 })},
	{"■", "■", "▣", "H", canvas.NewFigure(func(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) < .7 })},
}

// role is what a disc is doing.
type role int

const (
	resting role = iota
	latest
	winning
)

type painter struct {
	*canvas.Canvas
	theme *theme.Theme
	*palette
}

func (r *rack) Mark(seat game.Seat) string {
	t, e := r.scene.Theme, emblems[seat]
	return canvas.Style{FG: palettes(t).discs[seat].mark}.Render(t.Glyph(e.glyph, e.letter))
}

func (p painter) hole(square image.Rectangle) {
	switch {
	case p.wire:
		p.Centre(board.Face(square), p.theme.Glyph("·", "."), canvas.Style{FG: p.empty})
	case square.Dy() == 1:
		p.Centre(square, "●", canvas.Style{FG: p.empty})
	default:
		p.Trace(square, board.Disc(square), canvas.Style{FG: p.empty})
	}
}

func (p painter) disc(square image.Rectangle, seat game.Seat, role role) {
	if p.wire {
		p.wireDisc(square, seat, role)
		return
	}
	e, colours := emblems[seat], p.discs[seat]
	// The emblem is reversed, as the disc's middle is, so that a terminal is sent one new colour for it.
	body, stamp := canvas.Style{FG: colours.face}, canvas.Style{FG: colours.face, BG: colours.stamp, Attr: canvas.Reverse}
	switch role {
	case latest:
		stamp.BG, e.glyph = colours.fresh, e.latest
	case winning:
		stamp.BG, e.glyph = colours.fresh, "★"
		p.Fill(square, canvas.Style{BG: p.glow})
	}
	switch {
	case square.Size() == image.Pt(1, 1) && role == resting:
		p.Centre(square, e.solid, body)
	case square.Dy() == 1:
		if square.Dx() > 1 {
			p.Text(square.Min.X+(square.Dx()-1)/2-1, square.Min.Y, "▐ ▌", body)
		}
		p.Centre(square, e.glyph, stamp)
	case square.Dy() < embossHeight:
		p.Trace(square, board.Disc(square), body)
		p.Centre(board.Face(square), e.glyph, stamp)
	default:
		p.Trace(square, board.Disc(square), body)
		inset := image.Pt((square.Dx()+1)/4, 1)
		p.Trace(image.Rectangle{square.Min.Add(inset), square.Max.Sub(inset)}, e.figure, canvas.Style{FG: stamp.BG, BG: body.FG})
	}
}

// wireDisc draws a disc with no colour or no block characters, and brackets it on the wires to pick it out.
func (p painter) wireDisc(square image.Rectangle, seat game.Seat, role role) {
	e, style := emblems[seat], canvas.Style{FG: p.discs[seat].face}
	switch {
	case square.Dy() < 3:
		square = board.Face(square)
		p.Centre(square, p.theme.Glyph(e.glyph, e.letter), style)
	case p.theme.ASCII:
		rim := strings.Repeat("-", square.Dx()-4)
		p.Text(square.Min.X+1, square.Min.Y, "."+rim+".", style)
		for y := square.Min.Y + 1; y < square.Max.Y-1; y++ {
			p.Text(square.Min.X, y, "("+strings.Repeat(e.letter, square.Dx()-2)+")", style)
		}
		p.Text(square.Min.X+1, square.Max.Y-1, "'"+rim+"'", style)
	default:
		p.Trace(square, e.figure, style)
	}
	square.Min.X, square.Max.X = square.Min.X-1, square.Max.X+1
	switch role {
	case latest:
		board.Bracket(p.Canvas, square, '>', '<', canvas.Style{Attr: canvas.Bold})
	case winning:
		board.Bracket(p.Canvas, square, '*', '*', canvas.Style{Attr: canvas.Bold})
		if square.Dy() > 1 {
			p.Centre(square, p.theme.Glyph("★", "*"), canvas.Style{Attr: canvas.Bold})
		}
	}
}
