// Package seek keeps a player's quick match going while they are on any page: it shows that the seek stands, counts
// down to the match, and tells of other people's seeks.
package seek

import (
	"slices"
	"time"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
)

const (
	// alertTime is how long someone else's new seek stays on the screen.
	alertTime = 12 * time.Second
	// reminderTime is how long a paused game is offered once the match is over. The lobby lists it after that.
	reminderTime = 20 * time.Second
)

// Standing is the quick match that the player waits for.
type Standing struct {
	Game  game.Game
	Clock string
	Since time.Time
}

// Seeker is one session's quick match.
type Seeker struct {
	session  *screen.Session
	standing *Standing

	match  code.Code       // the quick match for which a game was paused
	paused *table.Snapshot // the game to offer when that match is over, or nil
}

// New returns a seeker that has no seek yet.
func New(s *screen.Session) *Seeker { return &Seeker{session: s} }

// Standing is the seek, or nil if there is none.
func (k *Seeker) Standing() *Standing { return k.standing }

// Start asks for a quick match in place of any earlier one, and reports whether that worked.
// A click on the note that then shows on every page calls open.
func (k *Seeker) Start(g game.Game, control string, open func()) bool {
	s, info := k.session, g.Info()
	started := s.Try(func() error {
		return s.Visit.Seeks.Seek(s.Ctx, info.ID, game.Setting{Name: "clock", Value: control})
	})
	if started {
		k.standing = &Standing{Game: g, Clock: control, Since: time.Now()}
		s.Note = screen.Note{Text: "Seeking " + info.Title + " " + control, Short: "Seeking " + control, Click: open}
	}
	return started
}

// Cancel withdraws the seek, if there is one.
func (k *Seeker) Cancel() {
	if k.standing != nil {
		k.session.Visit.Seeks.Cancel()
		k.standing, k.session.Note = nil, screen.Note{}
	}
}

// Accept starts the game that someone else seeks, and goes to it.
func (k *Seeker) Accept(theirs notify.Seek) {
	s := k.session
	s.DismissAlert(alertSubject(theirs))
	s.Try(func() error {
		match, err := s.Visit.Seeks.Accept(s.Ctx, theirs.ID)
		if err == nil {
			k.prepareFor(match)
			k.goTo(match)
		}
		return err
	})
}

// Matched takes the player to their quick match: at once if they were only waiting for it, and otherwise after a
// countdown, so that a key that was meant for another page can't be a move.
func (k *Seeker) Matched(match *table.Snapshot, wasWaiting bool) {
	k.prepareFor(match)
	if wasWaiting {
		k.goTo(match)
	} else {
		startCountdown(k, match)
	}
	k.session.RequestAttention("Your game has started")
}

// prepareFor ends the seek, and stops the clock of any game against a bot.
func (k *Seeker) prepareFor(match *table.Snapshot) {
	s := k.session
	k.Cancel()
	s.Visit.Following.Stop()
	for _, paused := range slices.Backward(s.Visit.Seeks.PauseSoloGames(s.Ctx)) {
		s.DismissAlert(string(paused.Code))
		k.match, k.paused = match.Code, paused
	}
}

func (k *Seeker) goTo(match *table.Snapshot) {
	k.session.Sit(match)
	if k.paused != nil {
		// Its page may not have heard of the pause, and so may have warned that its clock still runs.
		k.session.DismissAlert(string(k.paused.Code))
	}
}

// Review is called with the table in view whenever that may have changed. It ends the seek of a player who now has a
// game against a person, other than one on a slow clock. When a match is over it offers the game that was paused.
func (k *Seeker) Review(inView *table.Snapshot) {
	s := k.session
	if k.standing != nil && inView.PlaysPerson(s.Visit.Me.IDAt(inView.Code)) && !inView.Terms.Clock.Slow() {
		k.Cancel()
		s.ShowMessage("You have a game, so your seek has ended.")
	}
	if paused := k.paused; paused != nil && inView.Code == k.match && inView.Status == table.Finished {
		k.paused = nil
		s.Alert(screen.Alert{
			About: string(paused.Code),
			Text:  "Your other game of " + paused.Game.Info().Title + " waits for you.",
			Go:    func() { s.Sit(paused) },
			Until: time.Now().Add(reminderTime),
		})
	}
}

// Alert shows someone else's new seek for a moment, unless the player is busy, and takes it down if it ends first.
func (k *Seeker) Alert(alert notify.SeekAlert, busy bool) {
	s, theirs := k.session, alert.Seek
	if alert.Ended || busy {
		s.DismissAlert(alertSubject(theirs))
		return
	}
	s.Alert(screen.Alert{
		About: alertSubject(theirs),
		Text:  wording.Seek(theirs, s.TitleOf(theirs.Game)),
		Does:  "accept",
		Go:    func() { k.Accept(theirs) },
		Until: time.Now().Add(alertTime),
	})
}

func alertSubject(theirs notify.Seek) string { return "seek " + theirs.ID }
