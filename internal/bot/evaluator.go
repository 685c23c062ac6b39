package bot

import (
	"context"
	"fmt"

	"arcade/internal/game"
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

// Evaluate has a game's bot judge a position.
func (p *Pool) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	evaluator, ok := p.bots[turn.Game].(Evaluator)
	if !ok {
		return game.Evaluation{}, fmt.Errorf("no bot evaluates %q", turn.Game)
	}
	return evaluator.Evaluate(ctx, turn)
}
