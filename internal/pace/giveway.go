package pace

import (
	"runtime"
	"time"
)

// GiveWay returns once garbage is not being collected and no other goroutines are queueing for a core,
// or after about a quarter of a second. It stands in for priorities, which Go does not have.
// A long wait also uses up the budget, so that fewer frames are asked for.
func (f *Frames) GiveWay() {
	const pause, crowded, longest = 10 * time.Millisecond, 15 * time.Millisecond, 250 * time.Millisecond
	for began := time.Now(); (f.collecting.Load() || othersQueue()) && time.Since(began) < longest; {
		if time.Since(began) > crowded {
			f.exhaust()
		}
		time.Sleep(pause)
	}
}

func othersQueue() bool {
	const noQueue = 100 * time.Microsecond
	yielded := time.Now()
	runtime.Gosched()
	return time.Since(yielded) >= noQueue
}
