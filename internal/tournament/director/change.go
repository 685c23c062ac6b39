package director

import (
	"context"
	"errors"
	"reflect"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/store"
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
	if before.Status == tournament.Cancelled {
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
	successor := t.ContinueSeries(before, d.now(), d.config.NewRand().Uint64())
	setups, err := d.tableSetups(ctx, t, begun)
	if err != nil {
		return nil, err
	}
	err = d.config.Tables.OpenAll(setups, func(tables []table.Change) error {
		return d.config.Store.Tournaments.Save(ctx,
			store.TournamentChange{Before: before, After: t, Tables: tables, Successor: successor})
	})
	if err != nil {
		return nil, err
	}
	d.abortDecidedGames(before, t)
	d.publishChange(before, t)
	if successor != nil {
		d.publishNew(successor)
	}
	return t, nil
}

// abortDecidedGames closes the tables of the games that were still running when they were decided by hand.
// It ignores failures, since a tournament's game also ends by itself.
func (d *Director) abortDecidedGames(before, after *tournament.Tournament) {
	if len(before.Rounds) == 0 {
		return
	}
	latest := len(before.Rounds) - 1
	for i, m := range before.Rounds[latest] {
		if g, ok := m.Latest(); ok && !g.Over && after.Rounds[latest][i].Games[len(m.Games)-1].ByHand {
			_, _ = d.config.Tables.Do(d.ctx, g.Table, table.Abort)
		}
	}
}

func (d *Director) recordResults(ctx context.Context, t *tournament.Tournament) error {
	for _, g := range t.Running() {
		summary, err := d.config.Store.Lists.Summary(ctx, g.Table)
		if err != nil {
			return err
		}
		if summary.Outcome != nil {
			t.Record(g.Table, *summary.Outcome, summary.Unmoved...)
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
	return d.changeAllOf(ctx, rename.From, func(t *tournament.Tournament) error {
		t.Rename(rename)
		return nil
	})
}

// Expel takes a player who can't come back out of their tournaments, and cancels those that they have yet to start.
func (d *Director) Expel(ctx context.Context, id account.ID) error {
	return d.changeAllOf(ctx, id, func(t *tournament.Tournament) error {
		switch {
		case t.Status.Over():
			return nil
		case t.Status == tournament.Waiting && t.Host.ID == id:
			return tournament.Cancel(t, t.Host)
		}
		return tournament.Remove(id)(t, t.Host)
	})
}

func (d *Director) changeAllOf(ctx context.Context, id account.ID, apply edit) error {
	unfinished, err := d.config.Store.Tournaments.Of(ctx, id, time.Now())
	for i := 0; i < len(unfinished) && err == nil; i++ {
		_, err = d.change(ctx, unfinished[i].Code, apply)
	}
	return d.config.Health.LogInternal(err)
}
