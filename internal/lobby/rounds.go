package lobby

import (
	"context"
	"errors"
	"reflect"
	"time"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// changeTournament makes a change, and all that follows from it and from any new results, in one transaction.
// It starts again if another node was first.
func (l *Lobby) changeTournament(ctx context.Context, c code.Code, change func(*tournament.Tournament) error) (*tournament.Tournament, error) {
	l.director.changing.Lock()
	defer l.director.changing.Unlock()
	for {
		t, err := l.tryChange(ctx, c, change)
		if err == nil {
			l.endUnwantedGames(t)
		}
		if !errors.Is(err, table.ErrOvertaken) {
			return t, err
		}
	}
}

func (l *Lobby) tryChange(ctx context.Context, c code.Code, change func(*tournament.Tournament) error) (*tournament.Tournament, error) {
	db := l.config.Store
	before, err := db.Tournament(ctx, c)
	if err != nil {
		return nil, err
	}
	l.tellOfTournament(before) // in case another node has changed it
	t := before.Clone()
	if err := change(t); err != nil {
		return nil, err
	}
	if before.Status.Over() {
		return before, nil
	}
	for _, g := range t.Running() {
		summary, err := db.Summary(ctx, g.Table)
		if err != nil {
			return nil, err
		}
		if summary.Outcome != nil {
			t.Record(g.Table, *summary.Outcome)
		}
	}
	begun := t.Advance(code.New)
	if reflect.DeepEqual(before, t) {
		return before, nil
	}
	t.Seq++
	setups, err := l.setUp(ctx, t, begun)
	if err != nil {
		return nil, err
	}
	if err := l.registry.OpenAll(setups, func(tables []table.Change) error { return db.SaveTournament(ctx, before, t, tables) }); err != nil {
		return nil, err
	}
	l.tournamentChanged(before, t)
	return t, nil
}

func (l *Lobby) setUp(ctx context.Context, t *tournament.Tournament, games []tournament.Game) (map[code.Code]table.Setup, error) {
	rules, err := l.config.Catalog.Game(t.Tables.Game)
	if err != nil {
		return nil, err
	}
	setups := map[code.Code]table.Setup{}
	for _, g := range games {
		var seats [2]table.Occupant
		for i, seed := range g.Seats {
			if seats[i], err = l.occupant(ctx, t.Entrant(seed).Player, rules); err != nil {
				return nil, err
			}
		}
		setups[g.Table] = t.Tables.Seating(seats[:]...)
	}
	return setups, nil
}

// endUnwantedGames resigns for those who have withdrawn, and calls off a cancelled tournament's games.
// Should that fail, a tournament's game still ends by itself.
func (l *Lobby) endUnwantedGames(t *tournament.Tournament) {
	for _, g := range t.Running() {
		if t.Status == tournament.Cancelled {
			_, _ = l.registry.Do(l.ctx, g.Table, table.Abort)
		}
		for _, seed := range g.Seats {
			if entrant := t.Entrant(seed); entrant.Withdrawn {
				_, _ = l.registry.Do(l.ctx, g.Table, table.Resign(entrant.ID))
			}
		}
	}
}

func (l *Lobby) renameInTournaments(ctx context.Context, rename table.Rename) error {
	unfinished, err := l.config.Store.TournamentsOf(ctx, rename.From, time.Now())
	for _, s := range unfinished {
		if _, err := l.changeTournament(ctx, s.Code, func(t *tournament.Tournament) error { t.Rename(rename); return nil }); err != nil {
			return l.fault(err)
		}
	}
	return l.fault(err)
}
