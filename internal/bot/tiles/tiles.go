// Package tiles is the bot for Speed Tiles. It solves its rack at once, then lays the words at a person's pace.
package tiles

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
)

const (
	// minRestarts is how many times the solver tries even when there is no time. That takes a few milliseconds at most.
	minRestarts = 20
	// maxRestarts ends the search of a rack that has no crossword, which a fixed deal may give.
	maxRestarts = 2000
)

var errNoCrossword = errors.New("no crossword of everyday words was found for these tiles")

// Bot plays Speed Tiles.
type Bot struct {
	list *words.List
}

// New returns a bot that plays from a word list, which must be the one that the game checks words against.
func New(list *words.List) Bot { return Bot{list} }

// Think plans the rest of the round. The last step lays out the whole crossword and calls go, so that step alone can
// serve as a hint.
func (b Bot) Think(ctx context.Context, turn game.Turn, rng *rand.Rand) (game.Plan, error) {
	hand, level := turn.View.(tiles.View).Hand, game.ForLevel(levels, turn.Level)
	stages := b.solve(ctx, hand, level.vocabulary, rng)
	if stages == nil {
		return game.Plan{}, errNoCrossword
	}
	return level.plan(hand.Board, stages, turn.Clock, rng), nil
}

// Evaluate finds a crossword of the whole rack, of the commonest words that will do. It builds on the player's own
// board if it can. The search is seeded, so that it does the same work each time.
func (b Bot) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	stages := b.solve(ctx, turn.View.(tiles.View).Hand, words.Basic, rand.New(rand.NewPCG(1, 1)))
	evaluation := game.Evaluation{Engine: game.BuiltInEngine}
	if stages != nil {
		evaluation.Best = tiles.Lay(stages[len(stages)-1].Centred())
	}
	return evaluation, ctx.Err()
}

// solve returns the board after each word of a crossword, or nil. It starts with the level's vocabulary and adds rarer
// words only if that fails. With all the everyday words it keeps trying until time or restarts run out.
func (b Bot) solve(ctx context.Context, hand *tiles.Hand, vocabulary words.Rank, rng *rand.Rand) []*crossword.Board {
	var solver *crossword.Solver
	for rank := vocabulary; rank <= words.Everyday; rank++ {
		solver = crossword.NewSolver(hand.Rack, b.list.SpelledFrom(hand.Rack, rank), rng)
		stages := solver.Solve(hand.Board, minRestarts)
		if stages != nil {
			return stages
		}
	}
	for tried := 0; tried < maxRestarts && ctx.Err() == nil; tried++ {
		stages := solver.Solve(hand.Board, 1)
		if stages != nil {
			return stages
		}
	}
	return nil
}

// level says which words a bot knows and how fast it lays them.
type level struct {
	vocabulary words.Rank
	firstPause time.Duration // the pause before the first word of a round
	perTile    time.Duration
}

// levels has each level's settings. Even the slowest can lay 15 tiles from scratch within a round's two minutes.
var levels = [...]level{
	{words.Basic, 25 * time.Second, 4 * time.Second},
	{words.Basic, 18 * time.Second, 3200 * time.Millisecond},
	{words.Common, 13 * time.Second, 2500 * time.Millisecond},
	{words.Common, 9 * time.Second, 1700 * time.Millisecond},
	{words.Everyday, 6 * time.Second, 1200 * time.Millisecond},
	{words.Everyday, 4 * time.Second, 800 * time.Millisecond},
}

// plan turns the solver's boards into moves with pauses. Each word is a step of its own, so that opponents see the
// bot's progress.
func (l level) plan(
	current *crossword.Board, stages []*crossword.Board, clock time.Duration, rng *rand.Rand,
) game.Plan {
	pace := 0.75 + rng.Float64()/2
	steps := make([]game.Step, len(stages))
	placed := len(current.Letters())
	if len(stages[0].Letters()) < placed {
		placed = 0 // The solver has discarded the board and started again.
	}
	for i, stage := range stages {
		pause := time.Duration(len(stage.Letters())-placed) * l.perTile
		if i == 0 {
			pause += l.firstPause
		}
		steps[i] = game.Step{Pause: time.Duration(float64(pause) * pace), Move: tiles.Lay(stage.Cornered())}
		placed = len(stage.Letters())
	}
	steps[len(steps)-1].Move = tiles.GoWith(stages[len(stages)-1].Cornered())
	fitToClock(steps, clock)
	return game.Plan{Steps: steps}
}

// fitToClock shortens the pauses so that they use at most half of what a running clock has left.
func fitToClock(steps []game.Step, clock time.Duration) {
	var total time.Duration
	for _, step := range steps {
		total += step.Pause
	}
	if clock == 0 || total <= clock/2 {
		return
	}
	for i := range steps {
		steps[i].Pause = time.Duration(float64(steps[i].Pause) * float64(clock/2) / float64(total))
	}
}
