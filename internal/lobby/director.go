package lobby

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"arcade/internal/code"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// tendEvery is how often every tournament is looked at, in case a result was missed after a failure.
const tendEvery = time.Minute

// director notes which tournaments need a look. The tournaments themselves are changed only in the store.
type director struct {
	woken chan struct{} // holds a signal while there may be some
	// changing saves this node from racing itself, and keeps its news in order. The store settles any race between nodes.
	changing sync.Mutex
	told     map[code.Code]*tournament.Tournament // as this node's visitors last heard, until a tick finds them over. Guarded by changing

	mu  sync.Mutex
	due map[code.Code]bool
	all bool
}

func newDirector() *director {
	return &director{woken: make(chan struct{}, 1), told: map[code.Code]*tournament.Tournament{}, due: map[code.Code]bool{}}
}

func (d *director) wake(c code.Code) {
	d.mu.Lock()
	d.due[c] = true
	d.mu.Unlock()
	signal(d.woken)
}

func (d *director) wakeAll() {
	d.mu.Lock()
	d.all = true
	d.mu.Unlock()
	signal(d.woken)
}

func (d *director) forgetEnded() {
	d.changing.Lock()
	defer d.changing.Unlock()
	maps.DeleteFunc(d.told, func(_ code.Code, t *tournament.Tournament) bool { return t.Status.Over() })
}

// directTournaments moves tournaments on as their games end.
func (l *Lobby) directTournaments() {
	ticker := time.NewTicker(tendEvery)
	defer ticker.Stop()
	l.director.wakeAll()
	l.announceAgain()
	for {
		select {
		case <-l.director.woken:
			for _, c := range l.dueTournaments() {
				if _, err := l.changeTournament(l.ctx, c, lapse); l.ctx.Err() == nil {
					_ = l.fault(err) // the next tick tries again
				}
			}
		case <-ticker.C:
			l.director.forgetEnded()
			l.director.wakeAll()
			l.refreshListed()
		case <-l.ctx.Done():
			return
		}
	}
}

func (l *Lobby) dueTournaments() []code.Code {
	d := l.director
	d.mu.Lock()
	due, all := slices.Collect(maps.Keys(d.due)), d.all
	d.due, d.all = map[code.Code]bool{}, false
	d.mu.Unlock()
	if !all {
		return due
	}
	unfinished, err := l.config.Store.TournamentsToTend(l.ctx, time.Now())
	_ = l.fault(err)
	d.changing.Lock()
	defer d.changing.Unlock()
	due = slices.AppendSeq(append(due, unfinished...), maps.Keys(d.told)) // another node may have ended those
	slices.Sort(due)
	return slices.Compact(due)
}

// refreshListed takes a winner whose day is up out of the overview. It disturbs nobody if nothing has changed.
func (l *Lobby) refreshListed() {
	if listed, err := l.publicTournaments(l.ctx); l.fault(err) == nil && len(listed) != len(l.notices.latest().Tournaments) {
		l.notices.touchTables()
	}
}

// lapse cancels a tournament that nobody has started.
func lapse(t *tournament.Tournament) error {
	if t.Status == tournament.Waiting && time.Since(t.Opened) >= tournament.OpenLimit {
		return tournament.Cancel(t, t.Host)
	}
	return nil
}

// CancelTournament does for an admin what its host could.
func (f floor) CancelTournament(ctx context.Context, c code.Code) (*tournament.Tournament, error) {
	return f.changeTournament(ctx, c, func(t *tournament.Tournament) error { return tournament.Cancel(t, t.Host) })
}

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
	if err := l.hall.OpenAll(setups, func(tables []table.Change) error { return db.SaveTournament(ctx, before, t, tables) }); err != nil {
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
			_, _ = l.hall.Do(l.ctx, g.Table, table.CallOff)
		}
		for _, seed := range g.Seats {
			if entrant := t.Entrant(seed); entrant.Withdrawn {
				_, _ = l.hall.Do(l.ctx, g.Table, table.Resign(entrant.ID))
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
