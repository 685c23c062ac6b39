package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// status says how things stand, and what the player can do about it.
func (t *Table) status(f *screen.Frame) string {
	switch s := t.snap; {
	case t.replay != nil:
		return t.replayStatus(f)
	case t.told.Seq != s.Seq: // the board is telling it
		return ""
	case s.Status == table.Finished:
		return spaced(t.verdict(f), t.aftermath(f))
	case s.Asks(t.me()):
		return f.Badge(f.Theme.Accent, " "+t.offer()+" ") + " " + f.Key(t.letter("y"), "accept") + "  " + f.Key(t.letter("n"), "decline")
	case s.Paused && t.playing():
		return f.Accent("Paused.") + " Move, or press " + t.letter("p") + ", to go on."
	case s.Paused:
		return f.Accent("Paused.")
	}
	return inTwoLines(f.Stage.Dx()-2, spaced(t.turn(f), t.absence(f)), t.deadline(f), t.drawToClaim(f), f.Faint(cmp.Or(t.offer(), t.lastEvent())))
}

// inTwoLines leaves out the last sentences where a third line would cover the board.
func inTwoLines(width int, sentences ...string) string {
	for {
		text := spaced(slices.Clone(sentences)...)
		if len(sentences) == 1 || ui.Width(text) <= width*3/2 || len(ui.Wrap(text, width)) <= 2 {
			return text
		}
		sentences = sentences[:len(sentences)-1]
	}
}

func spaced(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func (t *Table) turn(f *screen.Frame) string {
	s, toAct := t.snap, t.snap.ToAct()
	hotSeat := len(s.SeatsOf(t.me())) > 1
	switch {
	case t.info.Simultaneous && t.playing() && hotSeat:
		return f.Good("Playing as " + s.NameOf(t.seat()) + ".")
	case t.info.Simultaneous && t.playing():
		return f.Good("Play as fast as you can.")
	case t.info.Simultaneous || len(toAct) == 0:
		return "The race is on."
	case s.IsTurnOf(t.me()) && hotSeat:
		return t.drawing.board.Mark(toAct[0]) + " " + f.Good("Your turn.")
	case s.IsTurnOf(t.me()):
		return f.Good("Your turn.")
	case s.Seats[toAct[0]].Kind == table.Bot && !t.info.Luck:
		return s.NameOf(toAct[0]) + " is thinking."
	}
	return s.NameOf(toAct[0]) + "'s turn."
}

// lastEvent tells what has just happened, unless it is a move that the board shows plainly.
func (t *Table) lastEvent() string {
	if story := t.snap.Story; len(story) > 0 && (t.info.Random || !story[len(story)-1].Move) {
		return story[len(story)-1].Sentence()
	}
	return ""
}

func (t *Table) offer() string {
	if offer := t.snap.Offer; offer != nil {
		return t.snap.NameOf(offer.By) + " " + offer.Kind.Words() + "."
	}
	return ""
}

func (t *Table) absence(f *screen.Frame) string {
	absence, ok := t.firstAbsence()
	if !ok {
		return ""
	}
	dropped := f.Bad(t.snap.NameOf(absence.Seat) + " has dropped.")
	switch left := absence.Claimable.Sub(f.Now); {
	case !t.playing():
		return dropped
	case left > 0:
		return dropped + " You can claim the game in " + countdown(f, left) + "."
	}
	return dropped + " Press " + t.letter("y") + " to claim the game, or wait."
}

func (t *Table) firstAbsence() (table.Absence, bool) {
	absences := t.snap.Absences(t.me())
	if len(absences) == 0 {
		return table.Absence{}, false
	}
	return slices.MinFunc(absences, func(a, b table.Absence) int { return a.Claimable.Compare(b.Claimable) }), true
}

func (t *Table) deadline(f *screen.Frame) string {
	if at, ok := t.snap.AbortsAt(); ok {
		return f.Faint("With no first move, the game is aborted in " + countdown(f, at.Sub(f.Now)) + ".")
	}
	if warning := t.forfeit(f); warning != "" {
		return warning
	}
	if at, ok := t.snap.RoundEndsAt(); ok {
		return f.Faint("The round ends in " + calmCountdown(f, at.Sub(f.Now)) + ".")
	}
	return ""
}

func (t *Table) drawToClaim(f *screen.Frame) string {
	if reason, ok := t.snap.ClaimableDraw(); ok && t.playing() {
		return f.Accent(fmt.Sprintf("Press = to claim a draw by %s.", strings.ReplaceAll(string(reason), "_", " ")))
	}
	return ""
}

func (t *Table) verdict(f *screen.Frame) string {
	s, ground := t.snap, f.Theme.Accent
	if mine := s.SeatsOf(t.me()); len(mine) == 1 && len(s.Outcome.Winners) > 0 {
		if ground = f.Theme.Bad; slices.Contains(s.Outcome.Winners, mine[0]) {
			ground = f.Theme.Good
		}
	}
	return f.Badge(ground, " "+s.Verdict(t.me())+" ")
}

// aftermath is the player's new rating, and how a rematch stands.
func (t *Table) aftermath(f *screen.Frame) string {
	s, rating := t.snap, ""
	if seat := t.seat(); s.Ratings != nil && seat != game.Watcher {
		rating = "Rating " + ratingChange(f.Pen, s.Ratings[seat]) + "."
	}
	switch {
	case s.Next != "" || s.Offer == nil:
		return rating
	case s.Asks(t.me()):
		return spaced(rating, f.Accent(t.offer()+" Press r to accept."))
	case t.seated():
		return spaced(rating, f.Faint("Rematch offered. Waiting for an answer."))
	}
	return f.Faint(t.offer())
}
