package table

import (
	"math/rand/v2"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
)

// Operation is something that is done at a table. It either refuses or records entries.
type Operation func(*draft) error

// Action is an action in the name of whoever does it.
type Action func(account.ID) Operation

// draft is a table as it will be if the entries recorded so far are stored.
type draft struct {
	*Snapshot
	now     time.Time
	rng     *rand.Rand
	entries []Entry
	err     error  // from the first entry that could not be applied
	rematch *draft // a new table, stored in the same transaction
}

func newDraft(s *Snapshot, now time.Time, rng *rand.Rand) *draft {
	// The store keeps milliseconds, and a log's time never runs backwards.
	now = now.Truncate(time.Millisecond)
	if now.Before(s.at) {
		now = s.at
	}
	return &draft{Snapshot: s.clone(), now: now, rng: rng}
}

// openDraft is the draft of a new table.
func openDraft(c code.Code, g game.Game, setup Setup, now time.Time, rng *rand.Rand) (*draft, error) {
	d := newDraft(&Snapshot{Code: c, Game: g, Opened: now}, now, rng)
	d.record(Entry{Kind: entryOpen, Setup: &setup})
	return d, d.settle()
}

func (d *draft) record(e Entry) {
	if d.err == nil {
		e.Seq, e.At = d.Seq+1, d.now
		d.entries = append(d.entries, e)
		d.err = builder{d.Snapshot}.apply(e)
	}
}

// settle records what follows by itself: a full table starts, dice roll, and a game that is over ends.
func (d *draft) settle() error {
	if d.err == nil && d.Status == Waiting && !slices.ContainsFunc(d.Seats, func(s Seat) bool { return s.Kind == Open }) {
		if err := d.start(d.occupants()); err != nil {
			return err
		}
	}
	for d.err == nil && d.chanceIsToAct() {
		move, err := d.state.(game.Random).Roll(d.rng)
		if err != nil {
			return err
		}
		d.record(Entry{Kind: entryMove, Seat: game.Chance, Move: move})
	}
	if d.err == nil && d.Status == Playing {
		if outcome, over := d.state.Outcome(); over {
			d.end(outcome)
		}
	}
	return d.err
}

func (d *draft) start(seats []Occupant) error {
	if d.Terms.Shuffle {
		d.rng.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	}
	options, err := reorderSymbols(d.Game, d.options, seats)
	if err != nil {
		return err
	}
	if d.record(Entry{Kind: entryStart, Seats: seats, Options: options}); d.err != nil {
		return d.err
	}
	// With fewer seats than planned, the opening falls to other players.
	opening, err := checkOpening(d.state, d.Terms.Opening)
	for _, move := range opening {
		d.record(Entry{Kind: entryOpening, Seat: d.ToAct()[0], Move: move})
	}
	return err
}

// retire takes seats out of the game, and ends it unless two remain with a person among them.
func (d *draft) retire(reason game.Reason, seats ...game.Seat) {
	for _, seat := range seats {
		d.record(Entry{Kind: entryRetire, Seat: seat, Reason: reason})
	}
	remaining := d.stillIn()
	if len(remaining) >= 2 && slices.ContainsFunc(remaining, func(seat game.Seat) bool { return d.Seats[seat].IsPerson() }) {
		return
	}
	if winnable, ok := d.state.(game.Winnable); ok && reason == game.Timeout {
		remaining = slices.DeleteFunc(remaining, func(seat game.Seat) bool { return !winnable.CanWin(seat) })
	}
	d.end(game.Outcome{Winners: append([]game.Seat{}, remaining...), Reason: reason})
}

func (d *draft) end(outcome game.Outcome) {
	d.record(Entry{Kind: entryEnd, Outcome: &outcome})
}
