// Package reviews shows the review of a finished game: move by move for a game of turns, and round by round for Speed
// Tiles. Whatever may wait for an engine runs in the background, and is cancelled when the page is left.
package reviews

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/place"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Action returns the key that leads to a review, which is the same on every page.
func Action(open func()) screen.Action { return screen.On("!", "review", open) }

// Open shows a game's review after some number of its moves, or else says why it has none.
func Open(s *screen.Session, snap *table.Snapshot, step int) {
	s.Try(func() error {
		first, err := s.Visit.Reviews.Start(s.Ctx, snap.Code)
		if err != nil {
			return err
		}
		followed := &subject{session: s, table: snap, review: first, onChange: func() {}}
		if first.Rounds != nil {
			s.Open(newRoundsPage(followed))
		} else {
			s.Open(newMovesPage(followed, step))
		}
		return nil
	})
}

// subject is the game that a page is about, and its review, which it keeps up to date while the page is in view.
type subject struct {
	session *screen.Session
	table   *table.Snapshot
	review  *review.Review
	failure string // why the review has stopped, if it has

	onChange func() // called when there is more of the review
	inView   context.Context
	cancel   context.CancelFunc
}

// Place leads back to the review.
func (s *subject) Place() place.Place {
	return place.Place{Page: place.Review, ID: string(s.table.Code)}
}

// Show begins to follow the review.
func (s *subject) Show() {
	s.inView, s.cancel = context.WithCancel(s.session.Ctx)
	s.follow()
}

// Hide ends the page's background work. The review itself goes on, and is stored.
func (s *subject) Hide() { s.cancel() }

// HandleNews does nothing, because a finished game has no news that a review shows.
func (s *subject) HandleNews(notify.News) {}

// follow waits in the background for more of the review, again and again until it is done.
func (s *subject) follow() {
	s.failure = ""
	if s.review.Status == review.Done {
		return
	}
	ctx, visit, seen := s.inView, s.session.Visit, s.review
	s.session.RunAsync(func() screen.Done {
		next, err := visit.Reviews.Next(ctx, seen)
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				s.failure = visit.Requests.Refusal(err).Message
			default:
				s.review = next
				s.onChange()
				s.follow()
			}
		}
	})
}

// ownSeat is the viewer's seat, if they played exactly one.
func (s *subject) ownSeat() (game.Seat, bool) {
	seats := s.table.SeatsOf(s.session.Visit.Me.IDAt(s.table.Code))
	if len(seats) != 1 {
		return 0, false
	}
	return seats[0], true
}

// progress says in a few words how far the review has come, or once it is done, what made it.
func (s *subject) progress() string {
	judged, total := s.review.Progress()
	switch {
	case s.failure != "":
		return "stopped"
	case s.review.Status == review.Queued:
		return "in the queue"
	case s.review.Status == review.Running:
		return fmt.Sprintf("thinking %d/%d", judged, total)
	}
	return s.review.Engine
}

// drawTitle starts the page. Without panes beside the board, the title is the only place for the progress.
func (s *subject) drawTitle(f *screen.Frame, places pane.Arrangement, badge string) {
	note := f.Faint(string(s.table.Code))
	switch {
	case badge != "":
		note = f.Badge(f.Theme.Accent, " "+badge+" ")
	case places.Side.Empty():
		note = f.Faint(s.progress())
	case s.session.Local():
		note = ""
	}
	room := min(places.Stage.X, f.Window.Dx()) - ui.Width(note) - 3
	title := f.Bold(s.table.Game.Info().Title) + f.Faint(" · review")
	f.Roomy = true
	f.Page(places.Stage.X, places.Stage.Y, pane.WithOpening(f.Pen, title, s.review.Opening.Name, room), note)
}

// status is a page's own sentence, unless the review has stopped.
func (s *subject) status(pen ui.Pen, sentence string) string {
	if s.failure != "" {
		return pen.Bad(s.failure) + " Press ! to go on."
	}
	return sentence
}

// withCommon adds the keys that both pages have to a page's own. The menu repeats them, since few fit a narrow window.
func (s *subject) withCommon(actions []screen.Action) []screen.Action {
	if s.failure != "" {
		actions = slices.Insert(actions, 0, Action(s.follow))
	}
	actions = append(actions, screen.On("i", "copy", s.copyGame))
	return append(actions,
		screen.On("m", "menu", func() { s.openMenu(actions) }).Pinned(),
		s.helpAction(),
		screen.Escape("back", s.session.Back),
	)
}

func (s *subject) openMenu(actions []screen.Action) {
	items := slices.DeleteFunc(dialog.ItemsOf(actions), func(item dialog.Item) bool { return item.Do == nil })
	for i, item := range items {
		if len(item.Key) > 1 {
			items[i].Key = "" // A key such as home moves the menu's own cursor.
		}
	}
	dialog.Menu(s.session, "Review", pane.Spaced(s.openingSentence(), wording.ReviewProgress(s.review)), items)
}

func (s *subject) helpAction() screen.Action {
	return screen.On("?", "help", func() { help.Open(s.session, s.table.Game.Info()) }).PinnedIfWide()
}

func (s *subject) openingSentence() string {
	opening := s.review.Opening
	if opening.Name == "" {
		return ""
	}
	return opening.ECO + " " + opening.Name + "."
}

func (s *subject) copyGame() {
	if s.review.Status != review.Done {
		s.session.ShowMessage("The game can be copied with its marks once the review is done.")
		return
	}
	s.session.Try(func() error {
		file, err := wording.ExportReviewed(s.table, s.review, s.session.Visit.Address.Host)
		if err == nil {
			s.session.Device.Copy(file)
			s.session.ShowMessage("Copied the game with its marks, if your terminal allows that.")
		}
		return err
	})
}

// bar draws a share of a width, from 0 to 1, so that it can be read without colour.
func bar(pen ui.Pen, share float64, width int) string {
	width = max(width, 0)
	filled := int(math.Round(share * float64(width)))
	return pen.Accent(strings.Repeat("━", filled)) + pen.Border(strings.Repeat("─", width-filled))
}
