package bot

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

type botFunc func(ctx context.Context, rng *rand.Rand)

func (f botFunc) Think(ctx context.Context, _ game.Turn, rng *rand.Rand) (game.Plan, error) {
	f(ctx, rng)
	return game.PlanOf("move"), nil
}

// useAllTime uses all the time that it is given.
func useAllTime(ctx context.Context, _ *rand.Rand) { <-ctx.Done() }

var anyTurn = game.Turn{Game: "test"}

func poolOf(workers int, b botFunc) *Pool {
	return newPool(map[string]Bot{anyTurn.Game: b}, workers)
}

// timeToMove measures how long the pool takes to return a move.
func timeToMove(t *testing.T, p *Pool, clock time.Duration) time.Duration {
	asked := time.Now()
	plan, err := p.Think(t.Context(), game.Turn{Game: anyTurn.Game, Clock: clock})
	assert.NoError(t, err)
	assert.Equal(t, game.PlanOf("move"), plan)
	return time.Since(asked)
}

func TestABotRespectsItsClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := poolOf(1, useAllTime)
		assert.Equal(t, maxTurnTime, timeToMove(t, p, 0))
		assert.Equal(t, maxTurnTime, timeToMove(t, p, time.Hour))
		assert.Equal(t, 100*time.Millisecond, timeToMove(t, p, 2*time.Second))
		assert.Zero(t, timeToMove(t, p, -time.Second))
	})
}

func TestFiftyBotsThinkLessInsteadOfWaitingLonger(t *testing.T) {
	for _, workers := range []int{1, 3, maxWorkers} {
		synctest.Test(t, func(t *testing.T) {
			const tables = 50
			var thinking atomic.Int32
			p := poolOf(workers, func(ctx context.Context, _ *rand.Rand) {
				assert.LessOrEqual(t, int(thinking.Add(1)), workers)
				defer thinking.Add(-1)
				started := time.Now()
				<-ctx.Done()
				assert.Greater(t, time.Since(started), maxTurnTime*time.Duration(workers)/tables/2, "a starved turn")
			})
			var all sync.WaitGroup
			for range tables {
				all.Go(func() {
					for range 5 {
						assert.LessOrEqual(t, timeToMove(t, p, 0), maxTurnTime)
					}
				})
			}
			all.Wait()
		})
	}
}

func TestALongThinkIsCutShortForOneInAHurry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := poolOf(1, useAllTime)
		first := make(chan time.Duration)
		go func() { first <- timeToMove(t, p, 0) }()
		time.Sleep(200 * time.Millisecond)
		assert.Equal(t, 50*time.Millisecond, timeToMove(t, p, time.Second))
		assert.Equal(t, 200*time.Millisecond, <-first)
	})
}

func TestCancellingStopsThinkingAndWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := poolOf(1, useAllTime), time.Now()
		ctx, cancel := context.WithCancel(t.Context())
		var all sync.WaitGroup
		for range 1 + maxWaiting {
			all.Go(func() {
				_, err := p.Think(ctx, anyTurn)
				assert.ErrorIs(t, err, context.Canceled)
			})
		}
		synctest.Wait()
		_, err := p.Think(ctx, anyTurn)
		assert.ErrorContains(t, err, "busy")
		assert.True(t, refusal.Is(err, refusal.Unavailable))

		cancel()
		all.Wait()
		assert.Zero(t, time.Since(start))
		assert.Equal(t, maxTurnTime, timeToMove(t, p, 0), "the pool is idle again")
	})
}

func TestAPanicBecomesAnErrorAndFreesTheWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := poolOf(1, func(context.Context, *rand.Rand) { panic("lost my queen") })
		for range 2 {
			_, err := p.Think(t.Context(), anyTurn)
			assert.ErrorContains(t, err, "the test bot panicked: lost my queen")
		}
	})
}

func TestEachThinkHasItsOwnRandomness(t *testing.T) {
	drawn := map[uint64]bool{}
	for range 10 {
		record := botFunc(func(_ context.Context, rng *rand.Rand) { drawn[rng.Uint64()] = true })
		p := NewPool(map[string]Bot{anyTurn.Game: record})
		_, err := p.Think(t.Context(), anyTurn)
		require.NoError(t, err)
	}
	assert.Len(t, drawn, 10)
}

func TestAGameWithNoBot(t *testing.T) {
	_, err := NewPool(nil).Think(t.Context(), anyTurn)
	assert.EqualError(t, err, `no bot plays "test"`)
}
