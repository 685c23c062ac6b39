package pace

import (
	"context"
	"runtime"
	"runtime/metrics"
	"time"
)

const (
	// busyBytes is how much a core allocates in a second when about a quarter of it goes on drawing.
	busyBytes = 5 << 20
	// restsPerCollection keeps a busy server's collections to well under a hundredth of the time, and so of the moves.
	restsPerCollection = 200
	// longestRest ends just before Go would collect unannounced.
	longestRest = 115 * time.Second
)

// Collect runs the garbage collector until the context ends, and has frames that can wait do so meanwhile.
// A collection takes a quarter of the cores and doubles the cost of drawing, so a busy server spends memory to have fewer.
// Go's own goal for the heap, from GOGC and GOMEMLIMIT, is the bound on that, and should be far off.
func (f *Frames) Collect(ctx context.Context) {
	looks := time.NewTicker(time.Second)
	defer looks.Stop()
	ended, took, before := time.Now(), time.Duration(0), readHeap()
	for {
		select {
		case <-ctx.Done():
			return
		case <-looks.C:
		}
		now := readHeap()
		busy := now.allocated-before.allocated > busyBytes*float64(runtime.GOMAXPROCS(0))
		if before = now; now.due(time.Since(ended), took, busy) {
			began := time.Now()
			f.collecting.Store(true)
			runtime.GC()
			f.collecting.Store(false)
			ended, took = time.Now(), time.Since(began)
		}
	}
}

// heap is in bytes.
type heap struct{ live, used, goal, allocated float64 }

func readHeap() heap {
	samples := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/goal:bytes"}, {Name: "/gc/heap/allocs:bytes"},
	}
	metrics.Read(samples)
	value := func(i int) float64 { return float64(samples[i].Value.Uint64()) }
	return heap{live: value(0), used: value(1), goal: value(2), allocated: value(3)}
}

// due reports whether to collect, given how long ago the last collection ended and how long it took.
func (h heap) due(rested, took time.Duration, busy bool) bool {
	const worthCollecting, nearGoal = 0.4, 0.65 // Go starts one itself from 0.7 of the way to its goal
	garbage := h.used - h.live
	return garbage > worthCollecting*h.live && (!busy || rested > restsPerCollection*took) ||
		garbage > nearGoal*(h.goal-h.live) || rested > longestRest
}
