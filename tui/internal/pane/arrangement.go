package pane

import (
	"image"

	"arcade/tui/internal/ui"
)

// titleHeight and footerHeight are the lines that a page does not give to its panes. The footer is two lines of status
// and one of keys.
const titleHeight, footerHeight = 1, 3

// Arrangement is where a page has its board, and the panes beside it.
type Arrangement struct {
	Stage image.Point     // the size of the page, which is centred in a larger window
	Body  image.Rectangle // the part of that between the title and the footer
	// Board and Side divide the Body. Side is empty if the window is too narrow for it.
	Board, Side image.Rectangle
}

// Room is the space that a window has for a board and the panes beside it.
func Room(window image.Point) image.Point { return window.Sub(image.Pt(0, titleHeight+footerHeight)) }

// Arrange places a board that has been laid out in the window's Room, beside panes that need some height. In a large
// window they stay together in the middle.
func (b *Board) Arrange(sideHeight int) Arrangement {
	const minWidth, minHeight, paddedFromHeight = 96, 28, 32
	window := b.session.Size
	height := titleHeight + max(len(b.picture.Lines), sideHeight) + footerHeight
	padding := 0
	if window.Y >= max(height+2, paddedFromHeight) {
		padding = 1
	}
	width := b.picture.Width + b.sideWidth + 10

	var a Arrangement
	a.Stage = image.Pt(stageLength(width, minWidth, window.X), stageLength(height+2*padding, minHeight, window.Y))
	a.Body = bodyOf(window, a.Stage)
	a.Body.Min.Y += padding
	a.Body.Max.Y -= padding
	a.Board, a.Side = ui.CutLeft(a.Body, a.Body.Dx()-b.sideWidth)
	return a
}

// Height is the number of lines that the board takes.
func (b *Board) Height() int { return len(b.picture.Lines) }

func bodyOf(window, stage image.Point) image.Rectangle {
	body := ui.Middle(image.Rectangle{Max: window}, stage.X, stage.Y)
	body.Min.Y += titleHeight
	body.Max.Y -= footerHeight
	return body
}

// stageLength is the width or height that the content needs, or the window's if that is only a little more.
func stageLength(needed, least, window int) int {
	needed = max(needed, least)
	if needed+4 < window {
		return needed
	}
	return window
}
