package tiles

import (
	"image"

	"arcade/internal/game/grid"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// croppedView shows the part of a board that has tiles, centred on as many empty squares as there is room for.
type croppedView struct {
	hand     *tiles.Hand
	geometry board.Geometry
	offset   image.Point // from a cell of the board to the square that shows it
}

func (v *croppedView) fit(s scene, hand *tiles.Hand, margin board.Margin) {
	first, last := hand.Board.Bounds()
	extent := image.Pt(max(last.Col-first.Col+1, 1), max(last.Row-first.Row+1, 1))
	// Tiles so large that few fit across would leave the rack below them too narrow.
	const fewestAcross = 9
	plan := board.Plan{
		Cols:   max(extent.X, min(fewestAcross, s.Width/tileSizes[0].X)),
		Rows:   extent.Y,
		Sizes:  tileSizes,
		Margin: margin,
	}
	v.geometry.Fit(plan, s.Width, s.Height)

	size := v.geometry.SquareSize()
	plan.Sizes = []image.Point{size}
	plan.Cols = max(min(s.Width/size.X, crossword.Size), extent.X)
	plan.Rows = max(min((s.Height-margin.Top-margin.Bottom)/size.Y, crossword.Size), extent.Y)
	v.geometry.Fit(plan, s.Width, s.Height)
	v.hand = hand
	v.offset = image.Pt((plan.Cols-extent.X)/2-first.Col, (plan.Rows-extent.Y)/2-first.Row)
}

func (v *croppedView) draw(s scene) *canvas.Canvas {
	c := v.geometry.Canvas(s.Theme)
	s.drawSquares(c, &v.geometry)
	for cell, letter := range v.hand.Board.Tiles() {
		if at := (grid.Cell{Col: cell.Col + v.offset.X, Row: cell.Row + v.offset.Y}); v.geometry.Shows(at) {
			s.drawTile(c, v.geometry.Square(at), letter, s.styleOf(v.hand, cell), parity(at))
		}
	}
	return c
}

// logoPage is the page before the deal and in previews: the game's name as a crossword.
type logoPage struct{ staticPage }

func (p *logoPage) Draw() *canvas.Canvas {
	name, _ := crossword.Parse("..T/..I/..L/SPEED/..S")
	hand := &tiles.Hand{Board: name, Fault: &tiles.Fault{}}
	for _, run := range name.Runs() {
		hand.Words = append(hand.Words, tiles.Word{Run: run, Valid: true})
	}
	var v croppedView
	v.fit(p.scene, hand, board.Margin{})
	return v.draw(p.scene)
}
