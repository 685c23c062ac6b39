package table

import (
	"context"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/chat"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

const (
	// minBotPause is the least time that a bot takes to move, so that a person first sees their own move land.
	minBotPause = 350 * time.Millisecond
	// hurryBelow is the time left on its clock below which a bot cuts its pauses short.
	hurryBelow = 10 * time.Second
	// botRetryAfter is the pause before a bot thinks again, if its plan failed or did not end its turn.
	botRetryAfter = 3 * time.Second
)

// Thinker finds a bot's moves.
type Thinker interface {
	Think(ctx context.Context, turn game.Turn) (game.Plan, error)
}

// botTask is the goroutine that plays for one bot. It is stopped when the decision that it is making is over.
type botTask struct {
	decision int
	stop     context.CancelFunc
}

// decision numbers what the bots have to think about. It changes with each move or, in a game that has rounds and in
// which everyone moves at once, with each round.
func (s *Snapshot) decision() int {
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

// updateBots stops the bots whose decision is over, and starts those that are now to act.
func (t *liveTable) updateBots() {
	toAct, decision := t.current.botsToAct(), t.current.decision()
	if t.peerRunsBots() || t.current.Timing().Stopped() {
		toAct = nil
	}
	for seat, task := range t.bots {
		if task.decision != decision || !slices.Contains(toAct, seat) {
			task.stop()
			delete(t.bots, seat)
		}
	}
	for _, seat := range toAct {
		if t.bots[seat] == nil {
			ctx, stop := context.WithCancel(t.registry.ctx)
			t.bots[seat] = &botTask{decision: decision, stop: stop}
			s := t.current
			t.registry.running.Go(func() { t.registry.runBot(ctx, s, seat) })
		}
	}
}

// runBot plays for a seat until ctx is cancelled.
func (r *Registry) runBot(ctx context.Context, s *Snapshot, seat game.Seat) {
	for {
		err := r.followPlan(ctx, s, seat)
		if err != nil && ctx.Err() == nil && r.logLimiter.Allow() {
			r.Log.Warn("a bot could not move", "game", s.Game.Info().ID, "error", err)
		}
		if !clock.Sleep(ctx, botRetryAfter) {
			return
		}
		if latest, err := r.Get(ctx, s.Code); err == nil {
			s = latest
		}
	}
}

// followPlan asks the Thinker for a plan, and sends its moves as a player would.
func (r *Registry) followPlan(ctx context.Context, s *Snapshot, seat game.Seat) (err error) {
	defer r.RecoverPanic(&err)
	began := time.Now()
	turn := s.SeenBy(seat).botTurn(s.Seats[seat].Level)
	// The bot is given its clock even if that has not started, because it may start in the middle of a plan.
	if !s.Terms.Clock.None() {
		turn.Clock = max(s.Timing().TimeLeft(seat, began), time.Millisecond)
	}
	plan, err := r.Thinker.Think(ctx, turn)
	if err != nil {
		return err
	}
	isNotice := func(l chat.Line) bool { return l.Notice == plan.Notice }
	if plan.Notice != "" && !slices.ContainsFunc(s.Chat.lines, isNotice) {
		if _, err := r.Say(ctx, s.Code, chat.Line{Text: plan.Notice.Text(), Notice: plan.Notice}); err != nil {
			return err
		}
	}
	for _, step := range plan.Steps {
		pause := max(step.Pause, minBotPause-time.Since(began))
		if turn.Clock > 0 && turn.Clock < hurryBelow {
			pause = min(step.Pause, turn.Clock/4)
		}
		if !clock.Sleep(ctx, pause) {
			return ctx.Err()
		}
		if _, err := r.Do(ctx, s.Code, botMove(ctx, seat, step.Move)); err != nil {
			return err
		}
	}
	return nil
}

// botMove plays a bot's move unless the bot has been stopped. The operation runs on the table's goroutine, which is
// also the one that stops bots, so a move for an old position is always refused.
func botMove(ctx context.Context, seat game.Seat, move game.Move) Operation {
	return func(d *draft) error {
		if ctx.Err() != nil {
			return refusal.New(refusal.Stale, "The table has moved on.")
		}
		return d.play(seat, string(move))
	}
}

// Hint is the move that the hard bot would make for a player. It is refused if another person is playing.
func (r *Registry) Hint(ctx context.Context, c code.Code, id account.ID) (game.Move, error) {
	var turn game.Turn
	_, err := r.Do(ctx, c, func(d *draft) error {
		if d.HasOtherPeople(id) {
			return refusal.New(refusal.Forbidden, "There are no hints while another person is at the table.")
		}
		seat, err := d.actingSeat(id, nil)
		if err != nil {
			return err
		}
		turn = d.SeenBy(seat).botTurn(game.Hard)
		return d.requireTurn(seat)
	})
	if err != nil {
		return "", err
	}
	plan, err := r.Thinker.Think(ctx, turn)
	if err != nil {
		return "", refusal.New(refusal.Unavailable, "The bot found no move just now. Try again.")
	}
	return plan.Steps[len(plan.Steps)-1].Move, nil
}
