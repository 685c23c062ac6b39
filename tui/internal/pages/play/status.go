package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// statusLine words the state of a table, and what the player can do about it.
// Most of its methods return one sentence, or nothing if that sentence does not apply.
type statusLine struct {
	session  *screen.Session
	view     *pane.View
	controls *controls
}

// text is the whole status of a game that has started.
func (l *statusLine) text(f *screen.Frame) string {
	snap := l.view.Table
	switch {
	case l.view.Revealed.Seq != snap.Seq: // The board is still animating what happened.
		return ""
	case snap.Status == table.Finished:
		return pane.Spaced(l.verdict(f), l.afterGame(f))
	case snap.AwaitsAnswerFrom(l.view.Viewer):
		return question(f, l.offer(), l.letter("y"), l.letter("n"))
	case snap.Paused && l.view.Playing():
		return f.Accent("Paused.") + " Move, or press " + l.letter("g") + ", to go on."
	case snap.Paused:
		return f.Accent("Paused.")
	}
	return fitTwoLines(f.Stage.Dx()-2,
		pane.Spaced(l.turn(f), l.premove(f), l.absence(f)),
		l.deadline(f),
		l.claimableDraw(f),
		f.Faint(cmp.Or(l.offer(), l.guestTip(), l.lastEvent())),
	)
}

func (l *statusLine) letter(name string) string { return l.controls.panes.Letter(name) }

// question highlights a sentence, and names the keys that accept and decline.
func question(f *screen.Frame, sentence, acceptKey, declineKey string) string {
	keys := f.Key(acceptKey, "accept") + "  " + f.Key(declineKey, "decline")
	return f.Badge(f.Theme.Accent, " "+sentence+" ") + " " + keys
}

// fitTwoLines joins sentences, and leaves out the last ones where a third line would cover the board.
func fitTwoLines(width int, sentences ...string) string {
	for {
		text := pane.Spaced(slices.Clone(sentences)...)
		if len(sentences) == 1 || ui.Width(text) <= width*3/2 || len(ui.Wrap(text, width)) <= 2 {
			return text
		}
		sentences = sentences[:len(sentences)-1]
	}
}

func (l *statusLine) turn(f *screen.Frame) string {
	v := l.view
	snap, toAct := v.Table, v.Table.ToAct()
	switch {
	case v.Info.Simultaneous && v.Playing() && v.HotSeat():
		return f.Good("Playing as " + snap.NameOf(v.Seat) + ".")
	case v.Info.Simultaneous && v.Playing():
		return f.Good("Play as fast as you can.")
	case v.Info.Simultaneous || len(toAct) == 0:
		return "The race is on."
	case snap.IsTurnOf(v.Viewer) && v.HotSeat():
		return f.Good("Your turn, " + snap.NameOf(toAct[0]) + ".")
	case snap.IsTurnOf(v.Viewer):
		return f.Good("Your turn.")
	case snap.Seats[toAct[0]].Kind == table.Bot && !v.Info.Luck:
		return snap.NameOf(toAct[0]) + " is thinking."
	}
	return snap.NameOf(toAct[0]) + "'s turn."
}

// premove names the move that the player has ready, or says why it could not be played.
func (l *statusLine) premove(f *screen.Frame) string {
	if premove, ok := l.view.Premove(); ok {
		return f.Accent("Premove: " + ui.SimplifyEmoji(premove.Text) + ".")
	}
	if dropped, ok := l.view.Table.SeenBy(l.view.Seat).DroppedPremove(); ok {
		return f.Bad(ui.SimplifyEmoji(wording.DroppedPremove(dropped)))
	}
	return ""
}

// lastEvent describes what has just happened, unless it is a move that the board shows plainly.
func (l *statusLine) lastEvent() string {
	snap, info := l.view.Table, &l.view.Info
	if len(snap.Story) == 0 {
		return ""
	}
	justDealt := info.Simultaneous && len(snap.Captions) == 1
	describesMoves := info.Random && !justDealt
	if last := snap.Story[len(snap.Story)-1]; describesMoves || last.Kind != table.EventMoved {
		return l.describe(last)
	}
	return ""
}

func (l *statusLine) offer() string { return wording.OfferFor(l.view.Table, l.view.Viewer) }

func (l *statusLine) describe(e table.Event) string {
	return wording.TableEventFor(l.view.Table, e, l.view.Viewer)
}

// guestTip is shown until the first moves are made, because a guest who drops needs their secret to get back.
func (l *statusLine) guestTip() string {
	snap := l.view.Table
	if len(snap.Captions) >= max(len(snap.Seats), 2) || !l.controls.canRejoin() {
		return ""
	}
	return "As a guest, press " + l.controls.menuKey() + " then a for your way back."
}

