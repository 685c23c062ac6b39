package table

import (
	"math/rand/v2"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Operation is a change to a table. It either returns a refusal or records entries in the draft.
type Operation func(*draft) error

// Action is an Operation that has yet to be given the player who does it, such as Resign or Draw.
type Action func(account.ID) Operation

// draft is a table as it will be if the entries recorded so far are stored.
type draft struct {
	*Snapshot
	now     time.Time
	rng     *rand.Rand
	entries []Entry
	err     error  // from the first entry that could not be applied
	rematch *draft // a new table, stored in the same transaction

	retracted bool // the draft takes back a result
}

func newDraft(s *Snapshot, now time.Time, rng *rand.Rand) *draft {
	// The store keeps milliseconds, and a log's time never runs backwards.
	now = now.Truncate(time.Millisecond)
	if now.Before(s.at) {
		now = s.at
	}
	return &draft{Snapshot: s.clone(), now: now, rng: rng}
}

// openDraft is the draft of a new table, under a code.
func openDraft(
	c code.Code, g game.Game, setup Setup, now time.Time, rng *rand.Rand, openings *openingCache,
) (*draft, error) {
	d := newDraft(&Snapshot{Code: c, Game: g, Opened: now, openings: openings}, now, rng)
	d.record(Entry{Kind: entryOpen, Setup: &setup})
	return d, d.recordConsequences()
}

// record adds an entry and applies it. After an entry fails it does nothing, and recordConsequences returns the error.
func (d *draft) record(e Entry) {
	if d.err == nil {
		e.Seq, e.At = d.Seq+1, d.now
		d.entries = append(d.entries, e)
		d.err = builder{d.Snapshot}.apply(e)
	}
}

// recordConsequences records what follows automatically: a full table starts, dice roll, premoves are played, and a
// game that is over ends.
func (d *draft) recordConsequences() error {
	isOpen := func(s Seat) bool { return s.Kind == Open }
	if d.err == nil && d.Status == Waiting && !slices.ContainsFunc(d.Seats, isOpen) {
		if err := d.start(d.occupants()); err != nil {
			return err
		}
	}
	if err := d.recordAutomaticMoves(); err != nil {
		return err
	}
	if d.err == nil && d.Status == Playing {
		if outcome, over := d.state.Outcome(); over {
			d.end(outcome)
		}
	}
	return d.err
}

// recordAutomaticMoves records the moves of chance and the premoves, until the table has to wait for somebody.
func (d *draft) recordAutomaticMoves() error {
	for d.err == nil {
		if d.chanceIsToAct() {
			move, err := d.state.(game.Random).Roll(d.rng)
			if err != nil {
				return err
			}
			d.record(Entry{Kind: entryMove, Seat: game.Chance, Move: move})
			continue
		}
		seat, move, due := premoveRules{d.Snapshot}.duePremove()
		if !due {
			break
		}
		d.record(Entry{Kind: entryMove, Seat: seat, Move: move})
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
	planned := len(d.Seats)
	d.record(Entry{Kind: entryStart, Seats: seats, Options: options})
	if d.err != nil {
		return d.err
	}
	// With fewer seats than planned the opening's moves fall to other players, so it is checked again.
	if len(seats) < planned {
		if _, err := checkOpening(d.state, d.Terms.Opening); err != nil {
			return err
		}
	}
	d.recordOpening()
	return nil
}

// retire takes seats out of the game, and ends it unless two remain with a person among them.
func (d *draft) retire(reason game.Reason, seats ...game.Seat) {
	for _, seat := range seats {
		d.record(Entry{Kind: entryRetire, Seat: seat, Reason: reason})
	}
	remaining := d.stillIn()
	isPerson := func(seat game.Seat) bool { return d.Seats[seat].IsPerson() }
	if len(remaining) >= 2 && slices.ContainsFunc(remaining, isPerson) {
		return
	}
	// Nobody wins on time who could not have won on the board, as with a lone king.
	if winnable, ok := d.state.(game.Winnable); ok && reason == game.Timeout {
		remaining = slices.DeleteFunc(remaining, func(seat game.Seat) bool { return !winnable.CanWin(seat) })
	}
	d.end(game.Outcome{Winners: append([]game.Seat{}, remaining...), Reason: reason})
}

func (d *draft) end(outcome game.Outcome) {
	d.record(Entry{Kind: entryEnd, Outcome: &outcome})
}

// checkLogLength refuses what has just been recorded if it takes the log past MaxEntries.
func (d *draft) checkLogLength() error {
	if d.Seq > MaxEntries {
		return refusal.New(refusal.RateLimited,
			"This table has reached its limit of %d moves and offers. Resign or close it.", MaxEntries)
	}
	return nil
}

// changes is what the store must append for this draft, and for its rematch if it has one.
func (d *draft) changes() []Change {
	recorded := func(kinds ...EntryKind) bool {
		return slices.ContainsFunc(d.entries, func(e Entry) bool { return slices.Contains(kinds, e.Kind) })
	}
	relisted := recorded(entryOpen, entrySit, entryStart, entryEnd) || recorded(entryRename) && d.Status != Finished
	change := Change{
		Entries:  d.entries,
		Summary:  d.Summary(),
		Deadline: d.Timing().deadline(),
		Downtime: d.downtime,
		Relisted: relisted || d.retracted,

		PremoveVersion: d.premoves.Version,
	}
	if len(d.botsToAct()) > 0 {
		// A deadline that has already come makes the sweep load the table after a restart, so that the bot moves.
		change.Deadline = d.now
	}
	if recorded(entryEnd) {
		change.Result = d.result()
	}
	if d.rematch != nil {
		return append([]Change{change}, d.rematch.changes()...)
	}
	return []Change{change}
}
