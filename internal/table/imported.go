package table

import (
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
)

// Import is what a file said of a game, besides its moves and its result.
type Import struct {
	Tags   []game.Setting  `json:"tags,omitempty"`
	Clocks []time.Duration `json:"clocks,omitempty"` // as in game.Record
}

// NewImport makes a finished, private table of a game for two that has been read from a file, and returns it with the
// change that stores it. Nobody holds its seats, so nobody can act at it, and no subscriber hears of it. Its log has
// only kinds of entry that every release reads.
func NewImport(g game.Game, record game.Record, owner account.Player) (*Snapshot, Change, error) {
	setup := Setup{
		Game:    g.Info().ID,
		Options: record.Options,
		Terms:   Terms{Private: true},
		Host:    owner,
		Import:  &Import{Tags: record.Tags, Clocks: record.Clocks},
	}
	for i, name := range record.Names {
		setup.Seats = append(setup.Seats, Occupant{Kind: Imported, Name: name, Rating: record.Ratings[i]})
	}
	now := time.Now()
	d := newDraft(&Snapshot{Code: code.New(), Game: g, Opened: now}, now, nil)
	d.record(Entry{Kind: entryOpen, Setup: &setup})
	d.record(Entry{Kind: entryStart, Seats: setup.Seats, Options: setup.Options})
	if d.err != nil {
		return nil, Change{}, d.err
	}
	for _, move := range record.Moves {
		d.record(Entry{Kind: entryOpening, Seat: d.ToAct()[0], Move: move})
	}
	outcome := *record.Outcome
	if _, onBoard := d.state.Outcome(); !onBoard && len(outcome.Winners) > 0 {
		loser := 1 - outcome.Winners[0]
		d.record(Entry{Kind: entryRetire, Seat: loser, Reason: outcome.Reason})
	}
	d.end(outcome)
	return d.Snapshot, d.changes()[0], d.err
}

// Forget makes this node stop serving a table that has been deleted from the store. The nodes of a cluster need not be
// told, since they ask the store whenever a table is read.
func (r *Registry) Forget(ctx context.Context, c code.Code) {
	// This fails only when the registry has closed, and then nothing is served.
	_, _ = r.send(context.WithoutCancel(ctx), c, func(t *liveTable) error {
		t.stale = true
		return nil
	})
}
