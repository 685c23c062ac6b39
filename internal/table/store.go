package table

import (
	"context"
	"errors"
	"time"

	"arcade/internal/code"
	"arcade/internal/refusal"
)

// Store keeps the tables' logs.
//
// It shifts every time that it returns forward by however long the arcade has been down since that time was stored. So
// no clock runs while the arcade is down.
type Store interface {
	// Load returns a table's log after a sequence number. After 0, that is all of it, or ErrNoSuchTable.
	Load(ctx context.Context, c code.Code, after int) (Log, error)
	// Heads returns the last sequence number of each of some logs.
	Heads(ctx context.Context, codes []code.Code) ([]Head, error)
	// Append stores all the changes or none, and returns the rating changes if one of them has a Result. It returns
	// ErrOvertaken if a log has grown, its premoves have changed, or the arcade has been down, since it was read.
	Append(ctx context.Context, changes ...Change) ([]RatingChange, error)
	// SavePremoves stores the next version of a table's premoves. It returns ErrOvertaken if they have changed since
	// they were read, or the log has grown past seq.
	SavePremoves(ctx context.Context, c code.Code, seq int, premoves Premoves) error
	// Due lists the tables whose deadline has come.
	Due(ctx context.Context, now time.Time) ([]code.Code, error)
	// Downtime says how long the arcade has been down, and whether it is now. It must not block.
	Downtime() Downtime
}

// The errors that a Store returns.
var (
	ErrNoSuchTable = refusal.New(refusal.NoSuchTable, "There is no table with that code. Check it and try again.")
	ErrOvertaken   = errors.New("the log has grown since it was read")
)

// Log is what is stored of a table, from some entry on.
type Log struct {
	Code     code.Code
	Opened   time.Time
	Entries  []Entry
	Ratings  []RatingChange // set only if Entries includes the end of the game
	Downtime time.Duration  // the total time for which the arcade has been down
	Premoves Premoves       // no newer than Entries
}

// Head is the sequence number of a table's last entry.
type Head struct {
	Code code.Code
	Seq  int
}

// Change is all that one operation has caused at one table.
type Change struct {
	Entries  []Entry
	Summary  Summary
	Deadline time.Time     // when the table must next be woken, or zero
	Downtime time.Duration // Log.Downtime when the log was read
	Relisted bool          // the table's status or members have changed
	Result   *Result       // set when a game that counts has just ended

	PremoveVersion int // the Version of Log.Premoves when the log was read
}

// RatingChange is what a game did to a seat's rating.
type RatingChange struct {
	Before int `json:"before"`
	After  int `json:"after"`
}
