package tiles

import (
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/words"
	"arcade/tui/internal/board"
)

// shift is a way to slide the crossword.
type shift struct {
	direction string
	by        image.Point
}

// shiftOf recognises shift with an arrow key, or the character that replaces it on terminals that can't send that.
func shiftOf(k tea.KeyPressMsg) (shift, bool) {
	switch k.String() {
	case "shift+left", "<":
		return shift{"left", image.Pt(-1, 0)}, true
	case "shift+right", ">":
		return shift{"right", image.Pt(1, 0)}, true
	case "shift+up", "^":
		return shift{"up", image.Pt(0, -1)}, true
	case "shift+down", "_":
		return shift{"down", image.Pt(0, 1)}, true
	}
	return shift{}, false
}

func (e *editorPage) Keys() []key.Binding {
	if !e.CanAct {
		return nil
	}
	return []key.Binding{
		board.Binding("a-z", "lay"),
		board.Binding("space", string(e.direction.Turned())),
		board.Binding("enter", "go"),
		board.Binding(e.Theme.Glyph("←↑↓→", "arrows"), "move", "left", "up", "down", "right"),
		board.Binding("backspace", "take back"),
		board.Binding("ctrl+u", "clear"),
		board.Binding(e.Theme.Glyph("shift+←↑↓→", "shift+arrows")+" or <^_>", "shift all",
			"shift+left", "shift+up", "shift+down", "shift+right", "<", "^", "_", ">"),
	}
}

func (e *editorPage) Key(k tea.KeyPressMsg) board.Reply {
	if !e.CanAct {
		return board.Reply{}
	}
	if letter := words.Fold(k.Text); len(letter) == 1 && words.OnTiles(letter) {
		return e.typeLetter(letter[0])
	}
	if s, ok := shiftOf(k); ok {
		return e.slide(s)
	}
	switch k.String() {
	case "enter":
		return e.sendGo()
	case "space":
		return e.toggleDirection()
	case "backspace", "ctrl+h":
		return e.backspace()
	case "delete":
		return e.takeBack(e.geometry.Cursor())
	case "ctrl+u":
		e.keystrokes = nil
		e.geometry.MoveTo(firstCursor)
		return play(tiles.Clear)
	}
	steered := e.geometry.Steer(k)
	if !steered {
		return board.Reply{}
	}
	e.keystrokes = nil
	return board.Handled()
}

func (e *editorPage) Click(x, y int) board.Reply {
	at := image.Pt(x, y)
	cell, onBoard := e.geometry.At(x, y)
	slot, onRack := e.rack.at(at)
	switch {
	case !e.CanAct:
		return board.Reply{}
	case at.In(e.button):
		return e.sendGo()
	case at.In(e.heading) || onBoard && cell == e.geometry.Cursor():
		return e.toggleDirection()
	case onBoard:
		e.keystrokes = nil
		e.geometry.MoveTo(cell)
		return board.Handled()
	case onRack && isSpare(e.view.Hand, slot):
		return e.typeLetter(e.view.Rack[slot])
	case onRack:
		return e.takeBack(e.cellOf(e.view.Rack[slot]))
	}
	return board.Reply{}
}

// cellOf finds a placed letter: under the cursor if it is there, and otherwise the last in reading order.
func (e *editorPage) cellOf(letter byte) (found grid.Cell) {
	for cell, there := range e.view.Board.Tiles() {
		if there == letter {
			found = cell
			if cell == e.geometry.Cursor() {
				break
			}
		}
	}
	return found
}

// sendGo claims that the crossword is finished. It remembers any fault, so that the tiles to blame are highlighted.
func (e *editorPage) sendGo() board.Reply {
	e.fault = e.view.Fault
	return play(tiles.Go)
}

func (e *editorPage) toggleDirection() board.Reply {
	e.direction, e.keystrokes = e.direction.Turned(), nil
	return board.Handled()
}

// slide shifts the whole crossword. The cursor moves with it, unless the rules are going to refuse the move.
func (e *editorPage) slide(s shift) board.Reply {
	if _, fits := e.view.Board.Shifted(s.by.X, s.by.Y); fits {
		e.keystrokes = nil
		e.geometry.Step(s.by)
	}
	return play(tiles.Shift(s.direction))
}

func play(moves ...game.Move) board.Reply {
	reply := board.Handled()
	for _, move := range moves {
		reply.Moves = append(reply.Moves, string(move))
	}
	return reply
}

// isSpare reports whether a tile of the rack is not on the board. Of equal letters, the first is placed first.
func isSpare(hand *tiles.Hand, slot int) bool {
	letter := hand.Rack[slot : slot+1]
	return strings.Count(hand.Rack[slot:], letter) <= strings.Count(hand.Spare, letter)
}
