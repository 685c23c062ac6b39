package pace

import (
	"runtime"
	"time"
)

// GiveWay returns once garbage is not being collected and no other goroutines are queueing for a core,
// or after about a quarter of a second. It stands in for priorities, which Go does not have.
func (f *Frames) GiveWay() {
	const pause, longest = 10 * time.Millisecond, 250 * time.Millisecond
	for began := time.Now(); (f.collecting.Load() || othersQueue()) && time.Since(began) < longest; {
		time.Sleep(pause)
	}
}

func othersQueue() bool {
	const noQueue = 100 * time.Microsecond
	yielded := time.Now()
	runtime.Gosched()
	return time.Since(yielded) >= noQueue
}
