package pane

import (
	"image"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/boards"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Position is what a Board shows. A View is one, and a page that has no table can supply its own.
type Position interface {
	// Version changes whenever Scene would. It must be cheap, because it is called for every frame.
	Version() Version
	// Scene describes the position. If it sets Motion, the move that led to the position may be animated.
	Scene() board.Scene
}

// Version identifies a position.
type Version struct {
	Seq, Step int
	Seat      game.Seat
	Preview   bool // the game has not started

	Typed, Premove string
}

// Board is the pane that shows a game's board, and passes keys and clicks to it.
type Board struct {
	// OnWheel is called for a turn of the wheel over the board, and OnClickInPast for a click on an earlier position of
	// a game in progress. A page that shows such positions must set both.
	OnWheel       func(lines int)
	OnClickInPast func()
	// SpareLines is how many lines the board leaves for the page when no panes fit beside it.
	SpareLines int

	session *screen.Session
	gameID  string
	onReply func(board.Reply)

	board     board.Board // nil until the first Layout
	scene     board.Scene
	sceneKey  sceneKey
	revision  int // how many scenes have been shown; each may change the seats' marks and details
	sideWidth int // the width left for other panes, or 0 if they do not fit

	picture ui.Picture
	dirty   bool // the picture is out of date
}

// sceneKey is everything that a scene depends on.
type sceneKey struct {
	version Version
	motion  bool
	pen     ui.Pen
	room    image.Point
}

// NewBoard returns the pane for a game. It calls onReply with the board's reply to each key and click.
func NewBoard(s *screen.Session, gameID string, onReply func(board.Reply)) *Board {
	return &Board{SpareLines: 1, session: s, gameID: gameID, onReply: onReply}
}

// Layout brings the board up to date with a position and the time. The room is shared with the panes beside it.
func (b *Board) Layout(position Position, room image.Point, now time.Time) {
	next := sceneKey{version: position.Version(), motion: b.session.Motion, pen: b.session.Pen, room: room}
	// A preview is a different drawing from the game, so the start of the game needs a new board.
	isNew := b.board == nil || next.version.Preview != b.sceneKey.version.Preview
	if isNew {
		b.board, _ = boards.New(b.gameID) // A test checks that every game has a board.
	}
	changed := isNew || next != b.sceneKey
	if changed {
		space := image.Pt(b.scene.Width, b.scene.Height)
		b.scene = position.Scene()
		b.scene.Theme, b.scene.Now = next.pen.Theme, now
		b.scene.Motion = b.scene.Motion && next.motion && b.session.Budget.RoomForMotion()
		if isNew || room != b.sceneKey.room {
			space = b.divide(room)
		}
		b.scene.Width, b.scene.Height = space.X, space.Y
		b.sceneKey = next
	}
	if changed || b.board.Animating() {
		b.scene.Now = now
		b.board.Show(b.scene)
		b.revision++
		b.dirty = true
	}
	if b.dirty {
		canvas := b.board.Draw()
		b.picture = ui.Picture{Width: canvas.Width(), Lines: canvas.Finish(b.picture.Lines)}
		b.dirty = false
	}
}

// divide gives the other panes the width that the board can spare, and returns the board's own space.
func (b *Board) divide(room image.Point) image.Point {
	const squeezedSide, narrowestSide, usualSide, widestSide = 22, 28, 34, 40
	const wideRoom, margins, wideMargins = 120, 2, 6

	// The width that a board needs depends on its height, so it is first shown in the whole room.
	b.scene.Width, b.scene.Height = room.X, room.Y
	b.board.Show(b.scene)
	width, leastSide := b.board.MinWidth(), narrowestSide
	if large, ok := b.board.(board.Enlargeable); ok {
		size := large.PreferredSize()
		fitsBeside := size.X+margins+squeezedSide <= room.X && size.Y <= room.Y
		fitsAlone := size.X <= room.X && size.Y < room.Y
		if size.X > width && (fitsBeside || fitsAlone) {
			width, leastSide = size.X, squeezedSide
		}
	}
	b.sideWidth = min(usualSide, room.X-width-margins, room.X/2)
	switch {
	case b.sideWidth < leastSide:
		b.sideWidth = 0
		return room.Sub(image.Pt(0, b.SpareLines))
	case room.X >= wideRoom:
		b.sideWidth = widestSide
		return room.Sub(image.Pt(b.sideWidth+wideMargins, 0))
	}
	return room.Sub(image.Pt(b.sideWidth+margins, 0))
}

// Draw centres the board in an area.
func (b *Board) Draw(f *screen.Frame, area image.Rectangle) {
	covered := f.Centred(area, b.picture)
	if b.interactive() {
		f.OnClick(covered, func(at image.Point) { b.click(at) })
		f.OnDrag(covered, b.drag)
		f.OnWheel(covered, b.OnWheel)
	}
}

func (b *Board) click(at image.Point) {
	if b.scene.Past {
		b.OnClickInPast()
		return
	}
	b.handle(b.board.Click(at.X, at.Y))
}

func (b *Board) drag(at image.Point, released bool) bool {
	dragger, ok := b.board.(board.Dragger)
	if !ok {
		return false
	}
	follow := dragger.Drag
	if released {
		follow = dragger.Drop
	}
	reply := follow(at.X, at.Y)
	b.handle(reply)
	return reply.Handled
}

// Matches lists the moves that begin with some text, if the board knows them.
func (b *Board) Matches(typed string) []board.Match {
	if matcher, ok := b.board.(board.Matcher); ok {
		return matcher.Matches(typed)
	}
	return nil
}

// scheduleAnimation asks for the next frame of an animation, if one is running.
func (b *Board) scheduleAnimation(f *screen.Frame) {
	if b.Animating() {
		b.session.Budget.Spend()
		f.RedrawAt(f.Now.Add(board.Frame))
	}
}

func (b *Board) interactive() bool { return b.board != nil && !b.sceneKey.version.Preview }

// Animating reports whether a move is still being animated.
func (b *Board) Animating() bool { return b.board != nil && b.board.Animating() }

// TakesLetters reports whether letters are moves just now, so that the page must offer other keys for its own use.
func (b *Board) TakesLetters() bool { return b.board != nil && b.board.TakesLetters() }

// Mark is a seat's piece, padded to a fixed width.
func (b *Board) Mark(seat game.Seat) string {
	if seat < 0 {
		return ui.Fit("", board.MarkWidth)
	}
	return ui.Fit(b.board.Mark(seat), board.MarkWidth)
}

// Key offers a key to the board, and reports whether the board took it.
func (b *Board) Key(k tea.KeyPressMsg) bool { return b.Press(k).Handled }

// Press is like Key, but returns the board's whole reply, which has been acted on already.
func (b *Board) Press(k tea.KeyPressMsg) board.Reply {
	if !b.interactive() {
		return board.Reply{}
	}
	reply := b.board.Key(k)
	b.handle(reply)
	return reply
}

func (b *Board) handle(reply board.Reply) {
	b.dirty = b.dirty || reply.Handled
	b.onReply(reply)
}

// Actions lists the board's keys. A click on one that names a single key presses that key.
func (b *Board) Actions() []screen.Action {
	if !b.interactive() {
		return nil
	}
	bindings := b.board.Keys()
	actions := make([]screen.Action, len(bindings))
	for i, binding := range bindings {
		actions[i] = screen.Action{Binding: binding}
		if k, ok := singleKey(binding); ok {
			actions[i].Do = func() { b.Key(k) }
		}
		if binding.Help().Key == "esc" {
			// It replaces the page's own esc, which is always listed.
			actions[i] = actions[i].Pinned()
		}
	}
	return actions
}

// StillActions is Actions without the arrows, for a page that steps through a game with those.
func (b *Board) StillActions() []screen.Action {
	return slices.DeleteFunc(b.Actions(), func(a screen.Action) bool { return slices.Contains(a.Keys(), "left") })
}

// singleKey returns the key that a binding's label names, or false if the label names several.
func singleKey(binding key.Binding) (tea.KeyPressMsg, bool) {
	switch label := binding.Help().Key; {
	case strings.HasPrefix(label, "enter"):
		return tea.KeyPressMsg{Code: tea.KeyEnter}, true
	case label == "esc":
		return tea.KeyPressMsg{Code: tea.KeyEscape}, true
	case label == "space":
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}, true
	case label == "backspace":
		return tea.KeyPressMsg{Code: tea.KeyBackspace}, true
	case len(label) == 1:
		return tea.KeyPressMsg{Code: rune(label[0]), Text: label}, true
	}
	return tea.KeyPressMsg{}, false
}
