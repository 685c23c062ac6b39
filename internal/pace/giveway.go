package pace

import (
	"runtime"
	"time"
)

// longestWait is for a frame that should come on time.
const longestWait = 250 * time.Millisecond

// GiveWay returns once garbage is not being collected and no other goroutines are queueing for a core,
// or after a quarter of a second. It stands in for priorities, which Go does not have.
// A long wait also uses up the budget, so that fewer frames are asked for.
func (f *Frames) GiveWay() { f.giveWay(longestWait) }

// StandAside is GiveWay for what can wait out a whole collection, which in a large crowd takes seconds.
func (f *Frames) StandAside() {
	began := time.Now()
	for pause := time.Duration(0); f.collecting.Load(); time.Sleep(pause) {
		pause = longer(pause)
	}
	f.giveWay(longestWait + time.Since(began)) // or all who have waited would come at once
}

func (f *Frames) giveWay(limit time.Duration) {
	const crowded = 15 * time.Millisecond
	for began, pause := time.Now(), time.Duration(0); f.collecting.Load() || othersQueue(); {
		waited := time.Since(began)
		if waited > crowded {
			f.exhaust()
		}
		if waited >= limit {
			return
		}
		pause = longer(pause)
		time.Sleep(min(pause, limit-waited))
	}
}

// longer is the next pause of a wait, so that thousands can wait at little cost.
func longer(pause time.Duration) time.Duration {
	return min(max(2*pause, 10*time.Millisecond), time.Second)
}

func othersQueue() bool {
	const noQueue = 100 * time.Microsecond
	yielded := time.Now()
	runtime.Gosched()
	return time.Since(yielded) >= noQueue
}
