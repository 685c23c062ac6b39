package pace_test

import (
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/tui/internal/pace"
)

// audience is a number of screens in one queue. It counts how often each has been woken.
type audience struct {
	queue   *pace.Queue
	tickets []pace.Ticket
	mu      sync.Mutex
	woken   []int
}

func newAudience(size int, cooldown time.Duration) *audience {
	a := &audience{queue: pace.NewQueue(cooldown), tickets: make([]pace.Ticket, size), woken: make([]int, size)}
	for i := range a.tickets {
		a.tickets[i].Wake = func() {
			a.mu.Lock()
			defer a.mu.Unlock()
			a.woken[i]++
		}
	}
	return a
}

func (a *audience) post() {
	for i := range a.tickets {
		a.queue.Join(&a.tickets[i])
	}
}

func (a *audience) wokenAfter(wait time.Duration) []int {
	time.Sleep(wait)
	synctest.Wait()
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.woken)
}

func each(screens, times int) []int { return slices.Repeat([]int{times}, screens) }

func TestASmallAudienceIsWokenAtOnceEveryTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAudience(pace.SmallAudience, time.Minute)
		for posts := 1; posts <= 20; posts++ {
			a.post()
			assert.Equal(t, each(pace.SmallAudience, posts), a.wokenAfter(0))
			time.Sleep(100 * time.Millisecond)
		}
	})
}

func TestALargeAudienceIsWokenInTurnAndNobodyMissesTheLastNews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size = 1000
		a := newAudience(size, 0)
		a.post()
		first := pace.SmallAudience + runtime.GOMAXPROCS(0)
		assert.Equal(t, slices.Concat(each(first, 1), each(size-first, 0)), a.wokenAfter(2*time.Millisecond))
		a.post()
		assert.Equal(t, slices.Concat(each(first, 2), each(size-first, 1)), a.wokenAfter(3*time.Second))
	})
}

func TestAScreenThatHasHadToWaitCoolsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newAudience(pace.SmallAudience+1, time.Minute)
		a.post()
		assert.Equal(t, 1, a.wokenAfter(time.Second)[pace.SmallAudience])
		a.post()
		assert.Equal(t, 1, a.wokenAfter(30 * time.Second)[pace.SmallAudience])
		assert.Equal(t, 2, a.wokenAfter(30 * time.Second)[pace.SmallAudience])
	})
}

func TestTicksAreDroppedBeforeMotionAndBothComeBack(t *testing.T) {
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
