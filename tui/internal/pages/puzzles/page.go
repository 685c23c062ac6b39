// Package puzzles has the page on which a puzzle is solved, whether rated or daily, and the page of the day's dailies.
package puzzles

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/place"
	"arcade/internal/puzzle"
	"arcade/internal/review"
	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// replyDelay is how long the player's own move stands alone on the board before the reply is shown.
	replyDelay = 450 * time.Millisecond
	// sideHeight is what the panels beside the board need.
	sideHeight = 14
)

// source is where a page's puzzle comes from: the trainer, or a daily.
type source interface {
	snapshot() puzzle.Snapshot
	play(move game.Move) error
	giveUp() error
	place() place.Place

	// kind is a word for the title, and note is a few for the other end of that line. If the window has no room for the
	// facts, the note gives the chief one.
	kind() string
	note(f *screen.Frame, withoutFacts bool) string
	// facts are lines for the panel beside the board.
	facts(f *screen.Frame, width int) []string
	// result is a sentence about a finished puzzle, and nextActions are what can be done then.
	result(pen ui.Pen) string
	nextActions() []screen.Action
}

// page shows one puzzle. While that is open the board takes moves, and afterwards the arrows step through the solution.
type page struct {
	session *screen.Session
	source  source

	practice *pane.Practice
	moves    *pane.Moves
	places   pane.Arrangement

	step     int       // how many moves of the line are on the board, counting the one that led to the puzzle
	onMiss   bool      // the board shows the wrong move that failed the puzzle, in place of the next step
	replyAt  time.Time // when the reply to the player's move is due on the board, or zero
	revision int
}

func newPage(s *screen.Session, from source) *page {
	p := &page{session: s, source: from}
	p.practice = pane.NewPractice(s, from.snapshot().Game.Info(), p.play)
	p.practice.Board.OnWheel, p.practice.Board.OnClickInPast = p.shift, p.showReply
	p.moves = pane.NewMoves(p.practice.Board)
	p.moves.OnSeek, p.moves.OnWheel = p.seek, p.shift
	p.update()
	return p
}

func (p *page) isOpen() bool { return p.source.snapshot().Status == puzzle.Open }

// update shows the attempt as it now stands.
func (p *page) update() {
	seen := p.source.snapshot()
	p.showStep(len(seen.Played.Moves))
	if seen.Status == puzzle.Failed && seen.JustMissed {
		p.onMiss = true
		p.practice.Show(pane.Setup{
			State:      seen.Misses[len(seen.Misses)-1].Position,
			Seat:       seen.Seat,
			Moves:      p.step + 1,
			Annotation: board.Annotation{Mark: review.Mistake},
		})
	}
}

func (p *page) showStep(step int) {
	seen := p.source.snapshot()
	line := seen.Line()
	p.step, p.onMiss, p.replyAt = min(max(step, 1), len(line.Moves)), false, time.Time{}
	p.revision++
	isLatest := p.step == len(line.Moves)
	takesMoves := p.isOpen() && isLatest
	p.practice.Show(pane.Setup{State: line.Positions[p.step], Seat: seen.Seat, Moves: p.step, Open: takesMoves})
}

func (p *page) seek(step int) {
	if !p.isOpen() {
		p.showStep(step)
	}
}

// shift steps through the solution. From a wrong move, a step back only takes that move off the board.
func (p *page) shift(steps int) {
	if p.onMiss && steps < 0 {
		steps++
	}
	p.seek(p.step + steps)
}

func (p *page) play(move game.Move, _ game.State) {
	played := p.session.Try(func() error { return p.source.play(move) })
	p.update()
	if played && p.isOpen() && !p.source.snapshot().JustMissed && p.session.Motion {
		p.showStep(p.step - 1)
		p.replyAt = time.Now().Add(replyDelay)
	}
}

// showReply puts the reply on the board, if it has yet to come.
func (p *page) showReply() {
	if !p.replyAt.IsZero() {
		p.update()
	}
}

func (p *page) confirmGiveUp() {
	dialog.Confirm(p.session, "Give up", "Fail this puzzle, and see its solution?", "show it", func() {
		if p.session.Try(p.source.giveUp) {
			p.update()
			p.shift(1)
		}
	})
}

func (p *page) Layout(now time.Time) {
	if !now.Before(p.replyAt) {
		p.showReply()
	}
	p.places = p.practice.Layout(sideHeight, now)
}

