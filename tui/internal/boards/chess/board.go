// Package chess draws a chess board and lets a player pick and place pieces on it.
package chess

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
)

type chessboard struct {
	board.Base
	scene    board.Scene
	view     chess.View
	geometry board.Geometry

	bottomSide   game.Seat // the side at the bottom
	staggered    bool      // the squares are drawn half a line higher; see fit
	labelsInside bool      // the files and ranks are named on the squares; see fit
	picked       *chess.Square
	promoting    *chess.Move // a pawn's move that waits for its piece
	drag         *drag

	premoves []chess.Move // what may be premoved, once choices has worked it out
	lit      []chess.Move // the moves that match the typed text
	premove  *chess.Move
	better   *chess.Move // the annotation's move
}

// New returns a chess board.
func New() board.Board { return &chessboard{} }

func (b *chessboard) Show(scene board.Scene) {
	before, view := b.scene, scene.View.(chess.View)
	// A piece that was picked up during the opponent's turn stays in hand when they move, unless they capture it.
	moved := view.FEN != b.view.FEN
	turnCame := before.MayPremove && scene.CanAct && scene.Seat == before.Seat
	lost := func(square chess.Square) bool { return view.Board[square] != b.view.Board[square] }
	if !scene.TakesMoves() || moved && !turnCame || b.picked != nil && lost(*b.picked) ||
		b.promoting != nil && lost(b.promoting.From) {
		b.picked, b.promoting, b.drag = nil, nil, nil
	}
	b.scene, b.view, b.premoves = scene, view, nil
	b.lit, b.premove = b.matching(scene.Typed), b.readPremove(scene.Premove)
	b.better = squaresOf(scene.Annotation.Better)

	// The board turns only when the viewer takes a seat. In hot seat the seat changes with every move, and the board
	// must not turn each time.
	first := before.View == nil
	tookSeat := first || before.Seat < 0
	swappedSides := scene.Seat != before.Seat && scene.Moves == 0
	seated := scene.Seat >= 0 && (tookSeat || swappedSides)
	if seated {
		b.bottomSide = scene.Seat
	}
	b.fit()
	if seated {
		// The cursor starts on the king's pawn.
		b.geometry.MoveTo(cellOf(chess.At(4, 1+5*int(b.bottomSide))))
	}
}

func (b *chessboard) Key(k tea.KeyPressMsg) board.Reply {
	switch {
	case b.promoting != nil:
		return b.promotionKey(k)
	case k.String() == "f":
		b.flip()
		return board.Reply{Handled: true, Undo: b.flip}
	case !b.scene.Playing():
		return board.Reply{}
	case board.Confirms(k):
		return b.selectSquare(b.cursor())
	case cancels(k) && b.picked != nil:
		b.picked, b.drag = nil, nil
	default:
		return board.Reply{Handled: b.geometry.Steer(k)}
	}
	return board.Handled()
}

func (b *chessboard) flip() {
	b.bottomSide = 1 - b.bottomSide
	b.fit()
}

func (b *chessboard) Click(x, y int) board.Reply {
	cell, ok := b.geometry.At(x, y)
	if !ok || !b.scene.Playing() {
		return board.Reply{}
	}
	b.geometry.MoveTo(cell)
	if b.promoting != nil {
		return b.promote(b.offeredAt(b.cursor()))
	}
	return b.grab(b.cursor())
}

func (b *chessboard) Keys() []key.Binding {
	arrows, flip := board.Arrows(b.scene.Theme, "move"), board.Binding("f", "flip")
	enter := func(does string) key.Binding { return board.Binding("enter", does, "enter", "space") }
	cancel := board.Binding("esc", "put back", "esc", "backspace")
	switch {
	case b.promoting != nil:
		return []key.Binding{arrows, enter("promote"), board.Binding("q n r b", "choose", "q", "n", "r", "b"), cancel}
	case b.picked != nil:
		return []key.Binding{arrows, enter("place"), cancel}
	case b.scene.Playing():
		return []key.Binding{arrows, enter("pick"), flip}
	default:
		return []key.Binding{flip}
	}
}

// TakesLetters is true while a letter chooses a promotion.
func (b *chessboard) TakesLetters() bool { return b.promoting != nil }

func (b *chessboard) cursor() chess.Square { return squareOf(b.geometry.Cursor()) }

func cancels(k tea.KeyPressMsg) bool { return k.String() == "esc" || k.String() == "backspace" }

func cellOf(square chess.Square) grid.Cell {
	return grid.Cell{Col: square.File(), Row: 7 - square.Rank()}
}

func squareOf(cell grid.Cell) chess.Square { return chess.At(cell.Col, 7-cell.Row) }