func (l *statusLine) deadline(f *screen.Frame) string {
	if l.view.Table.Timing().Stopped() {
		return ""
	}
	if at, ok := l.view.Table.Timing().AbortsAt(); ok {
		return f.Faint("With no first move, the game is aborted in " + pane.Countdown(f, at.Sub(f.Now)) + ".")
	}
	if warning := l.forfeitWarning(f); warning != "" {
		return warning
	}
	if at, ok := l.view.Table.Timing().RoundEndsAt(); ok {
		return f.Faint("The round ends in " + pane.RoughCountdown(f, l.session.Budget, at.Sub(f.Now)) + ".")
	}
	return ""
}

// forfeitWarning counts down to a forfeit in a tournament. For a player who is at the table it shows only during the
// last minute.
func (l *statusLine) forfeitWarning(f *screen.Frame) string {
	const notice = time.Minute
	snap := l.view.Table
	for _, seat := range snap.ToAct() {
		at, ok := snap.Timing().ForfeitsAt(seat)
		if !ok {
			continue
		}
		switch left := at.Sub(f.Now); {
		case left > notice && snap.Seats[seat].Online:
			f.RedrawAt(at.Add(-notice))
		case seat == l.view.Seat:
			return f.Bad("Move within " + pane.Countdown(f, left) + ", or you forfeit.")
		default:
			return f.Faint(snap.NameOf(seat) + " forfeits in " + pane.Countdown(f, left) + ".")
		}
	}
	return ""
}

func (l *statusLine) claimableDraw(f *screen.Frame) string {
	if reason, ok := l.view.Table.ClaimableDraw(); ok && l.view.Playing() {
		return f.Accent(fmt.Sprintf("Press = to claim a draw by %s.", strings.ReplaceAll(string(reason), "_", " ")))
	}
	return ""
}

// absence names a player who is not at the table, and says what can be done about it.
func (l *statusLine) absence(f *screen.Frame) string {
	absence, ok := earliestAbsence(l.view)
	if !ok {
		if l.opponentIsAway() {
			return f.Faint("They are away. You may leave too: the game keeps.")
		}
		return ""
	}
	dropped := f.Bad(l.view.Table.NameOf(absence.Seat) + " has dropped.")
	switch left := absence.Claimable.Sub(f.Now); {
	case !l.view.Playing():
		return dropped
	case left > 0:
		return dropped + " You can claim the game in " + pane.Countdown(f, left) + "."
	}
	return dropped + " Press " + l.letter("y") + " to claim the game, or wait."
}

// earliestAbsence finds the disconnected opponent against whom the game can be claimed soonest.
func earliestAbsence(v *pane.View) (table.Absence, bool) {
	absences := v.Table.Timing().Absences(v.Viewer)
	if len(absences) == 0 {
		return table.Absence{}, false
	}
	return slices.MinFunc(absences, func(a, b table.Absence) int { return a.Claimable.Compare(b.Claimable) }), true
}

// opponentIsAway reports whether a game outside a tournament waits for one opponent, who has left the table.
func (l *statusLine) opponentIsAway() bool {
	snap, toAct := l.view.Table, l.view.Table.ToAct()
	if len(toAct) != 1 || toAct[0] < 0 || snap.Terms.InTournament() {
		return false
	}
	seat := snap.Seats[toAct[0]]
	return seat.IsPerson() && !seat.Online && seat.Out == "" && l.view.Playing() && !snap.IsTurnOf(l.view.Viewer)
}

// verdict is the result, coloured as a win or a loss for a player with one seat.
func (l *statusLine) verdict(f *screen.Frame) string {
	snap, background := l.view.Table, f.Theme.Accent
	if mine := snap.SeatsOf(l.view.Viewer); len(mine) == 1 && len(snap.Outcome.Winners) > 0 {
		background = f.Theme.Bad
		if slices.Contains(snap.Outcome.Winners, mine[0]) {
			background = f.Theme.Good
		}
	}
	return f.Badge(background, " "+wording.Verdict(snap, l.view.Viewer)+" ")
}

// afterGame is the player's new rating, and the state of any offer of a rematch.
func (l *statusLine) afterGame(f *screen.Frame) string {
	v, snap := l.view, l.view.Table
	var rating string
	if snap.Ratings != nil && v.Seat != game.Watcher {
		rating = "Your rating: " + pane.RatingChange(f.Pen, snap.Ratings[v.Seat]) + "."
	}
	switch {
	case snap.Terms.InTournament() && v.Seated():
		return pane.Spaced(rating, f.Faint("If you have another game, you will be called."))
	case snap.Next != "" || snap.Offer == nil:
		return rating
	case snap.AwaitsAnswerFrom(v.Viewer):
		return pane.Spaced(rating, f.Accent(l.offer()+" Press r to accept."))
	case v.Seated():
		return pane.Spaced(rating, f.Faint("Rematch offered. Waiting for an answer."))
	}
	return f.Faint(l.offer())
}
