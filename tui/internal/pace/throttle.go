package pace

import (
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// SmallAudience is the most screens that are redrawn all at once for one piece of news.
	SmallAudience = 20
	// redrawsPerCore is how many screens of a larger audience a core redraws in a second.
	redrawsPerCore = 750
)

// NewAudienceLimiter returns a limiter for the screens of a large audience to share. Their throttles are then served
// in turn, the one that has waited longest first, so that each screen may skip some news but none misses the last.
func NewAudienceLimiter() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(redrawsPerCore*runtime.GOMAXPROCS(0)), SmallAudience)
}

// Throttle calls a function when a limiter allows it. It holds no goroutine while it waits.
type Throttle struct {
	Limiter *rate.Limiter
	Do      func() // must not block

	waiting atomic.Bool
}

// Request asks for a call. All the requests that come before that call share it.
func (t *Throttle) Request() {
	if !t.waiting.CompareAndSwap(false, true) {
		return
	}
	if delay := t.Limiter.Reserve().Delay(); delay > 0 {
		time.AfterFunc(delay, t.call)
	} else {
		t.call()
	}
}

func (t *Throttle) call() {
	t.waiting.Store(false)
	t.Do()
}
