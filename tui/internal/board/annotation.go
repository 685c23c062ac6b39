package board

import (
	"image"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// Annotation is what a review says of the last move in a scene. Either part may be empty.
type Annotation struct {
	Mark   review.Mark
	Better game.Move // a move that could have been made in its place
}

// markColours are one mark's colours: for text and badges, and as a mid-tone behind a piece.
type markColours struct{ text, square theme.Colour }

var coloursOfMarks = theme.Cached(func(t *theme.Theme) map[review.Mark]markColours {
	orange := t.Pick(theme.RGB(0xff9f45, ansi.Yellow), theme.RGB(0xd4560a, ansi.Yellow), theme.RGB(0xdd85b8, ansi.Magenta))
	return map[review.Mark]markColours{
		review.Inaccuracy: {t.Gold, t.RGB(0xb09a28, ansi.BrightBlack)},
		review.Mistake:    {orange, t.RGB(0xd2742a, ansi.Magenta)},
		review.Blunder:    {t.Bad, t.Alarm},
	}
})

// MarkText is the style of text about a move with a mark.
func MarkText(t *theme.Theme, mark review.Mark) canvas.Style {
	return canvas.Style{FG: coloursOfMarks(t)[mark].text, Attr: canvas.Bold}
}

// MarkBadge is like MarkText, with the colour behind the text.
func MarkBadge(t *theme.Theme, mark review.Mark) canvas.Style {
	return badge(t, coloursOfMarks(t)[mark].text)
}

// MarkSquare is the background of the square on which a move with a mark has ended.
func MarkSquare(t *theme.Theme, mark review.Mark) theme.Colour { return coloursOfMarks(t)[mark].square }

// BetterBadge is the style of the BetterSymbol.
func BetterBadge(t *theme.Theme) canvas.Style { return badge(t, t.Good) }

// BetterSymbol stands where the better move would have ended.
func BetterSymbol(t *theme.Theme) string { return t.Glyph("✓", "*") }

func badge(t *theme.Theme, background theme.Colour) canvas.Style {
	switch {
	case t.Mono:
		return canvas.Style{Attr: canvas.Reverse}
	case t.Console: // The console shows bold black as grey.
		return canvas.Style{FG: t.OnAccent, BG: background}
	}
	return canvas.Style{FG: t.OnAccent, BG: background, Attr: canvas.Bold}
}

// TagMark writes a mark's symbol in the top right corner of a square. Where that would hide the piece, the symbol's
// characters go on either side of it, even if they then lie outside the square.
func TagMark(c *canvas.Canvas, square image.Rectangle, t *theme.Theme, mark review.Mark) {
	const roomyWidth = 5
	symbol, style := mark.Symbol(), MarkBadge(t, mark)
	if symbol == "" {
		return
	}
	if square.Dx() >= roomyWidth {
		c.Text(square.Max.X-len(symbol), square.Min.Y, symbol, style)
		return
	}
	middle, y, last := square.Min.X+(square.Dx()-1)/2, Face(square).Min.Y, len(symbol)-1
	c.Text(middle-1, y, symbol[:last], style)
	c.Text(middle+1, y, symbol[last:], style)
}
