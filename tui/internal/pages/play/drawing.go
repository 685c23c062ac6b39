package play

import (
	"image"
	"slices"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/boards"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// drawing is the board, and its picture for as long as that stays true.
type drawing struct {
	board   board.Board
	scene   board.Scene
	of      sceneKey
	picture ui.Picture
	touched bool // by a key or a click, since the picture was drawn
	shows   int  // counts the scenes, as the board's marks and details may change with each

	side      int // the width of the panels; 0 if they are folded away
	chatShows bool
}

// sceneKey is all that a scene depends on.
type sceneKey struct {
	seq, step int
	seat      game.Seat
	motion    bool
	pen       ui.Pen
	room      image.Point
	waiting   bool
}

// refresh brings the board up to date, given the room for it and the panels.
func (t *Table) refresh(f *screen.Frame, room image.Point) {
	d := &t.drawing
	key := sceneKey{
		seq: t.snap.Seq, step: t.step(), seat: t.seat(), motion: t.session.Motion,
		pen: f.Pen, room: room, waiting: !t.snap.Started,
	}
	fresh := d.board == nil || key.waiting != d.of.waiting
	if fresh {
		d.board, _ = boards.New(t.info.ID) // a test shows that every game has one
	}
	changed := fresh || key != d.of
	if changed {
		space := image.Pt(d.scene.Width, d.scene.Height)
		d.scene = t.scene(f)
		if fresh || key.room != d.of.room {
			space = d.measure(room)
		}
		d.scene.Width, d.scene.Height, d.of = space.X, space.Y, key
	}
	if changed || d.board.Animating() {
		d.scene.Now = f.Now
		d.board.Show(d.scene)
		d.touched, d.shows = true, d.shows+1
	}
	if d.touched {
		picture := d.board.Draw()
		d.picture, d.touched = ui.Picture{Width: picture.Width(), Lines: picture.Finish(d.picture.Lines)}, false
	}
	if d.board.Animating() {
		t.session.Budget.Spend()
		f.StaleAt(f.Now.Add(board.Frame))
	}
	if spoils := t.info.Random && !t.info.Simultaneous || t.snap.Status == table.Finished; !spoils || !d.board.Animating() {
		t.told = t.snap
	}
}

// measure gives the panels what the board can spare, and returns the board's space.
func (d *drawing) measure(room image.Point) image.Point {
	const narrowest, usual, widest, wideWindow = 28, 34, 40, 120
	const margins = 2 // a column on each side of the board
	d.scene.Width, d.scene.Height = room.X, room.Y
	d.board.Show(d.scene)
	if d.side = min(usual, room.X-d.board.MinWidth()-margins, room.X/2); d.side < narrowest {
		d.side = 0
		return room.Sub(image.Pt(0, 1)) // for a line of players
	}
	if room.X >= wideWindow {
		d.side = widest
		return room.Sub(image.Pt(d.side+6, 0))
	}
	return room.Sub(image.Pt(d.side+margins, 0))
}

func (t *Table) scene(f *screen.Frame) board.Scene {
	s, seat := t.position(), t.seat()
	scene := board.Scene{
		View: s.View(seat), Seat: seat, ToAct: s.ToAct(), Over: s.Status == table.Finished, Moves: len(s.Captions),
		Legal: func() []game.Move { return s.Legal(seat) }, Host: s.IsHost(t.me()) && s.Status == table.Playing,
		Theme: f.Theme, Motion: t.motion(), Now: f.Now, Preview: !s.Started,
	}
	scene.CanAct = seat != game.Watcher && slices.Contains(scene.ToAct, seat)
	if t.info.Random { // whose captions are not one to a move
		scene.Moves = len(s.Moves(seat))
	}
	for i := range s.Seats {
		scene.Names = append(scene.Names, s.NameOf(game.Seat(i)))
	}
	return scene
}

func (t *Table) takesLetters() bool { return t.drawing.board != nil && t.drawing.board.TakesLetters() }

func (t *Table) drawBoard(f *screen.Frame, area image.Rectangle) {
	place := f.Centred(area, t.drawing.picture)
	if t.snap.Started {
		f.OnClick(place, func(at image.Point) { t.answer(t.drawing.board.Click(at.X, at.Y)) })
	}
}

// answer does what the board makes of a key or a click.
func (t *Table) answer(reply board.Reply) bool {
	t.drawing.touched = t.drawing.touched || reply.Handled
	for _, move := range reply.Moves {
		if !t.session.Check(t.play(move)) {
			return true
		}
	}
	if reply.Status != "" {
		t.session.Say(reply.Status)
	}
	if reply.Prompt != "" {
		t.typeMove(reply.Prompt)
	}
	return reply.Handled
}
