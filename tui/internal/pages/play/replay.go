package play

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/wording"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
)

// replayPage steps through a finished game. The step is kept in the view, where the panes read it.
type replayPage struct {
	view     *pane.View
	panes    *pane.Set
	controls *controls
	status   *statusLine
	exit     func()

	// unstarted draws a table from the history that was closed before its game began.
	unstarted page
}

func (p *replayPage) lastStep() int { return len(p.view.Table.Captions) }

func (p *replayPage) Layout(now time.Time) {
	if !p.view.Table.Started {
		p.unstarted.Layout(now)
		return
	}
	p.panes.LayoutGame(now)
}

func (p *replayPage) Draw(f *screen.Frame) {
	if !p.view.Table.Started {
		p.unstarted.Draw(f)
		return
	}
	p.panes.DrawTitle(f, p.controls.titleNote(f))
	p.panes.Draw(f)
	f.Status = p.statusText(f)
}

func (p *replayPage) statusText(f *screen.Frame) string {
	snap, step := p.view.Table, p.view.Step
	progress := f.Accent(fmt.Sprintf("Move %d of %d.", step, p.lastStep()))
	switch step {
	case p.lastStep():
		return progress + " " + p.status.verdict(f)
	case 0:
		return progress + " The game begins."
	}
	return progress + " " + wording.Caption(snap, snap.Captions[step-1])
}

// Key steps through the game with the keys that would move the board's cursor, and leaves the board the others.
func (p *replayPage) Key(k tea.KeyPressMsg) bool {
	if board.Confirms(k) {
		p.view.Shift(1)
		return true
	}
	return stepKey(p.view, k) || p.panes.Board.Key(k)
}

func (p *replayPage) Actions() []screen.Action {
	actions := append(stepActions(p.view), screen.On("end", "result", func() { p.view.Seek(p.lastStep()) }))
	actions = append(actions, p.controls.reviewActions()...)
	actions = append(actions, p.panes.Board.StillActions()...)
	return screen.AppendUnbound(actions, p.controls.helpAction(), screen.Escape("back", p.exit))
}
