// Package chess draws a chess board and lets a player pick and place pieces on it.
package chess

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/board"
)

// chessboard passes keys and clicks to the selection. Its painter does the drawing.
type chessboard struct{ painter }

// New returns a chess board.
func New() board.Board {
	squares := &layout{}
	return &chessboard{painter{layout: squares, selection: &selection{layout: squares}}}
}

func (b *chessboard) Show(scene board.Scene) {
	before := b.position
	b.show(scene)
	b.selection.dropIfStale(before)
	b.findHighlights()
}

// Animating is false, because a piece goes straight to its square.
func (*chessboard) Animating() bool { return false }

func (b *chessboard) Key(k tea.KeyPressMsg) board.Reply {
	switch {
	case b.selection.promoting != nil:
		return b.selection.promotionKey(k)
	case k.String() == "f":
		b.flip()
		return board.Reply{Handled: true, Undo: b.flip}
	case !b.scene.Playing():
		return board.Reply{}
	case board.Confirms(k):
		return b.selection.selectSquare(b.cursor())
	case cancels(k) && b.selection.picked != nil:
		b.selection.picked, b.selection.drag = nil, nil
	default:
		return board.Reply{Handled: b.geometry.Steer(k)}
	}
	return board.Handled()
}

func (b *chessboard) Click(x, y int) board.Reply {
	cell, ok := b.geometry.At(x, y)
	if !ok || !b.scene.Playing() {
		return board.Reply{}
	}
	b.geometry.MoveTo(cell)
	if b.selection.promoting != nil {
		return b.selection.promote(b.selection.offeredAt(b.cursor()))
	}
	return b.selection.grab(b.cursor())
}

func (b *chessboard) Drag(x, y int) board.Reply { return b.selection.dragTo(x, y) }

func (b *chessboard) Drop(x, y int) board.Reply { return b.selection.dropAt(x, y) }

func (b *chessboard) Keys() []key.Binding {
	arrows, flip := board.Arrows(b.scene.Theme, "move"), board.Binding("f", "flip")
	enter := func(does string) key.Binding { return board.Binding("enter", does, "enter", "space") }
	cancel := board.Binding("esc", "put back", "esc", "backspace")
	switch {
	case b.selection.promoting != nil:
		return []key.Binding{arrows, enter("promote"), board.Binding("q n r b", "choose", "q", "n", "r", "b"), cancel}
	case b.selection.picked != nil:
		return []key.Binding{arrows, enter("place"), cancel}
	case b.scene.Playing():
		return []key.Binding{arrows, enter("pick"), flip}
	default:
		return []key.Binding{flip}
	}
}

// TakesLetters is true while a letter chooses a promotion.
func (b *chessboard) TakesLetters() bool { return b.selection.promoting != nil }

func cancels(k tea.KeyPressMsg) bool { return k.String() == "esc" || k.String() == "backspace" }
