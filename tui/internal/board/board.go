// Package board is the contract between the table screen and the drawing of one game,
// and the geometry that all such drawings share.
package board

import (
	"image"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/tui/internal/canvas"
)

// Board draws one table's game for one viewer. It owns the cursor and the selection, and turns keys and clicks into
// move text. The screen calls Show before any other method, and makes every call from one goroutine.
type Board interface {
	// Show replaces the scene. It is called after a move, a resize or a change of theme, and with a later Now for
	// each frame of an animation.
	Show(Scene)
	// Key is offered each key before the screen acts on it.
	Key(tea.KeyPressMsg) Reply
	// Click handles a mouse click. The coordinates count from the top left of the canvas that Draw returns.
	Click(x, y int) Reply
	// Draw returns a picture no larger than the scene's space, where the screen centres it. The picture changes only
	// after Show, Key or Click. Each call returns a new canvas, which the caller then owns.
	Draw() *canvas.Canvas
	// Animating reports whether a later Now would change the picture. While it does, the screen calls Show once every
	// Frame, and delays any text that would give away the end of the animation.
	Animating() bool

	// Keys lists the keys that work now, for the help line.
	Keys() []key.Binding
	// TakesLetters reports whether the board currently uses letter keys for moves. If so, the screen must offer other
	// keys for its own commands.
	TakesLetters() bool
	// MinWidth is the least width at which the board shows well in the scene's height.
	// The screen narrows or folds its panels to offer that, if it can.
	MinWidth() int

	// Mark is a seat's piece for the list of players: styled, and at most MarkWidth cells wide.
	Mark(game.Seat) string
	// Detail is a short styled note on a seat, such as what it has captured, or "".
	Detail(game.Seat) string
}

// Sided is a Board at which two players face each other, so that each one's clock belongs at their own edge.
type Sided interface {
	BottomSeat() game.Seat
}

// Enlargeable is a Board that reads so much better from some size up that the panels beside it should give way.
type Enlargeable interface {
	// PreferredSize is that size, or zero if there is none in the present scene.
	PreferredSize() image.Point
}

// Dragger is a Board whose pieces can be dragged. A drag begins with a Click. The coordinates are as for Click, but may
// lie outside the canvas.
type Dragger interface {
	// Drag handles a movement of the mouse with its button down.
	Drag(x, y int) Reply
	// Drop handles the release of the button.
	Drop(x, y int) Reply
}

// Matcher is a Board that knows what half-typed text may become. It highlights the matches for Scene.Typed.
type Matcher interface {
	// Matches lists the moves, or premoves, that begin with the text. It lists none for empty text.
	Matches(typed string) []Match
}

// Match is a move that the player may be typing.
type Match struct {
	Move game.Move
	Name string // as a player would write it
}

// MarkWidth is the most cells that a Mark takes.
const MarkWidth = 3

// Reply is a board's answer to a key or a click. The zero Reply leaves the key to the screen.
type Reply struct {
	Handled bool
	Moves   []string // to send in order, for the scene's seat
	Status  string   // a sentence for the status line, until the next key or move
	Prompt  string   // if set, the screen opens the prompt for a typed move with this text in it
	Cancel  bool     // withdraw the premove

	// Undo, if set, reverses what a letter did. It is called if the next keys show that the letter began a typed move.
	Undo func()
}

// Handled is the reply to input that changed at most the picture.
func Handled() Reply { return Reply{Handled: true} }

// Play is the reply that sends moves.
func Play(moves ...string) Reply { return Reply{Handled: true, Moves: moves} }

// Say is the reply that shows a sentence on the status line.
func Say(status string) Reply { return Reply{Handled: true, Status: status} }

// Ask is the reply that opens the move prompt with some text already in it, for the player to finish.
func Ask(prefix string) Reply { return Reply{Handled: true, Prompt: prefix} }

// Base provides the default methods for a board that has no animation, no details and no use for letter keys.
type Base struct{}

// Animating is false.
func (Base) Animating() bool { return false }

// TakesLetters is false.
func (Base) TakesLetters() bool { return false }

// Detail is empty.
func (Base) Detail(game.Seat) string { return "" }
