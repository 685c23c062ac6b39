// Package play shows one table, on four pages: waiting, playing, looking back and replay.
//
// A Screen follows the table's changes and passes keys and frames to whichever page is current. The pages share one
// pane.View and one pane.Set, so a flipped board or a half-typed line of chat survives a change of page.
package play

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/place"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
)

const (
	// longWait is how long a player must have waited for their turn before the bell announces it.
	longWait = 5 * time.Second
	// typingGrace is how long letters are ignored after a game ends, so that the rest of a word or a move that was
	// being typed does not act as commands.
	typingGrace = time.Second
)

// page is one of the four pages.
type page interface {
	screen.Screen
	Layout(now time.Time)
}

// Screen is the screen of one table.
type Screen struct {
	session *screen.Session
	view    pane.View
	panes   *pane.Set

	waiting  *waitingPage
	playing  *playingPage
	lookBack *lookBackPage
	replay   *replayPage

	fromHistory        bool      // only the replay is shown, and the table is not watched
	waitingSince       time.Time // when the player's last turn ended
	ignoreLettersUntil time.Time
}

// New returns the live screen of a table.
func New(s *screen.Session, snap *table.Snapshot) *Screen {
	t := &Screen{session: s, view: pane.NewView(snap, s.Visit.Me.IDAt(snap.Code)), waitingSince: time.Now()}
	view := &t.view
	client := &client{session: s, view: view, onSnapshot: t.Update}
	panes := pane.NewSet(s, view, client.handleBoardReply, client.say)
	controls := &controls{session: s, view: view, panes: panes, client: client}
	status := &statusLine{session: s, view: view, controls: controls}
	prompt := pane.NewMovePrompt(panes.Board, view.Info, &view.Entry, client.play)

	t.panes = panes
	t.waiting = &waitingPage{session: s, view: view, panes: panes, client: client, controls: controls, status: status}
	t.waiting.invitation = dialog.NewInvitation(s, s.Visit.Address.Join(snap.Code))
	t.replay = &replayPage{view: view, panes: panes, controls: controls, status: status, unstarted: t.waiting}
	t.playing = newPlayingPage(controls, status, prompt)
	t.lookBack = &lookBackPage{view: view, panes: panes, playing: t.playing}
	t.replay.exit = view.GoLive
	client.suggest, prompt.OnOpen = prompt.Suggest, view.GoLive
	panes.Moves.OnSeek, panes.Moves.OnWheel = view.Seek, view.Shift
	panes.Board.OnClickInPast, panes.Board.OnWheel = view.GoLive, view.Shift
	return t
}

// Replay returns a screen that steps through a finished game, starting at its last position.
// Leaving the replay closes the screen.
func Replay(s *screen.Session, snap *table.Snapshot) *Screen {
	t := New(s, snap)
	t.fromHistory = true
	t.view.Step, t.view.Past = len(snap.Captions), snap
	t.replay.exit = s.Back
	return t
}

func (t *Screen) page() page {
	switch {
	case t.view.Replaying():
		return t.replay
	case t.view.LookingBack():
		return t.lookBack
	case !t.view.Table.Started:
		return t.waiting
	}
	return t.playing
}

// Layout fits the current page to the window and the table. It must be called before a key or a frame whenever
// either may have changed.
func (t *Screen) Layout(now time.Time) {
	t.updateViewer()
	if t.view.Step == pane.Live {
		t.lookBack.movesSeen = len(t.view.Table.Captions)
	}
	t.page().Layout(now)
}

// Draw draws the current page.
func (t *Screen) Draw(f *screen.Frame) { t.page().Draw(f) }

// Key passes a key to the current page.
func (t *Screen) Key(k tea.KeyPressMsg) bool {
	if k.Text != "" && time.Now().Before(t.ignoreLettersUntil) {
		return true
	}
	if t.page().Key(k) {
		return true
	}
	t.panes.Players.Key(k)
	return false
}

