package tv

import (
	"image"
	"slices"
	"time"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/boards"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// tile is one live board, with a line of names above it and another below.
type tile struct {
	snap     *table.Snapshot
	area     image.Rectangle
	leavesAt time.Time // zero while the game is wanted

	board  board.Board
	isBare bool // the board has no labels round it
	memo   ui.Memo[pictureKey]
}

type pictureKey struct {
	seq   int
	pen   ui.Pen
	space image.Point
}

func (t *tile) draw(f *screen.Frame) {
	const nameLines, gap, leastNameWidth = 2, 1, 24
	space := t.area.Size().Sub(image.Pt(2*gap, nameLines+gap))
	key := pictureKey{seq: t.snap.Seq, pen: f.Pen, space: space}
	picture := t.memo.Get(key, func() ui.Picture { return t.picture(f.Pen, space) })

	width := min(max(picture.Width, leastNameWidth), space.X)
	height := len(picture.Lines)
	if t.isBare && height+2*gap <= space.Y {
		height += 2 * gap // Otherwise a seat's mark would look like a square of the board.
	}
	above, rest := ui.CutTop(ui.Middle(t.area, width, height+nameLines), 1)
	middle, below := ui.CutTop(rest, height)
	f.Centred(middle, picture)
	// A watcher sees the board from the first seat, so that seat's name goes below it.
	f.Text(below, t.seatLine(f, 0, width))
	switch seats := len(t.snap.Seats); {
	case seats == 2:
		f.Text(above, t.seatLine(f, 1, width))
	case seats > 2:
		f.Text(above, ui.Clip(game.Series(t.snap.Summary().Names()[1:], "and"), width))
	}
}

// picture always draws a watcher's view, even if the TV runs under the account of one of the players.
func (t *tile) picture(pen ui.Pen, space image.Point) ui.Picture {
	const labelsFrom = 18 // In fewer lines than this, a board needs them all for its squares.
	view := pane.NewView(t.snap, "")
	scene := view.Scene()
	scene.Theme, scene.Width, scene.Height, scene.Motion = pen.Theme, space.X, space.Y, false
	t.board, _ = boards.New(view.Info.ID) // A test checks that every game has a board.
	t.board.Show(scene)
	// The preview of a simultaneous game is a made-up position, so that is always drawn in full.
	t.isBare = !view.Info.Simultaneous && (space.Y < labelsFrom || t.board.MinWidth() > space.X)
	if t.isBare {
		scene.Preview = true
		t.board, _ = boards.New(view.Info.ID)
		t.board.Show(scene)
	}
	canvas := t.board.Draw()
	return ui.Picture{Width: canvas.Width(), Lines: canvas.Lines()}
}

// seatLine is a seat's mark and name, with its clock or, once the game is over, its result.
func (t *tile) seatLine(f *screen.Frame, seat game.Seat, width int) string {
	snap, timing := t.snap, t.snap.Timing()
	name, note := snap.NameOf(seat), ""
	toAct := slices.Contains(snap.ToAct(), seat)
	if toAct {
		name = f.Bold(name)
	}
	switch {
	case snap.Outcome != nil && slices.Contains(snap.Outcome.Winners, seat):
		note = f.Strong(f.Theme.Gold, "★ wins")
	case snap.Outcome != nil && len(snap.Outcome.Winners) == 0 && snap.Outcome.Reason != game.Aborted:
		note = f.Faint("draw")
	case snap.Outcome != nil:
	case snap.Terms.Clock.None() && toAct && len(snap.ToAct()) == 1:
		note = f.Accent("to move")
	case snap.Terms.Clock.None():
	case toAct && timing.ClocksRun() && !timing.Stopped():
		// All the boards tick together, so that a full wall costs one frame a second.
		f.RedrawAt(f.Now.Truncate(time.Second).Add(time.Second))
		note = f.Badge(f.Theme.Accent, " "+clock.Format(timing.TimeLeft(seat, f.Now))+" ")
	default:
		note = f.Faint(clock.Format(timing.TimeLeft(seat, f.Now)) + " ")
	}
	return ui.Spread(t.board.Mark(seat)+" "+name, note, width)
}
