package pace

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	// busyBytes is how much a core allocates in a second when about a quarter of it goes on drawing.
	busyBytes = 5 << 20
	// restsPerCollection keeps a busy server's collections to well under a hundredth of the time, and so of the moves.
	restsPerCollection = 200
	// goRests ends just before Go would collect unannounced, whether or not there is garbage.
	goRests = 115 * time.Second
	// longestRest is for a server that allocates next to nothing. It may still hold the memory of those who have left.
	longestRest = 5 * time.Minute
)

// Collect runs the garbage collector until the context ends, and has frames that can wait do so meanwhile.
// A collection takes a quarter of the cores and doubles the cost of drawing, so a busy server spends memory to have fewer.
// Go's own goal for the heap, from GOGC and GOMEMLIMIT, is the bound on that, and should be far off.
func (f *Frames) Collect(ctx context.Context) {
	for took := time.Duration(0); ctx.Err() == nil; {
		took = f.collectWhenDue(ctx, took)
	}
}

// collectWhenDue is given how long the last collection took, and returns how long this one did.
func (f *Frames) collectWhenDue(ctx context.Context, took time.Duration) time.Duration {
	looks := time.NewTicker(time.Second)
	defer looks.Stop()
	began, before, holdingGo := time.Now(), readHeap(), false
	for {
		select {
		case <-ctx.Done():
			return 0
		case <-looks.C:
		}
		now, rested := readHeap(), time.Since(began)
		busy := now.allocated-before.allocated > busyBytes*float64(runtime.GOMAXPROCS(0))
		if before = now; now.due(rested, took, busy) {
			return f.collect()
		}
		if rested > goRests && !holdingGo {
			holdingGo = true
			percent := debug.SetGCPercent(-1) // GOMEMLIMIT still holds
			defer debug.SetGCPercent(percent)
		}
	}
}

func (f *Frames) collect() (took time.Duration) {
	began := time.Now()
	f.collecting.Store(true)
	defer f.collecting.Store(false)
	runtime.GC()
	return time.Since(began)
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
	return garbage > worthCollecting*h.live && (!busy || rested > min(restsPerCollection*took, goRests)) ||
		garbage > nearGoal*(h.goal-h.live) || rested > longestRest
}
