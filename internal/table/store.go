package table

import (
	"context"
	"errors"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Store keeps the tables' logs.
//
// The times that it returns are moved on by however long the arcade has been down since,
// so that to a table no time passes while it is.
type Store interface {
	// Load returns a table's log after a sequence number. After 0, that is all of it, or ErrNoSuchTable.
	Load(ctx context.Context, c code.Code, after int) (Log, error)
	// Heads says how far some logs have grown.
	Heads(ctx context.Context, codes []code.Code) ([]Head, error)
	// Append stores all the changes or none. It returns the rating changes of a Result among them,
	// or ErrOvertaken if a log does not end just before the new entries, or the arcade has been down since it was read.
	Append(ctx context.Context, changes ...Change) ([]RatingChange, error)
	// Due lists the tables whose deadline has come, and notes that the arcade is up.
	Due(ctx context.Context, now time.Time) ([]code.Code, error)
}

// What a Store may answer.
var (
	ErrNoSuchTable = refusal.New(refusal.NoSuchTable, "There is no table with that code. Check it and try again.")
	ErrOvertaken   = errors.New("the log has grown since it was read")
)

// Log is what is stored of a table, from some entry on.
type Log struct {
	Code     code.Code
	Opened   time.Time // with the first entry
	Entries  []Entry
	Ratings  []RatingChange // with the entry that ends the game
	Downtime time.Duration  // of the whole arcade, so far
}

// Head is the sequence number of a table's last entry.
type Head struct {
	Code code.Code
	Seq  int
}

// Change is all that one action has caused at one table.
type Change struct {
	Entries  []Entry
	Summary  Summary
	Deadline time.Time     // when the table must next be woken, or zero
	Downtime time.Duration // of the log that the entries follow
	Relisted bool          // its status or members have changed
	Result   *Result       // set when a game that counts has just ended
}

// Result is a finished game as leaderboards see it.
type Result struct {
	Luck    bool // count the win, and rate nobody
	Players []account.ID
	Places  []int // 0 for a winner, 1 for one who stayed to the end, 2 for one who left
}

// RatingChange is what a game did to a seat's rating.
type RatingChange struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// changes is what must be stored for a draft to become true.
func (d *draft) changes() []Change {
	recorded := func(kinds ...EntryKind) bool {
		return slices.ContainsFunc(d.entries, func(e Entry) bool { return slices.Contains(kinds, e.Kind) })
	}
	change := Change{
		Entries: d.entries, Summary: d.Summary(), Deadline: d.Timing().deadline(), Downtime: d.downtime,
		Relisted: recorded(entryOpen, entrySit, entryStart, entryEnd) || recorded(entryRename) && d.Status != Finished,
	}
	if len(d.botsToAct()) > 0 {
		change.Deadline = d.now // so that a restart wakes the bot
	}
	if recorded(entryEnd) {
		change.Result = d.result()
	}
	if d.rematch != nil {
		return append([]Change{change}, d.rematch.changes()...)
	}
	return []Change{change}
}

// result is the finished game as leaderboards count it, or nil if they don't.
func (d *draft) result() *Result {
	if !d.Terms.Rated || d.Outcome.Reason == game.Aborted || slices.ContainsFunc(d.Seats, d.yetToTurnUp) {
		return nil
	}
	if hosted, ok := d.state.(game.Hosted); ok && !hosted.Fair() {
		return nil
	}
	result := &Result{Luck: d.Game.Info().Luck}
	for i, seat := range d.Seats {
		place := 1
		if slices.Contains(d.Outcome.Winners, game.Seat(i)) {
			place = 0
		} else if seat.Out != "" && !d.drew(game.Seat(i)) {
			place = 2
		}
		result.Players = append(result.Players, seat.Player)
		result.Places = append(result.Places, place)
	}
	return result
}
