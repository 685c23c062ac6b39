package pace

import (
	"runtime"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// SmallAudience is the most screens that are redrawn all at once for one piece of news.
	SmallAudience = 20
	// redrawsPerCore is how many screens of a larger audience a core redraws in a second.
	redrawsPerCore = 500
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
	// Rest is the least time from a call that had to wait until the next call. It keeps an audience that always has
	// news from using all that the limiter allows.
	Rest time.Duration

	mu        sync.Mutex
	waiting   bool
	restUntil time.Time
}

// Request asks for a call. All the requests that come before that call share it.
func (t *Throttle) Request() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.waiting {
		return
	}
	t.waiting = true
	if rest := time.Until(t.restUntil); rest > 0 {
		t.after(rest, t.joinQueue)
	} else {
		t.joinQueue()
	}
}

func (t *Throttle) joinQueue() {
	delay := t.Limiter.Reserve().Delay()
	if delay == 0 {
		t.call()
		return
	}
	t.restUntil = time.Now().Add(delay + t.Rest)
	t.after(delay, t.call)
}

func (t *Throttle) call() {
	t.waiting = false
	t.Do()
}

// after runs a step later, with the lock held.
func (t *Throttle) after(wait time.Duration, step func()) {
	time.AfterFunc(wait, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		step()
	})
}
