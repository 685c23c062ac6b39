package table

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/game"
)

// Timed forwards to its new name.
//
//go:fix inline
func (s *Snapshot) Timed() bool {
	return s.Timing().Timed()
}

// ClocksRun forwards to its new name.
//
//go:fix inline
func (s *Snapshot) ClocksRun() bool {
	return s.Timing().ClocksRun()
}

// TimeLeft forwards to its new name.
//
//go:fix inline
func (s *Snapshot) TimeLeft(seat game.Seat, now time.Time) time.Duration {
	return s.Timing().TimeLeft(seat, now)
}

// AbortsAt forwards to its new name.
//
//go:fix inline
func (s *Snapshot) AbortsAt() (time.Time, bool) {
	return s.Timing().AbortsAt()
}

// RoundEndsAt forwards to its new name.
//
//go:fix inline
func (s *Snapshot) RoundEndsAt() (time.Time, bool) {
	return s.Timing().RoundEndsAt()
}

// ForfeitsAt forwards to its new name.
//
//go:fix inline
func (s *Snapshot) ForfeitsAt(seat game.Seat) (time.Time, bool) {
	return s.Timing().ForfeitsAt(seat)
}

// Absences forwards to its new name.
//
//go:fix inline
func (s *Snapshot) Absences(id account.ID) []Absence {
	return s.Timing().Absences(id)
}

// View forwards to its new name.
//
//go:fix inline
func (s *Snapshot) View(viewer game.Seat) game.View {
	return s.SeenBy(viewer).View()
}

// Legal forwards to its new name.
//
//go:fix inline
func (s *Snapshot) Legal(viewer game.Seat) []game.Move {
	return s.SeenBy(viewer).Legal()
}

// Moves forwards to its new name.
//
//go:fix inline
func (s *Snapshot) Moves(viewer game.Seat) []game.Move {
	return s.SeenBy(viewer).Moves()
}

// Last forwards to its new name.
//
//go:fix inline
func (s *Snapshot) Last(viewer game.Seat) game.Move {
	return s.SeenBy(viewer).Last()
}

// Asks forwards to its new name.
//
//go:fix inline
func (s *Snapshot) Asks(id account.ID) bool {
	return s.AwaitsAnswerFrom(id)
}

// Fared forwards to its new name.
//
//go:fix inline
func (s Summary) Fared(id account.ID) PlayerResult {
	return s.ResultFor(id)
}

// What follows has moved to package wording, which imports this one, so it can't be forwarded. Rewrite by hand:
//
//	s.Verdict(id)                                          wording.Verdict(s, id)
//	s.Export(viewer, site)                                 wording.Export(s, viewer, site)
//	event.Sentence()                                       wording.TableEvent(event)
//	the same, with "You" for the reader                    wording.TableEventFor(s, event, reader)
//	event.Move                                             event.Kind == table.EventMoved
//	s.NameOf(s.Offer.By) + " " + Kind.Words() + "."        wording.Offer(s)
//	the same, with "You" for the reader                    wording.OfferFor(s, reader)
//	Event{Who: s.NameOf(c.By), Words: c.Words}.Sentence()  wording.Caption(s, c)
//
// Then delete Event.Move, Event.Words and the call of fillDeprecatedFields.

func (e *Event) fillDeprecatedFields() {
	e.Move = e.Kind == EventMoved
	e.Words = deprecatedWords[e.Kind] + e.Detail
}

var deprecatedWords = [...]string{
	EventTookBackMove:      "takes back a move",
	EventTookSeat:          "takes a seat",
	EventGaveUpSeat:        "gives up a seat",
	EventChoseSymbol:       "chooses ",
	EventDeclinedChallenge: "declines the challenge",
	EventOfferedDraw:       OfferDraw.Words(),
	EventOfferedUndo:       OfferUndo.Words(),
	EventOfferedPause:      OfferPause.Words(),
	EventOfferedRematch:    OfferRematch.Words(),
	EventAgreed:            "agrees",
	EventDeclinedOffer:     "declines",
	EventWithdrewOffer:     "withdraws the offer",
	EventPaused:            "The game is paused",
	EventResumed:           "resumes the game",
	EventResigned:          leavingWords(game.Resigned),
	EventRanOutOfTime:      leavingWords(game.Timeout),
	EventAbandoned:         leavingWords(game.Abandoned),
}