// Paste puts text in the prompt for a move, and opens that if need be.
func (t *Screen) Paste(msg tea.PasteMsg) {
	if !t.view.Typing && !t.view.Playing() {
		return
	}
	t.view.GoLive()
	t.playing.prompt.Paste(msg)
}

// Cancel withdraws a premove.
func (t *Screen) Cancel() { t.playing.client.cancelPremove() }

// Actions lists the keys of the current page.
func (t *Screen) Actions() []screen.Action { return t.page().Actions() }

// Advice is for a player who types something that begins no move, or a key of the menu, straight at the board.
func (t *Screen) Advice() string {
	if !t.view.Playing() || t.view.LookingBack() {
		return ""
	}
	return "To type a move, press / first. To resign or offer a draw, press " + t.playing.controls.menuKey() + "."
}

// Show starts watching the table.
func (t *Screen) Show() {
	if t.fromHistory {
		return
	}
	s, c := t.session, t.view.Table.Code
	s.DismissAlert(string(c))
	snap, err := s.Visit.Tables.Watch(s.Ctx, c)
	if s.Check(err) {
		t.Update(snap)
	}
}

// Hide stops watching the table. If the player's clock is still running, it leaves an alert that leads back.
func (t *Screen) Hide() {
	s, snap := t.session, t.view.Table
	s.Visit.Tables.Unwatch(snap.Code)
	if IsUrgent(snap, t.view.Viewer) {
		s.Alert(screen.Alert{
			About: string(snap.Code),
			Text:  "Your " + t.view.Info.Title + " clock still runs.",
			Go:    func() { s.Sit(snap) },
		})
	}
}

// IsUrgent reports whether a player is in a game that they could lose within minutes by being elsewhere.
func IsUrgent(snap *table.Snapshot, id account.ID) bool {
	return pane.IsPlaying(snap, id) && snap.Terms.Clock.Live() && !snap.Paused
}

// HandleNews takes this table's snapshots from the news.
func (t *Screen) HandleNews(news notify.News) {
	for _, snap := range news.Tables {
		if snap.Code == t.view.Table.Code {
			t.Update(snap)
		}
	}
}

// Update shows a snapshot, unless a later one is shown already.
func (t *Screen) Update(next *table.Snapshot) {
	old := t.view.Table
	if next.Seq < old.Seq {
		return
	}
	t.view.Table = next
	t.updateViewer()
	if next.Seq > old.Seq {
		t.view.Revealed = old
		t.followLookBack(old)
		t.reportChanges(old)
		t.ringForTurn(old)
	}
	// The chat that was held back is not quoted, since it would cover the result.
	released := old.Chat.HeldFrom(t.view.Viewer) && !next.Chat.HeldFrom(t.view.Viewer)
	if t.panes.ChatHidden() && !released {
		t.quoteNewChat(old.Chat.HeardBy(t.view.Viewer))
	}
}

// updateViewer finds who the visitor is at this table, and which seat they see it from. A guest's identity changes
// when they take a seat back with its secret.
func (t *Screen) updateViewer() {
	t.view.Viewer = t.session.Visit.Me.IDAt(t.view.Table.Code)
	t.view.Seat = t.playing.seat()
}

// followLookBack returns to the live view when a game ends or goes on again, or when a move is taken back, since the
// position that is shown may then be no part of the game.
func (t *Screen) followLookBack(old *table.Snapshot) {
	snap := t.view.Table
	isUndo := func(e table.Event) bool { return e.Kind == table.EventTookBackMove }
	news := snap.Story[min(len(old.Story), len(snap.Story)):]
	if snap.Status != old.Status || slices.ContainsFunc(news, isUndo) {
		t.view.GoLive()
	}
}

