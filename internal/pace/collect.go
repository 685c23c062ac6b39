package pace

import (
	"context"
	"runtime"
	"runtime/metrics"
	"time"
)

const (
	// restsPerCollection keeps collections to well under a hundredth of the time, and so of the moves.
	restsPerCollection = 150
	// longestRest ends just before Go would collect unannounced.
	longestRest = 115 * time.Second
)

// Collect runs the garbage collector until the context ends, and has frames that can wait do so meanwhile.
// A collection takes a quarter of the cores and doubles the cost of drawing, so a busy server spends memory to have fewer.
// Go's own goal for the heap, from GOGC and GOMEMLIMIT, is the bound on that, and should be far off.
func (f *Frames) Collect(ctx context.Context) {
	looks := time.NewTicker(time.Second)
	defer looks.Stop()
	ended, took := time.Now(), time.Duration(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-looks.C:
		}
		if readHeap().due(time.Since(ended), took) {
			began := time.Now()
			f.collecting.Store(true)
			runtime.GC()
			f.collecting.Store(false)
			ended, took = time.Now(), time.Since(began)
		}
	}
}

// heap is in bytes.
type heap struct{ live, used, goal float64 }

func readHeap() heap {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}}
	metrics.Read(samples)
	return heap{float64(samples[0].Value.Uint64()), float64(samples[1].Value.Uint64()), float64(samples[2].Value.Uint64())}
}

// due reports whether to collect, given how long ago the last collection ended and how long it took.
func (h heap) due(rested, took time.Duration) bool {
	const worthCollecting, nearGoal = 0.5, 0.65 // Go starts one itself from 0.7 of the way to its goal
	garbage := h.used - h.live
	return garbage > worthCollecting*h.live && rested > restsPerCollection*took ||
		garbage > nearGoal*(h.goal-h.live) || rested > longestRest
}
