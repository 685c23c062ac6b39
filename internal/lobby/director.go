package lobby

import (
	"maps"
	"slices"
	"sync"
	"time"

	"arcade/internal/code"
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
	unfinished, err := l.config.Store.UnfinishedTournaments(l.ctx)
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