func (p *page) Draw(f *screen.Frame) {
	seen := p.source.snapshot()
	f.Roomy = true
	title := f.Bold(seen.Game.Info().Title) + f.Faint(" · "+p.source.kind())
	f.Page(p.places.Stage.X, p.places.Stage.Y, title, p.source.note(f, p.places.Side.Empty()))
	f.Status = p.status(f.Pen)
	if !p.places.Side.Empty() {
		p.drawSide(f, p.places.Side)
	}
	p.practice.Draw(f, p.places.Board)
	if !p.replyAt.IsZero() {
		f.RedrawAt(p.replyAt)
	}
}

func (p *page) status(pen ui.Pen) string {
	seen := p.source.snapshot()
	sentence := wording.PuzzleStatus(seen)
	switch {
	case !p.replyAt.IsZero():
		return pen.Good("Right!")
	case seen.Status == puzzle.Solved:
		return pane.Spaced(pen.Badge(pen.Theme.Good, " "+sentence+" "), p.source.result(pen))
	case seen.Status == puzzle.Failed && p.onMiss:
		return pane.Spaced(pen.Bad(sentence), p.source.result(pen))
	case seen.Status == puzzle.Failed:
		return "The solution is " + wording.PuzzleLine(seen) + "."
	case seen.JustMissed:
		return pen.Bad(sentence)
	}
	return pen.Good(sentence)
}

func (p *page) drawSide(f *screen.Frame, area image.Rectangle) {
	seen, width := p.source.snapshot(), ui.Inside(area).Dx()
	side, goal := cmp.Or(seen.SideName(seen.Seat), "You"), "to win"
	if seen.WinIn > 0 {
		goal = fmt.Sprint("to win in ", seen.WinIn)
	}
	lines := []string{ui.Spread(p.practice.Board.Mark(seen.Seat)+" "+f.Bold(side), f.Bold(goal), width), ""}
	lines = append(lines, p.source.facts(f, width)...)
	facts, moves := ui.CutTop(area, ui.PanelSize(0, len(lines)).Y)
	f.Panel(facts, ui.Panel{Title: ui.Capitalise(p.source.kind()), Lines: lines})

	// The solution is not listed beside a wrong move, so that the player can try again without having seen it.
	list := pane.MoveList{Paired: true, Seq: p.revision, Step: pane.Live}
	shown := seen.Line().Positions[1:]
	if p.isOpen() || p.onMiss {
		shown = shown[:p.step]
	} else {
		list.Step = p.step
	}
	for _, position := range shown {
		list.Captions = append(list.Captions, position.Caption())
	}
	p.moves.Draw(f, moves, list)
}

func (p *page) Key(k tea.KeyPressMsg) bool {
	if !p.replyAt.IsZero() {
		p.showReply()
		p.Layout(time.Now()) // The board must have the position for which this key is meant.
	}
	steps, isStep := pane.StepDistance(k, len(p.source.snapshot().Line().Moves))
	if isStep && !p.isOpen() {
		p.shift(steps)
		return true
	}
	return p.practice.Key(k)
}

func (p *page) Place() place.Place { return p.source.place() }

// Paste offers text as a move.
func (p *page) Paste(msg tea.PasteMsg) {
	p.showReply()
	p.practice.Paste(msg)
}

// Actions has no letters while the puzzle is open, since those may begin a move.
func (p *page) Actions() []screen.Action {
	s, actions := p.session, p.practice.Actions()
	switch {
	case !p.isOpen():
		step := screen.On("←→", "step", nil, "left", "right")
		if p.onMiss {
			step = screen.On("→", "solution", func() { p.shift(1) }, "right")
		}
		flip := slices.DeleteFunc(actions, func(a screen.Action) bool { return a.Help().Key != "f" })
		actions = slices.Concat(p.source.nextActions(), []screen.Action{step}, flip)
	case !p.practice.Typing():
		actions = append(actions, screen.On("!", "give up", p.confirmGiveUp))
	}
	openHelp := func() { help.Open(s, p.source.snapshot().Game.Info()) }
	return screen.AppendUnbound(actions, screen.On("?", "help", openHelp).PinnedIfWide(), screen.Escape("back", s.Back))
}

// fact is a line of the panel beside the board.
func fact(pen ui.Pen, label, value string, width int) string {
	return ui.Spread(pen.Faint(label), value, width)
}
