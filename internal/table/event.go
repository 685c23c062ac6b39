package table

import "arcade/internal/game"

// Event is something that happened at a table. Package wording turns it into a sentence.
type Event struct {
	Seq  int // of the entry that caused it
	Kind EventKind
	// Who is the name, at the time, of whoever did it. It is empty if nobody did, as for a deal.
	// It is not a seat, because seats are shuffled when the game starts.
	Who string
	// Detail is the words of the game's own caption for EventMoved, and the symbol for EventChoseSymbol.
	Detail string
}

// EventKind says what happened. Events are derived from the log and never stored, so the values may change.
type EventKind uint8

// The kinds of event.
const (
	EventMoved EventKind = iota + 1
	EventTookBackMove

	EventTookSeat
	EventGaveUpSeat
	EventChoseSymbol
	EventDeclinedChallenge

	EventOfferedDraw
	EventOfferedUndo
	EventOfferedPause
	EventOfferedRematch
	EventAgreed
	EventDeclinedOffer
	EventWithdrewOffer

	EventPaused
	EventResumed

	// These three happen only when the others play on. A departure that ends the game is in its Ending.
	EventResigned
	EventRanOutOfTime
	EventAbandoned
)

// departureKind is the kind of event for a seat that leaves the game for this reason.
func departureKind(reason game.Reason) EventKind {
	switch reason {
	case game.Timeout:
		return EventRanOutOfTime
	case game.Abandoned:
		return EventAbandoned
	default:
		return EventResigned
	}
}
