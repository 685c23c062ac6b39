package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"time"

	"arcade/internal/game"
)

const (
	// maxWorkers is the most bots that think at once. It also bounds memory and engine processes, because a bot uses
	// those only while it has a worker.
	maxWorkers = 8
	// maxTurnTime is the longest that a turn may wait and think. It is under a second so that the bot can stop, and its
	// move can be stored, before the second is up.
	maxTurnTime = 900 * time.Millisecond
	// movesToGo is how many more moves a bot assumes that its clock must last.
	movesToGo = 20
)

// Pool shares a few cores among all the bots of a server. When it is busy, each bot gets less time to think, so that no
// move is late.
type Pool struct {
	bots      map[string]Bot
	scheduler *scheduler
	overdue   chan struct{} // a semaphore for the one evaluation that may run without an idle worker
}

// NewPool makes a pool for these bots, which are keyed by game id. It leaves one core free to serve people.
func NewPool(bots map[string]Bot) *Pool {
	return newPool(bots, min(max(1, runtime.GOMAXPROCS(0)-1), maxWorkers))
}

func newPool(bots map[string]Bot, workers int) *Pool {
	return &Pool{bots: bots, scheduler: &scheduler{workers: workers}, overdue: make(chan struct{}, 1)}
}

// Think waits for a worker and returns the bot's plan, all within a second.
// It fails if ctx ends first, if the queue is full, or if the bot fails or panics.
func (p *Pool) Think(ctx context.Context, turn game.Turn) (game.Plan, error) {
	b, ok := p.bots[turn.Game]
	if !ok {
		return game.Plan{}, fmt.Errorf("no bot plays %q", turn.Game)
	}
	thinking, release, err := p.scheduler.acquire(ctx, time.Now().Add(timeLimit(turn.Clock)), 0)
	if err != nil {
		return game.Plan{}, err
	}
	defer release()

	plan, err := thinkSafely(thinking, b, turn)
	if ctx.Err() != nil {
		return game.Plan{}, ctx.Err()
	}
	return plan, err
}

// timeLimit is how long a turn may take, waiting and thinking together, given what the bot's clock has left.
func timeLimit(clock time.Duration) time.Duration {
	if clock == 0 {
		return maxTurnTime
	}
	return min(maxTurnTime, clock/movesToGo)
}

// thinkSafely runs a bot with a fresh random source, and turns its panic into an error.
func thinkSafely(ctx context.Context, b Bot, turn game.Turn) (plan game.Plan, err error) {
	defer recoverBot(turn.Game, &err)
	return b.Think(ctx, turn, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}

// recoverBot is deferred around a call to a bot, and turns its panic into an error.
func recoverBot(gameID string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the %s bot panicked: %v\n%s", gameID, cause, debug.Stack())
	}
}

// Bot plays one game at every level. It sees only a player's view, and many turns may use it at once.
type Bot interface {
	// Think returns the best plan that it has found by the context's deadline, or at once when the context is
	// cancelled. Its moves are legal even when it is given no time at all. It fails only if it has no move to offer.
	Think(ctx context.Context, turn game.Turn, rng *rand.Rand) (game.Plan, error)
}
