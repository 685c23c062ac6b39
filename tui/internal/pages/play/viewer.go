package play

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/table"
)

// Busy reports whether the player is in the middle of this game. A nil Table is none.
func (t *Table) Busy() bool { return t != nil && t.playing() }

// Over reports whether this game has ended. A nil Table is none.
func (t *Table) Over() bool { return t != nil && t.snap.Status == table.Finished }

// Pressing reports whether a player is in a game that they could lose in minutes by being elsewhere.
func Pressing(snap *table.Snapshot, id account.ID) bool {
	return stillIn(snap, id) && snap.Terms.Clock.Live() && !snap.Paused
}

func (t *Table) me() account.ID { return t.session.Visit.As(t.snap.Code) }

func (t *Table) seated() bool { return t.snap.SeatOf(t.me()) != game.Watcher }

func (t *Table) playing() bool { return stillIn(t.snap, t.me()) }

// stillIn reports whether a player is still in a game that goes on.
func stillIn(snap *table.Snapshot, id account.ID) bool {
	return snap.Status == table.Playing && slices.ContainsFunc(snap.SeatsOf(id), func(seat game.Seat) bool { return snap.Seats[seat].Out == "" })
}

func (t *Table) hotSeat() bool { return len(t.snap.SeatsOf(t.me())) > 1 }

func (t *Table) hasWayBack() bool {
	return t.session.Visit.Secret(t.snap) != "" && t.snap.Status != table.Finished
}

// seat is the one from which the player sees the table.
func (t *Table) seat() game.Seat {
	if slices.Contains(t.snap.ToAct(), t.chosen) && t.chosen != game.Watcher {
		return t.chosen
	}
	return t.snap.SeatOf(t.me())
}

// seatsAtOnce lists the player's seats that may all act now.
func (t *Table) seatsAtOnce() []game.Seat {
	toAct := t.snap.ToAct()
	return slices.DeleteFunc(t.snap.SeatsOf(t.me()), func(seat game.Seat) bool { return !slices.Contains(toAct, seat) })
}

func (t *Table) switchSeat() {
	seats := t.seatsAtOnce()
	t.chosen = seats[(slices.Index(seats, t.seat())+1)%len(seats)]
}
