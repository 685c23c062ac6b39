// Package tictactoe draws tic-tac-toe of any size, its cube and Gomoku.
package tictactoe

import (
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game/grid"
	"arcade/internal/game/tictactoe"
	"arcade/tui/internal/board"
)

// shiftStep is how many squares the cursor moves while shift is held.
const shiftStep = 10

type drawing struct {
	board.Base
	gomoku   bool
	scene    board.Scene
	view     tictactoe.View
	marks    grid.Board
	symbols  []string // by seat, as the theme can show them
	layout   layout
	geometry board.Geometry

	lit     map[grid.Point]bool // the points that match the typed text
	premove *grid.Point
	better  *grid.Point // the annotation's move
}

// New returns a board of squares, flat or in layers.
func New() board.Board { return &drawing{} }

// NewGomoku returns a board on which stones lie where lines cross.
func NewGomoku() board.Board { return &drawing{gomoku: true} }

func (d *drawing) Show(scene board.Scene) {
	before, cursor := d.scene, d.cursor()
	d.scene, d.view = scene, scene.View.(tictactoe.View)
	d.marks, d.symbols = d.view.Board(), displaySymbols(d.view.Symbols, scene.Theme)
	d.fit()

	last := d.view.Last
	first, moved := before.View == nil, scene.Moves != before.Moves
	switch {
	case first && last == nil:
		d.geometry.CentreOn(d.layout.cell(grid.At(d.layout.size/2, d.layout.size/2, 0)))
	case last != nil && (first || moved && !d.geometry.Shows(d.layout.cell(*last))):
		d.geometry.CentreOn(d.layout.cell(*last))
	default:
		d.geometry.MoveTo(d.layout.cell(cursor)) // A resize may have moved the cursor's layer.
	}
	d.findIntentions(scene.Typed != before.Typed)
	d.findBetterMove(scene.Annotation != before.Annotation || scene.Height != before.Height)
}

func (d *drawing) Key(k tea.KeyPressMsg) board.Reply {
	if !d.hasCursor() {
		return board.Reply{}
	}
	stride := 1
	if k.Mod == tea.ModShift && k.Text == "" {
		stride, k.Mod = shiftStep, 0
	}
	cursor := d.cursor()
	step, steers := board.Direction(k)
	numbered, isNumber := d.view.Numbered(k.Text)
	switch {
	case steers:
		d.step(step.Mul(stride))
	case board.Confirms(k) && d.scene.Playing():
		return d.play(cursor)
	case isNumber && d.scene.Playing():
		return d.play(numbered)
	case k.Text == "." && d.view.Last != nil:
		d.geometry.CentreOn(d.layout.cell(*d.view.Last))
	case (k.Text == "[" || k.Text == "]") && d.layout.cube():
		by := 1
		if k.Text == "[" {
			by = d.layout.layers - 1
		}
		cursor.Layer = (cursor.Layer + by) % d.layout.layers
		d.geometry.MoveTo(d.layout.cell(cursor))
	default:
		return board.Reply{}
	}
	return board.Handled()
}

// step moves the cursor, and can cross from one layer to the next. It stays put if the step would end in the empty
// space after the last layer.
func (d *drawing) step(by image.Point) {
	from := d.geometry.Cursor()
	d.geometry.Step(by)
	if !d.marks.Has(d.cursor()) {
		d.geometry.MoveTo(from)
	}
}

func (d *drawing) Click(x, y int) board.Reply {
	cell, ok := d.geometry.At(x, y)
	if !ok || !d.hasCursor() || !d.marks.Has(d.layout.point(cell)) {
		return board.Reply{}
	}
	if !d.scene.Playing() {
		d.geometry.CentreOn(cell)
		return board.Handled()
	}
	return d.play(d.layout.point(cell))
}

// play marks a point. The rules explain why a taken point can't be played, but they would keep it as a premove, which
// is all that a double click would then do.
func (d *drawing) play(p grid.Point) board.Reply {
	d.geometry.MoveTo(d.layout.cell(p))
	move := string(d.view.Move(p))
	if d.scene.MayPremove && d.marks.At(p) != grid.Empty {
		return board.Say(move + " is taken. Choose an empty cell to premove.")
	}
	return board.Play(move)
}

func (d *drawing) Keys() []key.Binding {
	if !d.hasCursor() {
		return nil
	}
	keys := []key.Binding{board.Arrows(d.scene.Theme, "move")}
	switch {
	case d.scene.Playing() && d.view.HasNumbers():
		keys = append(keys, board.Binding("enter/1-9", "play", strings.Fields("enter space 1 2 3 4 5 6 7 8 9")...))
	case d.scene.Playing():
		keys = append(keys, board.Binding("enter", "play", "enter", "space"))
	}
	if d.layout.cube() {
		keys = append(keys, board.Binding("[ ]", "layer", "[", "]"))
	}
	if d.geometry.Scrolls() {
		keys = append(keys,
			board.Binding("shift", "leap", "shift+left", "shift+up", "shift+down", "shift+right"),
			board.Binding(".", "last move"),
		)
	}
	return keys
}

// hasCursor is true for a player, and for anyone who needs it to see the rest of the board.
func (d *drawing) hasCursor() bool {
	return d.scene.Playing() || d.geometry.Scrolls() && !d.scene.Preview
}

func (d *drawing) cursor() grid.Point {
	if d.scene.View == nil {
		return grid.Point{}
	}
	return d.layout.point(d.geometry.Cursor())
}
