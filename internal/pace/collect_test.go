package pace

import (
	"context"
	"runtime/metrics"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestWhenGarbageIsCollected(t *testing.T) {
	const quick, slow = 10 * time.Millisecond, time.Second
	for name, c := range map[string]struct {
		heap         heap
		rested, took time.Duration
		busy, due    bool
	}{
		"there is little":            {heap{live: 100, used: 130, goal: 800}, time.Minute, quick, false, false},
		"it is cheap to collect":     {heap{live: 100, used: 160, goal: 800}, 3 * time.Second, quick, true, true},
		"it is dear to collect":      {heap{live: 100, used: 500, goal: 800}, time.Minute, slow, true, false},
		"there are cores to spare":   {heap{live: 100, used: 160, goal: 800}, time.Second, slow, false, true},
		"memory is short":            {heap{live: 100, used: 120, goal: 130}, time.Second, slow, true, true},
		"Go is about to, regardless": {heap{live: 100, used: 100, goal: 800}, 2*time.Minute - 2*time.Second, slow, true, true},
	} {
		assert.Equal(t, c.due, c.heap.due(c.rested, c.took, c.busy), name)
	}
}

func TestCollectGetsInBeforeGoWould(t *testing.T) {
	forced := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/cycles/forced:gc-cycles"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
		defer cancel()
		var frames Frames
		before := forced()
		frames.Collect(ctx)
		assert.Greater(t, forced(), before)
		assert.True(t, frames.RoomForMotion())
	})
}

func TestFramesWaitForACollectionButNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var frames Frames
		frames.collecting.Store(true)
		assert.False(t, frames.RoomForMotion())
		assert.True(t, frames.RoomForTicks())
		began := time.Now()
		frames.GiveWay()
		assert.False(t, frames.RoomForTicks(), "after a long wait")
		assert.Equal(t, 250*time.Millisecond, time.Since(began))

		time.AfterFunc(15*time.Millisecond, func() { frames.collecting.Store(false) })
		frames.GiveWay()
		assert.Equal(t, 280*time.Millisecond, time.Since(began))
	})
}

func TestOnlyTheUrgentAreToldDuringACollection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var frames Frames
		told := make(chan string, 4)
		relay := NewRelay(&frames, time.Millisecond, func(reader, news string) { told <- reader + " " + news })
		relay.Add("watcher")
		relay.Add("player")
		frames.collecting.Store(true)
		for _, move := range []string{"e4", "c5"} {
			relay.Post(move, "player")
			time.Sleep(5 * time.Second)
			assert.Equal(t, "player "+move, <-told)
			assert.Empty(t, told)
		}
		frames.collecting.Store(false)
		time.Sleep(time.Second)
		assert.Len(t, told, 1)
		assert.Equal(t, "watcher c5", <-told)
		time.Sleep(time.Second)
		assert.Empty(t, told)
	})
}
