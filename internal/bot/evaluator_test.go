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
)

// slowEvaluator needs so much uninterrupted time for an evaluation.
type slowEvaluator struct {
	botFunc
	needs           time.Duration
	starts, running atomic.Int32
	overlapped      atomic.Bool
}

func (e *slowEvaluator) Evaluate(ctx context.Context, _ game.Turn) (game.Evaluation, error) {
	e.starts.Add(1)
	running := e.running.Add(1)
	if running > 1 {
		e.overlapped.Store(true)
	}
	defer e.running.Add(-1)
	select {
	case <-time.After(e.needs):
		return game.Evaluation{Best: "move"}, nil
	case <-ctx.Done():
		return game.Evaluation{}, ctx.Err()
	}
}

func thinkFor(d time.Duration) botFunc {
	return func(context.Context, *rand.Rand) { time.Sleep(d) }
}

func timeToEvaluate(t *testing.T, p *Pool) time.Duration {
	asked := time.Now()
	evaluation, err := p.Evaluate(t.Context(), anyTurn)
	assert.NoError(t, err)
	assert.Equal(t, game.Move("move"), evaluation.Best)
	return time.Since(asked)
}

func TestAnEvaluationGivesWayToATurnAndStartsAgain(t *testing.T) {
	const ms = time.Millisecond
	for workers, want := range map[int]time.Duration{1: (30 + 200 + 50) * ms, 2: 50 * ms} {
		synctest.Test(t, func(t *testing.T) {
			e := &slowEvaluator{botFunc: thinkFor(200 * ms), needs: 50 * ms}
			p := newPool(map[string]Bot{anyTurn.Game: e}, workers)
			took := make(chan time.Duration)
			go func() { took <- timeToEvaluate(t, p) }()
			time.Sleep(30 * ms)
			assert.Equal(t, 200*ms, timeToMove(t, p, 0))
			assert.Equal(t, want, <-took)
		})
	}
}

func TestAnEvaluationWaitsForATurnWithoutShorteningIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := &slowEvaluator{botFunc: useAllTime, needs: time.Millisecond}
		p := newPool(map[string]Bot{anyTurn.Game: e}, 1)
		go timeToMove(t, p, 0)
		synctest.Wait()
		assert.Equal(t, maxTurnTime+e.needs, timeToEvaluate(t, p))
	})
}

func TestEvaluationsAdvanceOnAServerThatIsNeverIdle(t *testing.T) {
	for _, needs := range []time.Duration{overdueShare / 2, 3 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			const tables, reviews = 20, 3
			e := &slowEvaluator{botFunc: useAllTime, needs: needs}
			p := newPool(map[string]Bot{anyTurn.Game: e}, 1)
			var done atomic.Bool
			var playing, reviewing sync.WaitGroup
			for range tables {
				playing.Go(func() {
					for !done.Load() {
						assert.LessOrEqual(t, timeToMove(t, p, 0), time.Second)
					}
				})
			}
			synctest.Wait()
			for range reviews {
				reviewing.Go(func() {
					assert.LessOrEqual(t, timeToEvaluate(t, p), maxPatience+reviews*(maxTurnTime+needs))
				})
			}
			reviewing.Wait()
			done.Store(true)
			playing.Wait()
			assert.False(t, e.overlapped.Load(), "overdue evaluations ran side by side")
		})
	}
}

func TestQuickTurnsCannotInterruptAnEvaluationForEver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := &slowEvaluator{botFunc: thinkFor(time.Millisecond), needs: 50 * time.Millisecond}
		p := newPool(map[string]Bot{anyTurn.Game: e}, 1)
		took := make(chan time.Duration, 1)
		go func() { took <- timeToEvaluate(t, p) }()
		for len(took) == 0 {
			time.Sleep(10 * time.Millisecond)
			assert.LessOrEqual(t, timeToMove(t, p, 0), e.needs)
		}
		assert.EqualValues(t, maxInterruptions+1, e.starts.Load())
	})
}

func TestCancellingStopsEvaluatingAndWaiting(t *testing.T) {
	for _, after := range []time.Duration{maxPatience / 2, 2 * maxPatience} {
		synctest.Test(t, func(t *testing.T) {
			e := &slowEvaluator{botFunc: useAllTime, needs: time.Hour}
			p, start := newPool(map[string]Bot{anyTurn.Game: e}, 1), time.Now()
			ctx, cancel := context.WithTimeout(t.Context(), after)
			defer cancel()
			var all sync.WaitGroup
			for range 3 {
				all.Go(func() {
					_, err := p.Evaluate(ctx, anyTurn)
					assert.ErrorIs(t, err, context.DeadlineExceeded)
				})
			}
			all.Wait()
			assert.Equal(t, after, time.Since(start))
			e.needs = time.Millisecond
			assert.Equal(t, e.needs, timeToEvaluate(t, p), "the pool is idle again")
		})
	}
}

type panickingEvaluator struct{ botFunc }

func (panickingEvaluator) Evaluate(context.Context, game.Turn) (game.Evaluation, error) {
	panic("lost count")
}

func TestAnEvaluatorsPanicBecomesAnErrorAndFreesTheWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, start := newPool(map[string]Bot{anyTurn.Game: panickingEvaluator{}}, 1), time.Now()
		require.True(t, p.Evaluates(anyTurn.Game))
		for range 2 {
			_, err := p.Evaluate(t.Context(), anyTurn)
			assert.ErrorContains(t, err, "the test bot panicked: lost count")
		}
		assert.Zero(t, time.Since(start))
	})
}

func TestABotThatDoesNotEvaluate(t *testing.T) {
	p := poolOf(1, useAllTime)
	assert.False(t, p.Evaluates(anyTurn.Game))
	_, err := p.Evaluate(t.Context(), anyTurn)
	assert.EqualError(t, err, `no bot evaluates "test"`)
}
