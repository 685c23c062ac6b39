package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
		return f.Accent("Paused.") + " Move, or press " + t.letter("g") + ", to go on."
	case s.Paused:
		return f.Accent("Paused.")
	}
	return inTwoLines(f.Stage.Dx()-2, spaced(t.turn(f), t.absence(f)), t.deadline(f), t.drawToClaim(f), f.Faint(cmp.Or(t.offer(), t.guestsTip(), t.lastEvent())))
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
	switch {
	case t.info.Simultaneous && t.playing() && t.hotSeat():
		return f.Good("Playing as " + s.NameOf(t.seat()) + ".")
	case t.info.Simultaneous && t.playing():
		return f.Good("Play as fast as you can.")
	case t.info.Simultaneous || len(toAct) == 0:
		return "The race is on."
	case s.IsTurnOf(t.me()) && t.hotSeat():
		return f.Good("Your turn, " + s.NameOf(toAct[0]) + ".")
	case s.IsTurnOf(t.me()):
		return f.Good("Your turn.")
	case s.Seats[toAct[0]].Kind == table.Bot && !t.info.Luck:
		return s.NameOf(toAct[0]) + " is thinking."
	}
	return s.NameOf(toAct[0]) + "'s turn."
}

// lastEvent tells what has just happened, unless it is a move that the board shows plainly.
func (t *Table) lastEvent() string {
	justDealt := t.info.Simultaneous && len(t.snap.Captions) == 1
	tellsMoves := t.info.Random && !justDealt
	if story := t.snap.Story; len(story) > 0 && (tellsMoves || !story[len(story)-1].Move) {
		return t.sentence(story[len(story)-1])
	}
	return ""
}

func (t *Table) offer() string {
	if offer := t.snap.Offer; offer != nil {
		return t.sentence(table.Event{Who: t.snap.NameOf(offer.By), Words: offer.Kind.Words()})
	}
	return ""
}

// sentence tells an event, and calls the player "You" where its words are one verb's: "offers a draw".
func (t *Table) sentence(e table.Event) string {
	verb, _, _ := strings.Cut(e.Words, " ")
	if stem, ok := strings.CutSuffix(verb, "s"); ok && !e.Move && t.seated() && !t.hotSeat() && e.Who == t.snap.NameOf(t.seat()) {
		e.Who, e.Words = "You", stem+e.Words[len(verb):]
	}
	return e.Sentence()
}

// guestsTip comes before the first moves, since a guest who drops has no other way to their seat.
func (t *Table) guestsTip() string {
	if len(t.snap.Captions) >= max(len(t.snap.Seats), 2) || !t.hasWayBack() {
		return ""
	}
	return "As a guest, press " + t.menuKey() + " then a for your way back."
}

func (t *Table) deadline(f *screen.Frame) string {
	if at, ok := t.snap.AbortsAt(); ok {
		return f.Faint("With no first move, the game is aborted in " + countdown(f, at.Sub(f.Now)) + ".")
	}
	if warning := t.forfeit(f); warning != "" {
		return warning
	}
	if at, ok := t.snap.RoundEndsAt(); ok {
		return f.Faint("The round ends in " + t.calmCountdown(f, at.Sub(f.Now)) + ".")
	}
	return ""
}

func (t *Table) drawToClaim(f *screen.Frame) string {
	if reason, ok := t.snap.ClaimableDraw(); ok && t.playing() {
		return f.Accent(fmt.Sprintf("Press = to claim a draw by %s.", strings.ReplaceAll(string(reason), "_", " ")))
	}
	return ""
}
