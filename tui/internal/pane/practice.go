package pane

import (
	"image"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/screen"
)

// Setup is a position that belongs to no table, and what the viewer may do there.
type Setup struct {
	State game.State
	// Seat is the seat whose view is shown. The first one decides which way up the board is.
	Seat game.Seat
	// Moves counts the moves that led here. A position with one more than the last has its move animated.
	Moves int
	// Open is set if the viewer may move for Seat, whose turn it must be.
	Open       bool
	Annotation board.Annotation
}

// Practice is a board over a bare position. It takes moves as a table's board does: by cursor, by mouse or typed.
//
// It never changes the position by itself. It refuses what the rules refuse, and passes any other move to its page,
// which may then Show another position.
type Practice struct {
	Board  *Board
	Prompt *MovePrompt

	session  *screen.Session
	onMove   func(move game.Move, after game.State)
	setup    Setup
	revision int // how many setups have been shown
	entry    Entry
}

// NewPractice returns the pane for a game. Show must be called before Layout.
func NewPractice(s *screen.Session, info game.Info, onMove func(move game.Move, after game.State)) *Practice {
	p := &Practice{session: s, onMove: onMove}
	p.Board = NewBoard(s, info.ID, p.handleReply)
	p.Board.OnWheel, p.Board.OnClickInPast = func(int) {}, func() {}
	p.Prompt = NewMovePrompt(p.Board, info, &p.entry, p.play)
	return p
}

// Show replaces the position. One that takes no moves closes the prompt.
func (p *Practice) Show(setup Setup) {
	p.setup = setup
	p.revision++
	if !setup.Open {
		p.Prompt.Close()
	}
}

// Layout fits the board to the window, and says where it goes beside panes that need some height.
func (p *Practice) Layout(sideHeight int, now time.Time) Arrangement {
	p.Board.Layout(p, Room(p.session.Size), now)
	p.Prompt.Layout()
	return p.Board.Arrange(sideHeight)
}

// Draw centres the board in an area, and shows the prompt if it is open.
func (p *Practice) Draw(f *screen.Frame, area image.Rectangle) {
	p.Board.scheduleAnimation(f)
	p.Board.Draw(f, area)
	p.Prompt.Draw(f)
}

// Version identifies the position that Scene describes.
func (p *Practice) Version() Version { return Version{Seq: p.revision, Typed: p.entry.Typed} }

// Scene describes the position for the board.
func (p *Practice) Scene() board.Scene {
	setup := p.setup
	_, over := setup.State.Outcome()
	return board.Scene{
		View:       setup.State.View(setup.Seat),
		Seat:       setup.Seat,
		CanAct:     setup.Open,
		Legal:      func() []game.Move { return setup.State.Legal(setup.Seat) },
		ToAct:      setup.State.ToAct(),
		Over:       over,
		Moves:      setup.Moves,
		Typed:      p.entry.Typed,
		Past:       !setup.Open,
		Annotation: setup.Annotation,
		Motion:     true,
	}
}

// Typing reports whether the prompt is open, so that letters go to it.
func (p *Practice) Typing() bool { return p.entry.Typing }

// Key offers a key to the prompt and the board. A character opens the prompt if a move begins with it, unless it is
// among the page's keys. That leaves out q, since a player who types a queen's move must not leave the page.
func (p *Practice) Key(k tea.KeyPressMsg) bool {
	return p.Prompt.Key(k, func(k tea.KeyPressMsg) bool {
		name := strings.ToLower(k.Text)
		return name != "" && p.setup.Open && (name == "q" || !screen.Binds(p.session.Page().Actions(), name))
	})
}

// Paste puts text in the prompt, if the position takes moves.
func (p *Practice) Paste(msg tea.PasteMsg) {
	if p.setup.Open {
		p.Prompt.Paste(msg)
	}
}

// Actions lists the keys of the prompt or the board. They may include esc, so a page adds its own with
// screen.AppendUnbound.
func (p *Practice) Actions() []screen.Action {
	switch {
	case p.entry.Typing:
		return p.Prompt.Actions("play")
	case p.setup.Open:
		return append(p.Board.Actions(), p.Prompt.OpenAction())
	}
	return p.Board.StillActions()
}

func (p *Practice) handleReply(reply board.Reply) {
	for _, move := range reply.Moves {
		p.session.Check(p.play(move))
	}
	if reply.Status != "" {
		p.session.ShowMessage(reply.Status)
	}
	if reply.Prompt != "" {
		p.Prompt.Suggest(reply.Prompt)
	}
}

func (p *Practice) play(text string) error {
	// A second click can arrive before the board has been shown the position that the first one led to.
	if !p.setup.Open {
		return nil
	}
	state, seat := p.setup.State, p.setup.Seat
	move, err := state.Check(seat, text)
	if err == nil {
		p.onMove(move, state.Apply(seat, move))
	}
	return err
}