// reportChanges reacts to what has happened since an older snapshot, where the status line would not show it.
func (t *Screen) reportChanges(old *table.Snapshot) {
	s, snap, status := t.session, t.view.Table, t.playing.status
	// A note stays while only the position changes, as it does for each tile that a rival lays.
	if len(snap.Story) != len(old.Story) || snap.Status != old.Status {
		s.ShowMessage("")
	}
	staysFinished := old.Status == table.Finished && snap.Retractions == old.Retractions
	if len(snap.Story) > len(old.Story) && snap.Offer == nil && staysFinished {
		s.ShowMessage(status.describe(snap.Story[len(snap.Story)-1]))
	}
	if t.view.Replaying() && snap.AwaitsAnswerFrom(t.view.Viewer) {
		s.ShowMessage(status.offer() + " Press " + s.Pen.KeyLabel("esc") + " to answer.")
	}
	if snap.Started && !old.Started && !t.panes.Chat.Typing() {
		// Any other dialog belongs to the waiting page, and would hide the game.
		s.CloseDialog(s.Top())
	}
	if snap.Status == table.Finished && old.Status != table.Finished {
		if t.panes.Board.TakesLetters() || t.view.Typed != "" {
			t.ignoreLettersUntil = time.Now().Add(typingGrace)
		}
		t.playing.prompt.Close()
	}
}

// ringForTurn gets the attention of a player who has waited long for their turn or for the game to start, or whose
// turn comes while they look back.
func (t *Screen) ringForTurn(old *table.Snapshot) {
	snap := t.view.Table
	isTurn, wasTurn := snap.IsTurnOf(t.view.Viewer), old.IsTurnOf(t.view.Viewer)
	_, hadPremove := old.SeenBy(t.view.Seat).Premove()
	_, hasPremove := t.view.Premove()
	switch {
	case !isTurn && (wasTurn || hadPremove && !hasPremove):
		t.waitingSince = time.Now()
	case time.Since(t.waitingSince) < longWait && !t.view.LookingBack():
	case isTurn && !wasTurn:
		t.session.RequestAttention("Your turn")
	case old.Status == table.Waiting && snap.Status == table.Playing && t.view.Seated():
		t.session.RequestAttention("Your game has started")
	}
}

// quoteNewChat puts the latest line of chat in the status line, if it is new and somebody else said it.
func (t *Screen) quoteNewChat(old []chat.Line) {
	const unwrappedWidth = 2*chat.MaxLength + account.MaxNameWidth
	lines := t.session.Visit.Chat.Unmuted(t.view.Chat())
	if len(lines) == 0 {
		return
	}
	latest := lines[len(lines)-1]
	isNew := len(old) == 0 || latest.At.After(old[len(old)-1].At)
	if isNew && latest.From.ID != t.view.Viewer {
		t.session.ShowMessage(talk.Lines(t.session.Pen, latest, unwrappedWidth)[0])
	}
}

// Shows reports whether this is the live screen of a table.
func (t *Screen) Shows(c code.Code) bool { return t.view.Table.Code == c && !t.fromHistory }

// Place leads back to this screen.
func (t *Screen) Place() place.Place {
	p := place.Place{Page: place.Table, ID: string(t.view.Table.Code)}
	if t.fromHistory {
		p.Page = place.Replay
	}
	return p
}

// Table is the table as it is shown.
func (t *Screen) Table() *table.Snapshot { return t.view.Table }

// Has reports whether the screen has this very snapshot already, as it does after the player's own move.
func (t *Screen) Has(snap *table.Snapshot) bool { return t.view.Table == snap }

// InLargeAudience reports whether the visitor is one of many watchers. It is false for a nil Screen.
func (t *Screen) InLargeAudience() bool { return t != nil && t.view.InLargeAudience() }

// Playing reports whether the player is in the middle of this game. It is false for a nil Screen.
func (t *Screen) Playing() bool { return t != nil && t.view.Playing() }

// Finished reports whether this game has ended. It is false for a nil Screen.
func (t *Screen) Finished() bool { return t != nil && t.view.Table.Status == table.Finished }

// InTournament reports whether this game belongs to a tournament. It is false for a nil Screen.
func (t *Screen) InTournament(c code.Code) bool {
	return t != nil && t.view.Table.Terms.Tournament.Code == c
}
