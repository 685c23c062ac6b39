package pace_test

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"golang.org/x/time/rate"

	"arcade/tui/internal/pace"
)

func TestThrottlesThatShareALimiterAreServedInTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		var served []int
		limiter, throttles := rate.NewLimiter(1, 2), make([]pace.Throttle, 4)
		for i := range throttles {
			throttles[i] = pace.Throttle{Limiter: limiter, Do: func() {
				mu.Lock()
				defer mu.Unlock()
				served = append(served, i)
			}}
		}
		after := func(wait time.Duration) []int {
			time.Sleep(wait)
			synctest.Wait()
			mu.Lock()
			defer mu.Unlock()
			return served
		}
		for _, i := range []int{0, 1, 2, 3, 3, 2, 0} {
			throttles[i].Request()
		}
		assert.Equal(t, []int{0, 1}, after(0))
		assert.Equal(t, []int{0, 1, 2}, after(time.Second))
		assert.Equal(t, []int{0, 1, 2, 3, 0}, after(time.Minute))
	})
}

func TestTicksGiveWayBeforeMotionAndBothComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var budget pace.Budget
		for budget.RoomForTicks() {
			budget.Spend()
		}
		assert.True(t, budget.RoomForMotion())
		for budget.RoomForMotion() {
			budget.Spend()
		}
		time.Sleep(100 * time.Millisecond)
		assert.True(t, budget.RoomForMotion())
		assert.False(t, budget.RoomForTicks())
		time.Sleep(time.Second)
		assert.True(t, budget.RoomForTicks())
	})
}

func TestAThrottleRestsOnlyAfterItHasHadToWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, calls := time.Now(), make(chan time.Duration, 1)
		throttle := pace.Throttle{Limiter: rate.NewLimiter(1, 2), Rest: time.Minute, Do: func() { calls <- time.Since(began) }}
		for _, want := range []time.Duration{0, 0, time.Second, time.Second + time.Minute} {
			throttle.Request()
			assert.Equal(t, want, <-calls)
		}
	})
}
