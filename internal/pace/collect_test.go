package pace

import (
	"context"
	"runtime"
	"runtime/debug"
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
		"Go is about to, regardless": {heap{live: 100, used: 160, goal: 800}, 2*time.Minute - 2*time.Second, slow, true, true},
		"all are idle":               {heap{live: 100, used: 101, goal: 800}, 4 * time.Minute, slow, false, false},
		"all may have left":          {heap{live: 100, used: 101, goal: 800}, 6 * time.Minute, slow, false, true},
	} {
		assert.Equal(t, c.due, c.heap.due(c.rested, c.took, c.busy), name)
	}
}

func TestAnIdleServerKeepsGoFromCollectingAndSeldomDoesItself(t *testing.T) {
	read := func(name string) int {
		sample := []metrics.Sample{{Name: name}}
		metrics.Read(sample)
		return int(sample[0].Value.Uint64())
	}
	const collections, percent = "/gc/cycles/forced:gc-cycles", "/gc/gogc:percent"
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	live := make([]byte, 32<<20) // beside which the test's own garbage is little
	defer runtime.KeepAlive(live)
	runtime.GC()
	synctest.Test(t, func(t *testing.T) {
		var frames Frames
		ctx, cancel := context.WithCancel(t.Context())
		before := read(collections)
		go frames.Collect(ctx)
		after := func(pause time.Duration) []int {
			time.Sleep(pause)
			synctest.Wait()
			return []int{read(collections) - before, read(percent)}
		}
		assert.Equal(t, []int{0, 300}, after(time.Minute))
		assert.Equal(t, []int{0, -1}, after(58*time.Second), "just before Go would")
		assert.Equal(t, []int{1, 300}, after(4*time.Minute))
		assert.True(t, frames.RoomForMotion())
		assert.Equal(t, []int{1, -1}, after(2*time.Minute))
		cancel()
		assert.Equal(t, []int{1, 300}, after(0))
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
