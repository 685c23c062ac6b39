package tiles

import (
	"image"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/tui/internal/board"
)

// keystroke records a letter that was typed on a cell, and what was there before, so that it can be undone.
type keystroke struct {
	cell        grid.Cell
	letter, was byte
}

// typeLetter places a letter at the cursor, or steps over it if it is there already.
func (e *editorPage) typeLetter(letter byte) board.Reply {
	cell := e.geometry.Cursor()
	was := e.view.Board.At(cell)
	// If the last letter went on this same cell, the edge of the board stopped the cursor from moving on.
	atEdge := len(e.keystrokes) > 0 && e.keystrokes[len(e.keystrokes)-1].cell == cell
	var moves []game.Move
	switch {
	case was == letter && !atEdge:
	case !strings.ContainsRune(e.view.Spare, rune(letter)):
		return e.explainMissing(letter)
	case atEdge:
		move, ok := e.makeRoom()
		if !ok {
			return board.Say("There is no more room this way. Move the cursor, or take a tile back.")
		}
		moves, was = []game.Move{move, tiles.Place(cell, letter)}, 0
	default:
		moves = []game.Move{tiles.Place(cell, letter)}
	}
	e.keystrokes = append(e.keystrokes, keystroke{cell, letter, was})
	e.geometry.MoveTo(e.direction.Step(cell, 1))
	return play(moves...)
}

func (e *editorPage) explainMissing(letter byte) board.Reply {
	if strings.ContainsRune(e.view.Rack, rune(letter)) {
		return board.Say("Every " + string(letter) + " of yours is on the board. Take one back first.")
	}
	return board.Say("You have no " + string(letter) + ". Type a letter from your rack.")
}

// makeRoom slides the crossword back when a word runs into the edge of the board.
func (e *editorPage) makeRoom() (game.Move, bool) {
	back := shift{"left", image.Pt(-1, 0)}
	if e.direction == crossword.Down {
		back = shift{"up", image.Pt(0, -1)}
	}
	if _, fits := e.view.Board.Shifted(back.by.X, back.by.Y); !fits {
		return "", false
	}
	for i := range e.keystrokes {
		e.keystrokes[i].cell = e.direction.Step(e.keystrokes[i].cell, -1)
	}
	return tiles.Shift(back.direction), true
}

// backspace undoes the last letter typed, so it leaves alone the tiles that the word stepped over.
// With nothing to undo, it takes back the tile under the cursor, or else the one before it.
func (e *editorPage) backspace() board.Reply {
	if len(e.keystrokes) == 0 {
		if cursor := e.geometry.Cursor(); e.view.Board.At(cursor) == 0 {
			e.geometry.MoveTo(e.direction.Step(cursor, -1))
		}
		return e.takeBack(e.geometry.Cursor())
	}
	last := e.keystrokes[len(e.keystrokes)-1]
	e.keystrokes = e.keystrokes[:len(e.keystrokes)-1]
	e.geometry.MoveTo(last.cell)
	switch last.was {
	case last.letter:
		return board.Handled()
	case 0:
		return play(tiles.Remove(last.cell))
	default:
		return play(tiles.Place(last.cell, last.was))
	}
}

func (e *editorPage) takeBack(cell grid.Cell) board.Reply {
	e.keystrokes = nil
	if e.view.Board.At(cell) == 0 {
		return board.Handled()
	}
	return play(tiles.Remove(cell))
}
