package play

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/table"
	"arcade/tui/internal/screen"
)

// replay is a look back at a finished game.
type replay struct {
	step    int // how many captions have been played
	past    *table.Snapshot
	history bool // it was opened from a list, to which it goes back
}

// Replay returns a screen that steps through a finished game, from its last position.
func Replay(s *screen.Session, snap *table.Snapshot) *Table {
	t := New(s, snap)
	t.replay = &replay{step: len(snap.Captions), past: snap, history: true}
	return t
}

func (t *Table) startReplay() { t.replay = &replay{past: t.snap.Rewind(0)} }

func (t *Table) endReplay() {
	if t.fromHistory() {
		t.session.Back()
	} else {
		t.replay = nil
	}
}

func (t *Table) fromHistory() bool { return t.replay != nil && t.replay.history }

// position is the table as the board shows it.
func (t *Table) position() *table.Snapshot {
	if t.replay != nil {
		return t.replay.past
	}
	return t.snap
}

// step is the replay's, or -1.
func (t *Table) step() int {
	if t.replay != nil {
		return t.replay.step
	}
	return -1
}

func (t *Table) stepBy(steps int) {
	if step := min(max(t.replay.step+steps, 0), len(t.snap.Captions)); step != t.replay.step {
		t.replay.step, t.replay.past = step, t.snap.Rewind(step)
	}
}

// replayKey takes the keys that a board would steer with.
func (t *Table) replayKey(k tea.KeyPressMsg) bool {
	const leap = 10
	steps, ok := map[string]int{
		"left": -1, "h": -1, "right": 1, "l": 1, "space": 1, "enter": 1, "pgup": -leap, "pgdown": leap,
		"home": -len(t.snap.Captions), "end": len(t.snap.Captions),
	}[k.String()]
	t.stepBy(steps)
	return ok
}

func (t *Table) replayActions() []screen.Action {
	all := len(t.snap.Captions)
	return []screen.Action{
		screen.On("←", "previous", func() { t.stepBy(-1) }), screen.On("→", "next", func() { t.stepBy(1) }),
		screen.On("home", "start", func() { t.stepBy(-all) }), screen.On("end", "result", func() { t.stepBy(all) }),
	}
}

func (t *Table) replayStatus(f *screen.Frame) string {
	step, captions := t.replay.step, t.snap.Captions
	place := f.Accent(fmt.Sprintf("Move %d of %d.", step, len(captions)))
	switch step {
	case len(captions):
		return place + " " + t.verdict(f)
	case 0:
		return place + " The game begins."
	}
	caption := captions[step-1]
	return place + " " + table.Event{Who: t.snap.NameOf(caption.By), Words: caption.Words}.Sentence()
}
