package table

import (
	"context"
	"slices"
	"time"

	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	// leastPause lets a person see their own move land before the bot's.
	leastPause = 350 * time.Millisecond
	// hurry is the time on its clock below which a bot makes no pause.
	hurry = 10 * time.Second
	// rethinkAfter is the pause before a bot whose plan came to nothing tries again.
	rethinkAfter = 3 * time.Second
)

// Thinker finds a bot's moves.
type Thinker interface {
	Think(ctx context.Context, turn game.Turn) (game.Plan, error)
}

// thought is a bot's goroutine, which lasts as long as the situation that it thinks about.
type thought struct {
	situation int
	stop      context.CancelFunc
}

// situation changes when a bot must think afresh: with each move or, where there are rounds, with each round.
func (s *Snapshot) situation() int {
	if round, limit := s.Timing().round(); limit > 0 {
		return round
	}
	return s.turn
}

func (s *Snapshot) botsToAct() []game.Seat {
	if !s.Timing().running() {
		return nil
	}
	return slices.DeleteFunc(s.playersToAct(), func(seat game.Seat) bool { return s.Seats[seat].Kind != Bot })
}

// directBots stops the bots whose moment has passed, and starts those whose moment has come.
func (t *live) directBots() {
	toAct, situation := t.now.botsToAct(), t.now.situation()
	if t.botsAreElsewhere() {
		toAct = nil
	}
	for seat, thinking := range t.bots {
		if thinking.situation != situation || !slices.Contains(toAct, seat) {
			thinking.stop()
			delete(t.bots, seat)
		}
	}
	for _, seat := range toAct {
		if t.bots[seat] == nil {
			ctx, stop := context.WithCancel(t.registry.ctx)
			t.bots[seat] = &thought{situation: situation, stop: stop}
			s := t.now
			t.registry.running.Go(func() { t.registry.runBot(ctx, s, seat) })
		}
	}
}

func (h *Registry) runBot(ctx context.Context, s *Snapshot, seat game.Seat) {
	for {
		if err := h.followPlan(ctx, s, seat); err != nil && ctx.Err() == nil && h.logged.Allow() {
			h.Log.Warn("a bot could not move", "game", s.Game.Info().ID, "error", err)
		}
		if !sleep(ctx, rethinkAfter) {
			return
		}
		if latest, err := h.Get(ctx, s.Code); err == nil {
			s = latest
		}
	}
}

func (h *Registry) followPlan(ctx context.Context, s *Snapshot, seat game.Seat) (err error) {
	defer h.RecoverPanic(&err)
	began := time.Now()
	turn := s.SeenBy(seat).botTurn(s.Seats[seat].Level)
	if !s.Terms.Clock.None() { // even if it has yet to start, for it may in the middle of a plan
		turn.Clock = max(s.Timing().TimeLeft(seat, began), time.Millisecond)
	}
	plan, err := h.Thinker.Think(ctx, turn)
	if err != nil {
		return err
	}
	if plan.Notice != "" && !slices.ContainsFunc(s.Chat, func(l chat.Line) bool { return l.Text == plan.Notice }) {
		if _, err := h.Say(ctx, s.Code, chat.Line{Text: plan.Notice}); err != nil {
			return err
		}
	}
	for _, step := range plan.Steps {
		pause := max(step.Pause, leastPause-time.Since(began))
		if turn.Clock > 0 && turn.Clock < hurry {
			pause = min(step.Pause, turn.Clock/4)
		}
		if !sleep(ctx, pause) {
			return ctx.Err()
		}
		if _, err := h.Do(ctx, s.Code, botMove(ctx, seat, step.Move)); err != nil {
			return err
		}
	}
	return nil
}

// botMove runs on the table's goroutine, which is also what cancels ctx, so a move that comes too late never counts.
func botMove(ctx context.Context, seat game.Seat, move game.Move) Operation {
	return func(d *draft) error {
		if ctx.Err() != nil {
			return refusal.New(refusal.Stale, "The table has moved on.")
		}
		return d.play(seat, string(move))
	}
}

// sleep reports whether the whole pause went by.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
