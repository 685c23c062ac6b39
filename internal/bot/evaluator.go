package bot

import (
	"context"
	"fmt"
	"time"

	"arcade/internal/game"
)

const (
	// An evaluation is overdue once it has waited for maxPatience, or has given way to turns maxInterruptions times.
	maxPatience      = time.Second
	maxInterruptions = 3
	// overdueShare is the longest that an overdue evaluation keeps a worker from the turns. Most need less, and a turn
	// that has to wait this long past its time still ends within a second.
	overdueShare = 80 * time.Millisecond
)

// Evaluator is a Bot that can also judge a position in a game of two, which is all that a review needs of it.
type Evaluator interface {
	// Evaluate judges the position of a turn. It does a fixed amount of work, however long that takes, so that a busy
	// server's reviews are as good as a quiet one's. It fails as soon as the context ends.
	//
	// If the turn's level is game.Engine, it asks the outside engine, and judges by itself if there is none or that fails.
	Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error)
}

// Evaluates reports whether a game's bot can judge positions.
func (p *Pool) Evaluates(gameID string) bool {
	_, ok := p.bots[gameID].(Evaluator)
	return ok
}

// Evaluate has a game's bot judge a position on a worker that no turn wants. If a turn comes to want it, the evaluation
// stops and later starts again. It fails if ctx ends first, if the queue is full, or if the bot fails or panics.
func (p *Pool) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	evaluator, ok := p.bots[turn.Game].(Evaluator)
	if !ok {
		return game.Evaluation{}, fmt.Errorf("no bot evaluates %q", turn.Game)
	}
	patience := time.NewTimer(maxPatience)
	defer patience.Stop()
	for range maxInterruptions {
		working, giveBack, ok := p.scheduler.borrow(ctx, patience.C)
		if !ok {
			break
		}
		evaluation, err := evaluateSafely(working, evaluator, turn)
		interrupted := err != nil && working.Err() != nil
		giveBack()
		if !interrupted {
			return evaluation, err
		}
	}
	return p.evaluateOverdue(ctx, evaluator, turn)
}

// evaluateOverdue queues an evaluation as if it were a turn, so that reviews advance on a server that is never idle.
// Nothing interrupts it. If it outlasts its share, it gives up the worker and finishes beside the turns.
func (p *Pool) evaluateOverdue(ctx context.Context, evaluator Evaluator, turn game.Turn) (game.Evaluation, error) {
	if err := ctx.Err(); err != nil {
		return game.Evaluation{}, err
	}
	select {
	case p.overdue <- struct{}{}:
		defer func() { <-p.overdue }()
	case <-ctx.Done():
		return game.Evaluation{}, ctx.Err()
	}
	share, release, err := p.scheduler.acquire(ctx, time.Now().Add(maxTurnTime), overdueShare)
	if err != nil {
		return game.Evaluation{}, err
	}
	defer release()
	context.AfterFunc(share, release)
	return evaluateSafely(ctx, evaluator, turn)
}

func evaluateSafely(ctx context.Context, e Evaluator, turn game.Turn) (evaluation game.Evaluation, err error) {
	defer recoverBot(turn.Game, &err)
	return e.Evaluate(ctx, turn)
}
