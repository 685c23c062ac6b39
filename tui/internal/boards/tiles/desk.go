package tiles

import (
	"image"
	"strconv"
	"time"

	"arcade/internal/game/grid"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

const arrivalTime = 320 * time.Millisecond

// firstCursor centres a word of seven letters.
var firstCursor = grid.Cell{Col: (crossword.Size - tiles.FirstCount) / 2, Row: crossword.Size / 2}

// desk is the page on which a player builds a crossword.
type desk struct {
	scene
	geometry  board.Geometry
	direction crossword.Direction
	strokes   []stroke     // the word being typed, for backspace to undo
	blame     *tiles.Fault // of the last call, until the board changes
	arrival   board.Motion // of the newest tile

	heading, button image.Rectangle // empty where there is no room
	rack            rack
}

func (d *desk) Show(s scene) {
	before := d.scene
	d.scene = s
	d.layOut()
	switch {
	case before.View == nil:
		d.geometry.CentreOn(firstCursor)
	case before.Seat != s.Seat:
		d.strokes, d.blame = nil, nil
	case s.view.Count == before.view.Count+1:
		d.arrival, d.blame = s.Animate(arrivalTime), nil
	case *s.view.Board != *before.view.Board:
		d.blame = nil
	}
}

// layOut gives up, as the space shrinks, first the labels, then the heading and the words, and then scrolls.
func (d *desk) layOut() {
	plan := board.Plan{Cols: crossword.Size, Rows: crossword.Size, Sizes: tileSizes, Margin: board.Margin{Top: 1, Bottom: 4}}
	roomy := d.Height >= plan.Extent(tileSizes[0]).Y
	if !roomy {
		plan.Margin = board.Margin{Bottom: 1}
	}
	d.geometry.Fit(plan, d.Width, d.Height)

	labelled := plan
	labelled.ColLabel, labelled.LabelsOnTop = grid.ColumnName, true
	labelled.RowLabel = func(row int) string { return strconv.Itoa(row + 1) }
	labelled.Margin = board.Margin{Top: 2, Bottom: 5}
	if extent := labelled.Extent(d.geometry.SquareSize()); extent.X <= d.Width && extent.Y <= d.Height {
		plan = labelled
		d.geometry.Fit(plan, d.Width, d.Height)
	}

	area, height := d.geometry.Area(), d.geometry.Size().Y
	d.heading, d.button = image.Rectangle{}, image.Rectangle{}
	if !roomy {
		d.rack = newRack(canvas.Row(area, height-1), d.view.Count)
		return
	}
	top := height - plan.Margin.Bottom + 1
	d.rack = newRack(image.Rect(area.Min.X, top, area.Max.X, top+2), d.view.Count)
	d.heading = canvas.Row(area, 0)
	d.button = image.Rect(area.Max.X-len(buttonLabel), height-1, area.Max.X, height)
}
