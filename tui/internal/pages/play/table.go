// Package play is the screen of one table: waiting, playing, watching and replaying.
package play

import (
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

// longWait is how long a player must have waited for their turn to be called to it.
const longWait = 5 * time.Second

// Table is the screen of one table.
type Table struct {
	session *screen.Session
	info    game.Info
	snap    *table.Snapshot // the newest
	told    *table.Snapshot // the one that the words are about, which lags while a motion would be spoiled
	replay  *replay         // nil while the table shows as it is now
	chosen  game.Seat       // the seat in view, of several of the player's that act at once

	waitingSince time.Time // for the player's turn
	lettersUntil time.Time // a player who was typing a word as the game ended has stopped by then
	hinting      bool
	talking      screen.Screen // the prompt for chat, if it has been opened

	drawing drawing
	players roster
	moves   ui.Memo[movesKey]
	chat    talk.Room
}

// New returns the screen of a table.
func New(s *screen.Session, snap *table.Snapshot) *Table {
	return &Table{session: s, info: snap.Game.Info(), snap: snap, told: snap, chosen: game.Watcher, waitingSince: time.Now()}
}

// Shows reports whether this is the live screen of a table.
func (t *Table) Shows(c code.Code) bool { return t.snap.Code == c && !t.fromHistory() }

// Show watches the table.
func (t *Table) Show() {
	if t.fromHistory() {
		return
	}
	t.session.Settle(string(t.snap.Code))
	if snap, err := t.session.Visit.Watch(t.session.Ctx, t.snap.Code); t.session.Check(err) {
		t.Update(snap)
	}
}

// Hide stops watching it. If the game won't wait, it leaves an alert that leads back.
func (t *Table) Hide() {
	s, snap := t.session, t.snap
	s.Visit.Unwatch(snap.Code)
	if Pressing(snap, t.me()) {
		s.Alert(screen.Alert{About: string(snap.Code), Text: "Your " + t.info.Title + " clock still runs.", Go: func() { s.Sit(snap) }})
	}
}

// Hear takes the news of this table.
func (t *Table) Hear(news lobby.News) {
	for _, snap := range news.Tables {
		if snap.Code == t.snap.Code {
			t.Update(snap)
		}
	}
}

// Update shows a snapshot, unless a later one shows already.
func (t *Table) Update(next *table.Snapshot) {
	old := t.snap
	if next.Seq < old.Seq {
		return
	}
	t.snap = next
	if next.Seq > old.Seq {
		t.told = old
		t.announce(old)
	}
	if said := t.session.Visit.Heard(next.Chat); t.drawing.board != nil && !t.drawing.chatShows && len(said) > 0 {
		if line := said[len(said)-1]; line.From.ID != t.me() && isNew(line, old.Chat) {
			t.session.Say(talk.Lines(t.session.Pen, line, 2*chat.MaxLength+account.MaxNameWidth)[0])
		}
	}
}

func isNew(line chat.Line, old []chat.Line) bool {
	return len(old) == 0 || line.At.After(old[len(old)-1].At)
}

// announce tells of what has happened since an older snapshot, where the status line would not.
func (t *Table) announce(old *table.Snapshot) {
	s, me, now := t.snap, t.me(), time.Now()
	if len(s.Story) != len(old.Story) || s.Status != old.Status { // not for each tile that a rival lays
		t.session.Say("")
	}
	if len(s.Story) > len(old.Story) && s.Offer == nil && old.Status == table.Finished {
		t.session.Say(t.sentence(s.Story[len(s.Story)-1]))
	}
	if t.replay != nil && s.Asks(me) {
		t.session.Say(t.offer() + " Press esc to answer.")
	}
	if top := t.session.Top(); s.Started && !old.Started && top != t.talking {
		t.session.Withdraw(top) // it was for a table that waited, and would hide the game
	}
	if s.Status == table.Finished && old.Status != table.Finished && t.takesLetters() {
		t.lettersUntil = now.Add(time.Second)
	}
	switch mine, was := s.IsTurnOf(me), old.IsTurnOf(me); {
	case was && !mine:
		t.waitingSince = now
	case now.Sub(t.waitingSince) < longWait:
	case mine && !was:
		t.session.Call("Your turn")
	case old.Status == table.Waiting && s.Status == table.Playing && t.seated():
		t.session.Call("Your game has started")
	}
}
