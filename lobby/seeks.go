package lobby

import (
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/store"
	"arcade/internal/table"
)

// seeksHandle implements frontend.Seeks, whose comments say what each method does.
type seeksHandle struct {
	matchmaker *matchmaker
	overview   *overviewFeed
	tables     tablesHandle
	hasSought  atomic.Bool // until it is set, Cancel need not trouble the matchmaker
}

func (h *seeksHandle) Seek(ctx context.Context, gameID string, options ...game.Setting) error {
	g, me, err := h.prepare(ctx, gameID)
	if err != nil {
		return err
	}
	info := g.Info()
	control, err := table.QuickClock(info, options)
	if err != nil {
		return err
	}
	seek := store.Seek{ID: rand.Text(), Game: info.ID, Seat: me, Since: time.Now()}
	if control.String() != info.QuickClock {
		seek.Clock = control
	}
	h.hasSought.Store(true)
	return h.matchmaker.submit(func(ctx context.Context) error {
		return h.matchmaker.replace(ctx, h.tables.visitor, &seek)
	})
}

// prepare checks that the visitor may take on another table, and returns them as they would sit at it.
func (h *seeksHandle) prepare(ctx context.Context, gameID string) (game.Game, table.Occupant, error) {
	if err := h.tables.checkLimit(ctx); err != nil {
		return nil, table.Occupant{}, err
	}
	g, err := h.tables.catalog.Game(gameID)
	if err != nil {
		return nil, table.Occupant{}, err
	}
	me, err := h.tables.stats.Occupant(ctx, h.tables.visitor.Player(), g)
	return g, me, err
}

func (h *seeksHandle) Accept(ctx context.Context, seekID string) (*table.Snapshot, error) {
	theirs, found := h.overview.findSeek(seekID)
	if !found {
		return nil, errSeekGone
	}
	_, me, err := h.prepare(ctx, theirs.Game)
	if err != nil {
		return nil, err
	}
	if err := h.tables.makeRoomToWatch(ctx, ""); err != nil {
		return nil, err
	}
	var opened code.Code
	err = h.matchmaker.submit(func(ctx context.Context) (err error) {
		opened, err = h.matchmaker.accept(ctx, h.tables.visitor, seekID, me)
		return err
	})
	if err != nil {
		return nil, err
	}
	return h.tables.startWatching(ctx, opened)
}

func (h *seeksHandle) Cancel() {
	if !h.hasSought.Load() {
		return
	}
	// A seek that can't be dropped soon expires.
	_ = h.matchmaker.submit(func(ctx context.Context) error { return h.matchmaker.replace(ctx, h.tables.visitor, nil) })
}

func (h *seeksHandle) PauseSoloGames(ctx context.Context) (paused []*table.Snapshot) {
	mine, _ := h.tables.Mine(ctx) // Mine logs a failure, and the match must go ahead all the same.
	for _, summary := range mine {
		if !summary.Solo() {
			continue
		}
		s, err := h.tables.registry.Peek(ctx, summary.Code)
		if err != nil || s.Paused {
			continue
		}
		if _, hasRounds := s.Timing().RoundEndsAt(); !hasRounds && !s.Terms.Clock.Live() {
			continue
		}
		s, err = h.tables.Act(ctx, s.Code, table.Pause)
		if err == nil && s.Paused {
			paused = append(paused, s)
		}
	}
	return paused
}
