package table

import (
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
)

// Status is the stage that a table has reached. The values are part of the public API.
type Status string

// A table goes through these in order, and back from Finished to Playing only if its last move is taken back.
const (
	Waiting  Status = "waiting"
	Playing  Status = "playing"
	Finished Status = "finished"
)

// Snapshot is a table at one moment. It never changes, and all who watch the table share it.
// What a game hides is unexported, and leaves only through SeenBy and Options.
type Snapshot struct {
	Code  code.Code
	Game  game.Game
	Terms Terms
	Host  account.Player // zero in a quick match
	Seq   int
	// Import is set if the game came from a file. The Host is then who imported it.
	Import *Import

	Status  Status
	Started bool // false for a table that was closed while it waited
	Paused  bool
	Seats   []Seat
	Offer   *Offer
	Outcome *game.Outcome
	Next    code.Code // the rematch, once it is agreed

	Retractions int // how often a result has been taken back

	Captions []game.Caption // the move list
	Story    []Event        // all that has happened, including moves that were taken back

	// These don't come from the log, and change without Seq growing.
	Opened   time.Time
	Ratings  []RatingChange // by seat, once a rated game of skill is over
	Chat     Chat
	Watchers int

	options game.Options
	state   game.State
	history
	turn int // grows whenever the position changes

	premoves Premoves

	captionsOmitted int // how many Captions were left out of a table that was read for a list
	openings        *openingCache

	at       time.Time     // the time of the last entry, up to which inRound and the seats' times are counted
	waitFrom time.Time     // when the table opened, started or resumed
	played   time.Duration // how long the game has run, without pauses
	inRound  time.Duration // how long the present round has lasted
	downtime time.Duration // Log.Downtime when the log was read

	roundTimes []time.Duration // how long each earlier round lasted

	stoppedAt time.Time // when an outage stopped the clocks, or zero
}

// step is one change of position: a move or, if move is empty, a seat leaving the game.
type step struct {
	seat    game.Seat
	move    game.Move
	opening bool
	left    time.Duration // on the mover's clock afterwards
}

func (s step) byPlayer() bool { return s.seat >= 0 && s.move != "" }

func (s step) after(state game.State) game.State {
	if s.move == "" {
		return state.(game.Retirable).Retire(s.seat)
	}
	return state.Apply(s.seat, s.move)
}

// clone returns a copy that the caller may change. Captions, Story and the history are shared with the original, which
// is safe because only the table's goroutine appends to them, and a take-back copies them first.
func (s *Snapshot) clone() *Snapshot {
	c := *s
	c.unshared = false
	c.Seats = slices.Clone(s.Seats)
	return &c
}

// ToAct lists the seats that may move.
func (s *Snapshot) ToAct() []game.Seat {
	if s.Status != Playing {
		return nil
	}
	return s.state.ToAct()
}

// SeatsOf lists the seats that a player holds.
func (s *Snapshot) SeatsOf(id account.ID) []game.Seat {
	return s.seatsWhere(func(seat Seat) bool { return seat.HeldBy(id) })
}

// SeatOf is the seat from which a player sees the table: one that is to act, any other of theirs, or Watcher.
func (s *Snapshot) SeatOf(id account.ID) game.Seat {
	mine := s.SeatsOf(id)
	if len(mine) == 0 {
		return game.Watcher
	}
	if len(mine) > 1 {
		toAct := s.ToAct()
		for _, seat := range mine {
			if slices.Contains(toAct, seat) {
				return seat
			}
		}
	}
	return mine[0]
}

// IsTurnOf reports whether a player may move.
func (s *Snapshot) IsTurnOf(id account.ID) bool {
	return slices.Contains(s.ToAct(), s.SeatOf(id))
}

// IsHost reports whether a player made the table.
func (s *Snapshot) IsHost(id account.ID) bool { return id != "" && s.Host.ID == id }

// Invites reports whether a seat is kept for a player who has yet to take it.
func (s *Snapshot) Invites(id account.ID) bool {
	return s.Status == Waiting && slices.ContainsFunc(s.Seats, func(seat Seat) bool { return seat.KeptFor(id) })
}

// HasOtherPeople reports whether anybody but this player has a seat.
func (s *Snapshot) HasOtherPeople(id account.ID) bool {
	return slices.ContainsFunc(s.Seats, func(seat Seat) bool { return seat.IsPerson() && !seat.HeldBy(id) })
}

func (s *Snapshot) seatsWhere(keep func(Seat) bool) []game.Seat {
	var seats []game.Seat
	for i, seat := range s.Seats {
		if keep(seat) {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// stillIn lists the seats that have not left the game.
func (s *Snapshot) stillIn() []game.Seat {
	return s.seatsWhere(func(seat Seat) bool { return seat.Out == "" })
}

// ChangedSince reports whether an entry has been added to the log at or after a time.
func (s *Snapshot) ChangedSince(t time.Time) bool { return !s.at.Before(t.Truncate(time.Millisecond)) }

// playersToAct is ToAct without Chance, in a slice that the caller may change.
func (s *Snapshot) playersToAct() []game.Seat {
	if s.chanceIsToAct() {
		return nil
	}
	return slices.Clone(s.ToAct())
}

func (s *Snapshot) chanceIsToAct() bool { return slices.Contains(s.ToAct(), game.Chance) }