// Verdict says who won a finished game and why, as a sentence for this reader.
func (s *Snapshot) Verdict(reader account.ID) string {
	outcome := *s.Outcome
	if outcome.Reason == game.Aborted {
		return s.whyAborted()
	}
	why := reasonWords(outcome.Reason)
	losers := s.seatsWhere(func(seat Seat) bool { return seat.endedGame })
	if len(losers) > 0 {
		why = s.call(losers, reader, "you") + " " + leftWords(outcome.Reason)
		if outcome.Reason == game.Abandoned && s.yetToTurnUp(s.Seats[losers[0]]) {
			why = s.call(losers, reader, "you") + " did not turn up"
		}
	}
	switch {
	case len(s.Seats) == 1 && len(outcome.Winners) == 0:
		return fmt.Sprintf("Game over: %s.", why)
	case len(outcome.Winners) == 0 && len(losers) > 0 && len(s.stillIn()) > 0:
		return fmt.Sprintf("Draw: %s, but %s can't win.", why, s.call(s.stillIn(), reader, "you"))
	case len(outcome.Winners) == 0:
		return fmt.Sprintf("Draw: %s.", why)
	}
	winners, verb := s.call(outcome.Winners, reader, "You"), "wins"
	if winners == "You" || len(outcome.Winners) > 1 {
		verb = "win"
	}
	if len(losers) > 0 {
		return fmt.Sprintf("%s %s: %s.", winners, verb, why)
	}
	return fmt.Sprintf("%s %s %s.", winners, verb, why)
}

// call names some seats, or uses the word for "you" if they are the reader's only seat.
func (s *Snapshot) call(seats []game.Seat, reader account.ID, you string) string {
	if len(seats) == 1 && slices.Equal(seats, s.SeatsOf(reader)) {
		return you
	}
	return s.NamesOf(seats)
}

func (s *Snapshot) whyAborted() string {
	if declined := s.seatsWhere(func(seat Seat) bool { return seat.Out == game.Aborted }); len(declined) > 0 {
		return s.NamesOf(declined) + " declined the challenge."
	}
	if late := s.Ending().Late; len(late) > 0 {
		return fmt.Sprintf("Game aborted: %s made no first move.", s.NamesOf(late))
	}
	return "The table was closed."
}

// reasonWords follows "wins", or "Draw:".
func reasonWords(reason game.Reason) string {
	switch reason {
	case game.Line:
		return "with a line"
	case game.Finish:
		return "by finishing first"
	case game.Checkmate:
		return "by checkmate"
	case game.Full:
		return "the board is full"
	case game.InsufficientMaterial:
		return "neither side can mate"
	case game.Repetition:
		return "the position kept repeating"
	case game.FiftyMoves:
		return "fifty moves with no capture or pawn move"
	case game.Agreement:
		return "the players agreed"
	case game.Timeout:
		return "time ran out"
	default:
		return string(reason)
	}
}

func leavingWords(reason game.Reason) string { return leftWords(reason) + " and is out" }

func leftWords(reason game.Reason) string {
	switch reason {
	case game.Timeout:
		return "ran out of time"
	case game.Abandoned:
		return "left the game"
	default:
		return "resigned"
	}
}

// Words follows the name of whoever makes the offer.
func (k OfferKind) Words() string {
	switch k {
	case OfferDraw:
		return "offers a draw"
	case OfferUndo:
		return "asks to take back a move"
	case OfferPause:
		return "asks to pause"
	default:
		return "offers a rematch"
	}
}

// Export writes the game in its own file format, or else as a list of moves.
func (s *Snapshot) Export(viewer game.Seat, site string) (string, error) {
	names := make([]string, len(s.Seats))
	for i, seat := range s.Seats {
		names[i] = seat.Name
	}
	if exporter, ok := s.Game.(game.Exporter); ok {
		return exporter.Export(game.Record{
			Site: site, Date: s.Opened, Rated: s.Terms.Rated, Names: names,
			Options: s.Options(), Moves: s.SeenBy(viewer).Moves(), Outcome: s.Outcome,
		})
	}
	var list strings.Builder
	fmt.Fprintf(&list, "# %s, %s\n", s.Summary().Describe(s.Game.Info()), s.Opened.UTC().Format("2006-01-02"))
	fmt.Fprintf(&list, "# %s\n", strings.Join(names, ", "))
	number, state := 0, s.initial
	for _, step := range s.steps {
		state = step.after(state)
		if move, ok := s.SeenBy(viewer).visibleMove(step); ok {
			number++
			fmt.Fprintf(&list, "%d. %s: %s\n", number, s.NameOf(step.seat), move)
		} else if caption := state.Caption(); step.seat < 0 && caption.Words != "" {
			fmt.Fprintf(&list, "# %s\n", Event{Who: s.NameOf(caption.By), Words: caption.Words}.Sentence())
		}
	}
	if s.Outcome != nil {
		fmt.Fprintf(&list, "# %s\n", s.Verdict(""))
	}
	return list.String(), nil
}

// Sentence tells the event.
func (e Event) Sentence() string {
	if e.Who == "" {
		return e.Words + "."
	}
	return e.Who + " " + e.Words + "."
}

// News is the old name of ReplicaMessage.
//
//go:fix inline
type News = ReplicaMessage
