package director

import (
	"context"
	"errors"
	"reflect"
	"time"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// edit changes a copy of a tournament, or refuses.
type edit func(*tournament.Tournament) error

// change stores an edit, with all that follows from it and from any new results.
// It starts again if another node was first.
func (d *Director) change(ctx context.Context, c code.Code, apply edit) (*tournament.Tournament, error) {
	unlock := d.locks.lock(c)
	defer unlock()
	for {
		t, err := d.tryChange(ctx, c, apply)
		if err == nil {
			d.endUnwantedGames(t)
		}
		if !errors.Is(err, table.ErrOvertaken) {
			return t, err
		}
	}
}

func (d *Director) tryChange(ctx context.Context, c code.Code, apply edit) (*tournament.Tournament, error) {
	before, err := d.read(ctx, c)
	if err != nil {
		return nil, err
	}
	d.publishHere(before) // Another node may have changed it.
	t := before.Clone()
	if err := apply(t); err != nil {
		return nil, err
	}
	if before.Status.Over() {
		return before, nil
	}
	if err := d.recordResults(ctx, t); err != nil {
		return nil, err
	}
	begun := t.Advance(code.New)
	if reflect.DeepEqual(before, t) {
		return before, nil
	}
	t.Seq++
	setups, err := d.tableSetups(ctx, t, begun)
	if err != nil {
		return nil, err
	}
	err = d.config.Tables.OpenAll(setups, func(tables []table.Change) error {
		return d.config.Store.SaveTournament(ctx, before, t, tables)
	})
	if err != nil {
		return nil, err
	}
	d.publishChange(before, t)
	return t, nil
}

func (d *Director) recordResults(ctx context.Context, t *tournament.Tournament) error {
	for _, g := range t.Running() {
		summary, err := d.config.Store.Summary(ctx, g.Table)
		if err != nil {
			return err
		}
		if summary.Outcome != nil {
			t.Record(g.Table, *summary.Outcome)
		}
	}
	return nil
}

func (d *Director) tableSetups(
	ctx context.Context, t *tournament.Tournament, games []tournament.Game,
) (map[code.Code]table.Setup, error) {
	rules, err := d.config.Catalog.Game(t.Tables.Game)
	if err != nil {
		return nil, err
	}
	setups := map[code.Code]table.Setup{}
	for _, g := range games {
		var seats [2]table.Occupant
		for i, seed := range g.Seats {
			seats[i], err = d.config.Ratings.Occupant(ctx, t.Entrant(seed).Player, rules)
			if err != nil {
				return nil, err
			}
		}
		setups[g.Table] = t.Tables.Seating(seats[:]...)
	}
	return setups, nil
}

// endUnwantedGames resigns for those who have withdrawn, and aborts a cancelled tournament's games.
// It ignores failures, since a tournament's game also ends by itself.
func (d *Director) endUnwantedGames(t *tournament.Tournament) {
	for i, g := range t.Running() {
		if t.Status == tournament.Cancelled {
			pauseInLargeField(i)
			pauseForLongOpening(t)
			_, _ = d.config.Tables.Do(d.ctx, g.Table, table.Abort)
		}
		for _, seed := range g.Seats {
			if entrant := t.Entrant(seed); entrant.Withdrawn {
				_, _ = d.config.Tables.Do(d.ctx, g.Table, table.Resign(entrant.ID))
			}
		}
	}
}

// Cancel does for an admin what a tournament's host could.
func (d *Director) Cancel(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	return d.change(ctx, c, func(t *tournament.Tournament) error { return tournament.Cancel(t, t.Host) })
}

// Rename changes a player's name, or replaces the player, in their unfinished tournaments.
func (d *Director) Rename(ctx context.Context, rename table.Rename) error {
	unfinished, err := d.config.Store.TournamentsOf(ctx, rename.From, time.Now())
	if err != nil {
		return d.config.Health.LogInternal(err)
	}
	for _, summary := range unfinished {
		_, err := d.change(ctx, summary.Code, func(t *tournament.Tournament) error {
			t.Rename(rename)
			return nil
		})
		if err != nil {
			return d.config.Health.LogInternal(err)
		}
	}
	return nil
}
