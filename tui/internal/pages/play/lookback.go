package play

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/wording"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
)

// lookBackPage shows an earlier position of a game that goes on. The clocks, the moves and the chat stay live.
//
// A move by somebody else is announced, but doesn't end the look back, because the player's next key would then act on
// a position that they have not seen.
type lookBackPage struct {
	view    *pane.View
	panes   *pane.Set
	playing *playingPage

	// movesSeen is the length of the game when the player last saw it live.
	movesSeen int
}

func (p *lookBackPage) Layout(now time.Time) { p.panes.LayoutGame(now) }

func (p *lookBackPage) Draw(f *screen.Frame) {
	p.panes.DrawTitle(f, p.playing.controls.titleNote(f))
	p.panes.Draw(f)
	f.Status = p.statusText(f)
}

func (p *lookBackPage) statusText(f *screen.Frame) string {
	snap, status := p.view.Table, p.playing.status
	lead := f.Accent(fmt.Sprintf("Move %d of %d.", p.view.Step, len(snap.Captions)))
	if snap.AwaitsAnswerFrom(p.view.Viewer) {
		return question(f, status.offer(), status.letter("y"), status.letter("n"))
	}
	if caption, ok := p.unseenMove(); ok {
		lead = f.Badge(f.Theme.Gold, " "+wording.Caption(snap, caption)+" ")
	}
	return fitTwoLines(f.Stage.Dx()-2,
		pane.Spaced(lead, status.turn(f)),
		"Press end to return.",
		status.premove(f),
		status.deadline(f),
	)
}

// unseenMove is the latest move that somebody else has made since the look back began. The player's own premove may
// have followed it.
func (p *lookBackPage) unseenMove() (game.Caption, bool) {
	captions := p.view.Table.Captions
	for _, caption := range slices.Backward(captions[min(p.movesSeen, len(captions)):]) {
		if caption.By != p.view.Seat {
			return caption, true
		}
	}
	return game.Caption{}, false
}

// Key steps through the game. Text for an open prompt returns to the game, and is typed there.
func (p *lookBackPage) Key(k tea.KeyPressMsg) bool {
	if p.view.Typing && k.Text != "" && k.Text != "<" && k.Text != ">" {
		p.view.GoLive()
		return p.playing.Key(k)
	}
	return stepKey(p.view, k) || p.panes.Board.Key(k)
}

func (p *lookBackPage) Actions() []screen.Action {
	controls := p.playing.controls
	return append(slices.Concat(p.playing.statusActions(), stepActions(p.view)),
		screen.On("esc", "back to the game", p.view.GoLive, "end", "esc", "q", "v", "enter", "space").Pinned(),
		controls.helpAction(),
		screen.On(controls.menuKey(), "menu", p.playing.openMenu, controls.menuKey(), "tab"),
	)
}

// stepKey handles the keys that step through a game, and reports whether this was one.
func stepKey(v *pane.View, k tea.KeyPressMsg) bool {
	steps, ok := pane.StepDistance(k, len(v.Table.Captions))
	if ok {
		v.Shift(steps)
	}
	return ok
}

// stepActions lists the chief keys of stepKey.
func stepActions(v *pane.View) []screen.Action {
	return []screen.Action{
		screen.On("←", "previous", func() { v.Shift(-1) }),
		screen.On("→", "next", func() { v.Shift(1) }),
		screen.On("home", "start", func() { v.Seek(0) }),
	}
}
