// Package connect4 draws Connect Four.
package connect4

import (
	"image"
	"strconv"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
)

// A disc takes fallTime to reach the bottom row, and less to reach the others.
const fallTime = 320 * time.Millisecond

type drawing struct {
	board.Base
	scene    board.Scene
	view     connect4.View
	geometry board.Geometry
	headroom int // the lines above the frame, where the next disc hovers
	fall     board.Motion
	lit      []board.Match // the columns that match the typed text
}

// New returns the board.
func New() board.Board { return &drawing{} }

func (d *drawing) Show(scene board.Scene) {
	before := d.scene
	d.scene, d.view = scene, scene.View.(connect4.View)
	d.fit()
	d.lit = d.Matches(scene.Typed)
	if before.View == nil {
		d.geometry.CentreOn(grid.Cell{Col: d.cols() / 2, Row: d.rows() - 1})
	}
	if before.View != nil && scene.Moves == before.Moves {
		return
	}
	d.fall = board.Motion{}
	last := d.view.Last
	if last == nil {
		return
	}
	if scene.Follows(before) {
		d.fall = scene.Animate(fallTime * time.Duration(d.rows()+last.Row+1) / time.Duration(2*d.rows()))
	}
	if !d.geometry.Shows(last.Cell) {
		d.geometry.MoveTo(last.Cell)
	}
}

// fit chooses the largest discs that fit. Any height left over, up to that of one disc, goes to the disc that hovers
// above the frame.
func (d *drawing) fit() {
	plan := d.plan()
	d.geometry.Fit(plan, d.scene.Width, d.scene.Height)
	square := d.geometry.SquareSize()
	d.headroom = 0
	if !d.scene.Preview {
		d.headroom = min(max(d.scene.Height-plan.Extent(square).Y, 0), square.Y)
	}
	plan.Margin.Top = d.headroom
	d.geometry.Fit(plan, d.scene.Width, d.scene.Height)
}

func (d *drawing) plan() board.Plan {
	return board.Plan{
		Cols:     d.cols(),
		Rows:     d.rows(),
		Gap:      image.Pt(1, 0),
		Frame:    image.Pt(1, 0),
		Preview:  d.scene.Preview,
		Sizes:    []image.Point{{1, 1}, {2, 1}, {3, 1}, {3, 2}, {5, 3}, {7, 4}, {9, 5}, {11, 6}},
		ColLabel: func(col int) string { return string(connect4.Move(col)) },
	}
}

func (d *drawing) Key(k tea.KeyPressMsg) board.Reply {
	step, steers := board.Direction(k)
	digit, err := strconv.Atoi(k.Text)
	switch {
	case steers && (d.scene.Playing() || d.geometry.Scrolls()):
		d.geometry.Step(step)
		return board.Handled()
	case !d.scene.Playing():
		return board.Reply{}
	case board.Confirms(k):
		return d.drop(d.geometry.Cursor().Col)
	case err == nil:
		return d.drop((digit + 9) % 10) // The key 0 means column 10, as it follows 9 on the keyboard.
	}
	return board.Reply{}
}

// Click takes a click anywhere in a column, from the hovering disc to the number.
func (d *drawing) Click(x, y int) board.Reply {
	area := d.geometry.Area()
	cell, ok := d.geometry.At(x, area.Min.Y)
	if !ok || !d.scene.Playing() || y < 0 || y > area.Max.Y {
		return board.Reply{}
	}
	return d.drop(cell.Col)
}

// drop plays a column. It sends the move even if the column is full or doesn't exist, so that the rules explain why.
func (d *drawing) drop(col int) board.Reply {
	if col < d.cols() {
		d.geometry.MoveTo(grid.Cell{Col: col, Row: d.geometry.Cursor().Row})
	}
	return board.Play(string(connect4.Move(col)))
}

// Matches lists the columns with room whose number begins with the text.
func (d *drawing) Matches(typed string) []board.Match {
	typed = strings.TrimSpace(typed)
	if typed == "" || !d.scene.TakesMoves() {
		return nil
	}
	var matches []board.Match
	for col := range d.cols() {
		move := connect4.Move(col)
		if d.view.Rows[0][col] == grid.Empty && strings.HasPrefix(string(move), typed) {
			matches = append(matches, board.Match{Move: move, Name: string(move)})
		}
	}
	return matches
}

// isLanding reports whether the next disc in a cell's column would come to rest there.
func (d *drawing) isLanding(cell grid.Cell) bool {
	supported := cell.Row == d.rows()-1 || d.view.Rows[cell.Row+1][cell.Col] != grid.Empty
	return supported && d.view.Rows[cell.Row][cell.Col] == grid.Empty
}

func (d *drawing) Animating() bool { return d.fall.Running(d.scene) }

func (d *drawing) Keys() []key.Binding {
	t := d.scene.Theme
	switch {
	case d.scene.Playing():
		digits := "1-" + strconv.Itoa(d.cols())
		if d.cols() > 9 {
			digits = "1-9,0"
		}
		return []key.Binding{
			board.Binding(t.Glyph("←→", "arrows"), "aim", "left", "right", "h", "l"),
			board.Binding("enter/"+digits, "drop", "enter", "space", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0"),
		}
	case d.geometry.Scrolls():
		return []key.Binding{board.Arrows(t, "scroll")}
	}
	return nil
}

func (d *drawing) MinWidth() int { return d.plan().Extent(image.Pt(2, 1)).X }

func (d *drawing) cols() int { return len(d.view.Rows[0]) }
func (d *drawing) rows() int { return len(d.view.Rows) }
