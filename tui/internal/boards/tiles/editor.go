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

const slideInTime = 320 * time.Millisecond

// firstCursor centres a word of seven letters.
var firstCursor = grid.Cell{Col: (crossword.Size - tiles.FirstCount) / 2, Row: crossword.Size / 2}

// editorPage is the page on which a player builds a crossword.
type editorPage struct {
	scene
	geometry   board.Geometry
	direction  crossword.Direction
	keystrokes []keystroke  // the word being typed, for backspace to undo
	fault      *tiles.Fault // what was wrong with the last "go", until the board changes
	slideIn    board.Motion // of the newest tile

	heading, button image.Rectangle // empty where there is no room
	rack            rack
}

func (e *editorPage) Show(s scene) {
	before := e.scene
	e.scene = s
	e.layOut()
	switch {
	case before.View == nil:
		e.geometry.CentreOn(firstCursor)
	case before.Seat != s.Seat:
		e.keystrokes, e.fault = nil, nil
	case s.view.Count == before.view.Count+1:
		e.slideIn, e.fault = s.Animate(slideInTime), nil
	case *s.view.Board != *before.view.Board:
		e.fault = nil
	}
}

// layOut fits the page to its space. As the space shrinks it drops the labels, then the heading and the list of
// words, and finally lets the board scroll.
func (e *editorPage) layOut() {
	plan := board.Plan{
		Cols:   crossword.Size,
		Rows:   crossword.Size,
		Sizes:  tileSizes,
		Margin: board.Margin{Top: 1, Bottom: 4},
	}
	roomy := e.Height >= plan.Extent(tileSizes[0]).Y
	if !roomy {
		plan.Margin = board.Margin{Bottom: 1}
	}
	e.geometry.Fit(plan, e.Width, e.Height)

	labelled := plan
	labelled.ColLabel, labelled.LabelsOnTop = grid.ColumnName, true
	labelled.RowLabel = func(row int) string { return strconv.Itoa(row + 1) }
	labelled.Margin = board.Margin{Top: 2, Bottom: 5}
	if extent := labelled.Extent(e.geometry.SquareSize()); extent.X <= e.Width && extent.Y <= e.Height {
		plan = labelled
		e.geometry.Fit(plan, e.Width, e.Height)
	}

	area, height := e.geometry.Area(), e.geometry.Size().Y
	e.heading, e.button = image.Rectangle{}, image.Rectangle{}
	if !roomy {
		e.rack = newRack(canvas.Row(area, height-1), e.view.Count)
		return
	}
	top := height - plan.Margin.Bottom + 1
	e.rack = newRack(image.Rect(area.Min.X, top, area.Max.X, top+2), e.view.Count)
	e.heading = canvas.Row(area, 0)
	e.button = image.Rect(area.Max.X-len(buttonLabel), height-1, area.Max.X, height)
}
