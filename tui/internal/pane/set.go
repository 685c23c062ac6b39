package pane

import (
	"fmt"
	"image"
	"time"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

// minPaneHeight includes the pane's border.
const minPaneHeight = 4

// Set is the four panes of a table and their places in the window. A page calls one of the Layout methods whenever
// something may have changed, and then DrawTitle and Draw for a frame.
type Set struct {
	Board   *Board
	Players *Players
	Moves   *Moves
	Chat    *Chat

	session     *screen.Session
	view        *View
	layout      layout
	timeWarning timeWarning
	opening     openingName
}

// layout is where the panes go. A pane that does not fit has an empty area.
type layout struct {
	stage              image.Point // the size of the page, which is centred in a larger window
	board, moves, chat image.Rectangle
	playerLine         image.Rectangle // replaces the Players pane in a narrow window
	bottomPlayerLine   image.Rectangle // takes the bottom seat from playerLine, if the board has sides
	chatOverlay        image.Rectangle // where a chat that does not fit is drawn while its prompt is open
}

// NewSet returns the panes for a view. The board's replies go to onReply, and typed chat goes to say.
func NewSet(s *screen.Session, v *View, onReply func(board.Reply), say func(text string) error) *Set {
	b := NewBoard(s, v.Info.ID, onReply)
	return &Set{
		Board:   b,
		Players: NewPlayers(s, v, b),
		Moves:   NewMoves(b),
		Chat:    NewChat(s, say),
		session: s,
		view:    v,
	}
}

// Body is the area that a page of a size has for its panes.
func (s *Set) Body(stage image.Point) image.Rectangle { return bodyOf(s.session.Size, stage) }

// LayoutGame arranges the panes of a game that has started.
func (s *Set) LayoutGame(now time.Time) {
	s.timeWarning.check(s.session, s.view, now)
	s.layoutBoard(Room(s.session.Size), now)
	s.opening.update(s.view)
	places := s.Board.Arrange(len(s.view.Table.Seats) + 2 + minPaneHeight + 1)
	body := places.Body

	s.layout = layout{stage: places.Stage}
	if s.Board.sideWidth > 0 {
		s.layoutSideBySide(body)
		return
	}
	s.layout.playerLine, s.layout.board = ui.CutTop(body, 1)
	if rest := s.layout.board; s.Players.bottomSeat() != game.Watcher && rest.Dy() > len(s.Board.picture.Lines) {
		s.layout.board, s.layout.bottomPlayerLine = ui.CutTop(rest, rest.Dy()-1)
	}
	s.layout.chatOverlay = s.layout.board
}

// LayoutPreview arranges the panes of a table that has not started, in a part of the Body of a stage.
// If the window is too narrow for both the board and the players, it shows the players.
func (s *Set) LayoutPreview(stage image.Point, area image.Rectangle, now time.Time) {
	s.layoutBoard(area.Size(), now)
	s.layout = layout{stage: stage}
	if s.Board.sideWidth > 0 {
		s.layoutSideBySide(area)
		return
	}
	// No pane follows the players here, so the room that they would leave for one is added to their area.
	s.Players.Layout(ui.Area(area.Min, area.Dx(), area.Dy()+minPaneHeight+1))
	s.layout.chatOverlay = area
}

// layoutBoard updates the board, and reveals the newest snapshot unless that would spoil an animation.
func (s *Set) layoutBoard(room image.Point, now time.Time) {
	v := s.view
	s.Board.Layout(v, room, now)
	hasSuspense := v.Info.Random && !v.Info.Simultaneous || v.Table.Status == table.Finished
	if !hasSuspense || !s.Board.Animating() {
		v.Revealed = v.Table
	}
}

// layoutSideBySide puts the board on the left. On the right are the players, and below them whatever else fits.
func (s *Set) layoutSideBySide(body image.Rectangle) {
	l, snap := &s.layout, s.view.Table
	var side image.Rectangle
	l.board, side = ui.CutLeft(body, body.Dx()-s.Board.sideWidth)
	l.chatOverlay = side
	rest := s.Players.Layout(side)

	hasChat := !s.session.Local() && !s.view.Replaying()
	bothFit := rest.Dy() >= 2*minPaneHeight
	switch {
	case rest.Dy() < minPaneHeight-1:
	case hasChat && !snap.Started, hasChat && !bothFit && len(snap.Seats) > 4:
		l.chat = rest
	case hasChat && bothFit:
		l.moves, l.chat = ui.CutTop(rest, rest.Dy()/2)
	default:
		l.moves = rest
	}
}

// ChatHidden reports whether the panes have been laid out, and the chat is not among those in view.
func (s *Set) ChatHidden() bool {
	return s.layout != layout{} && s.layout.chat.Empty() && !s.Chat.Typing()
}

// TakesLetters reports whether letters go to the board or to the prompt for a move.
func (s *Set) TakesLetters() bool { return s.view.Typing || s.Board.TakesLetters() }

// Letter is the label of one of the page's own keys, which needs ctrl while letters make moves.
func (s *Set) Letter(name string) string {
	if s.TakesLetters() {
		return s.session.Pen.KeyLabel("ctrl+" + name)
	}
	return name
}

// DrawTitle starts the page with the game's title, as many of the table's details as fit, the opening, and a note on
// the right.
func (s *Set) DrawTitle(f *screen.Frame, note string) {
	snap, stage := s.view.Table, s.layout.stage
	title := f.Bold(s.view.Info.Title)
	if snap.Terms.InTournament() {
		title += f.Accent(" tournament")
	}
	room := min(stage.X, f.Window.Dx()) - ui.Width(note) - 3
	for _, detail := range snap.Summary().Details() {
		if longer := title + f.Faint(" · "+detail); ui.Width(longer) <= room {
			title = longer
		}
	}
	title = WithOpening(f.Pen, title, s.opening.name, room)
	f.Roomy = true
	f.Page(stage.X, stage.Y, title, note)
}

// Draw draws the panes that fit.
func (s *Set) Draw(f *screen.Frame) {
	l := &s.layout
	s.Board.scheduleAnimation(f)
	if !l.board.Empty() {
		s.Board.Draw(f, l.board)
	}
	switch {
	case l.playerLine.Empty():
		s.Players.Draw(f)
	case l.bottomPlayerLine.Empty():
		s.Players.DrawLine(f, ui.Margins(l.playerLine))
	default:
		s.Players.DrawFacingLines(f, ui.Margins(l.playerLine), ui.Margins(l.bottomPlayerLine))
	}
	if !l.moves.Empty() {
		s.Moves.Draw(f, l.moves, s.view.MoveList())
	}
	if !l.chat.Empty() {
		s.drawChat(f, l.chat)
	} else if s.Chat.Typing() {
		s.drawChat(f, l.chatOverlay)
	}
}

func (s *Set) drawChat(f *screen.Frame, area image.Rectangle) {
	snap := s.view.Table
	heading := talk.Heading{Title: "Chat", Focused: s.Chat.Typing(), Foot: s.Letter("t") + " to talk"}
	if snap.Watchers > 0 {
		heading.Title = fmt.Sprintf("Chat · %d watching", snap.Watchers)
	}
	if snap.Chat.Unheard(s.view.Viewer) {
		heading.Foot = "players can't hear yet"
	}
	s.Chat.Draw(f, area, heading, s.view.Chat())
}

// AllLines is the players, the moves and the chat as one text, for a dialog that shows what does not fit.
func (s *Set) AllLines(f *screen.Frame, width int) []string {
	const maxMoveRows = 200
	lines := append(s.Players.AllLines(f, width), "")
	lines = append(lines, s.Moves.LastLines(f.Pen, s.view.MoveList(), maxMoveRows)...)
	lines = append(lines, "")
	for _, line := range s.session.Visit.Chat.Unmuted(s.view.Chat()) {
		lines = append(lines, talk.Lines(f.Pen, line, width)...)
	}
	return lines
}
