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
	// burstsPerSecond is how often a small audience may have news, which is as often as the lobby posts any.
	burstsPerSecond = 10
	// turnGap is the pause between two turns. In each turn, a queue wakes one screen for each core.
	turnGap = 2 * time.Millisecond
	// On a busy machine the pause grows by backoff times the wait for a core, up to maxTurnGap.
	backoff, maxTurnGap = 3, 20 * time.Millisecond
)

// Queue wakes the screens of a large audience in turn, the one that has waited longest first.
// Each screen may skip some news, but none misses the last. The queue holds a goroutine only while screens wait in it.
type Queue struct {
	rest   time.Duration
	atOnce *rate.Limiter

	mu      sync.Mutex
	waiting []*Ticket
	running bool
}

// NewQueue returns a queue in which a screen that has had to wait then rests for a time before its next turn.
// Without that, an audience that always has news would be redrawn as fast as the queue can go.
func NewQueue(rest time.Duration) *Queue {
	return &Queue{rest: rest, atOnce: rate.NewLimiter(SmallAudience*burstsPerSecond, SmallAudience)}
}

// Ticket is one screen's place in a queue.
type Ticket struct {
	Wake func() // must not block, or use the queue

	// The queue's lock guards these.
	queued    bool
	restUntil time.Time
}

// Join has a screen woken in its turn, or at once if few others want waking. A screen that waits keeps its place.
func (q *Queue) Join(t *Ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if t.queued {
		return
	}
	if !q.running && q.atOnce.Allow() {
		t.Wake()
		return
	}
	t.queued = true
	q.waiting = append(q.waiting, t)
	if !q.running {
		q.running = true
		go q.run()
	}
}

func (q *Queue) run() {
	cores := runtime.GOMAXPROCS(0)
	pause := turnGap
	for more := true; more; {
		time.Sleep(pause)
		pause = min(turnGap+backoff*yield(), maxTurnGap)
		more = q.wakeNext(cores)
	}
}

// yield lets the goroutines that are waiting for a core go first, and returns how long they took. It stands in for
// priorities, which Go doesn't have: a goroutine that a timer has woken would otherwise run before them all.
func yield() time.Duration {
	began := time.Now()
	runtime.Gosched()
	return time.Since(began)
}

// wakeNext wakes up to a number of screens, and reports whether any still wait.
func (q *Queue) wakeNext(count int) (more bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	now := time.Now()
	for ; count > 0 && len(q.waiting) > 0 && !q.waiting[0].restUntil.After(now); count-- {
		t := q.waiting[0]
		q.waiting[0], q.waiting = nil, q.waiting[1:]
		t.queued, t.restUntil = false, now.Add(q.rest)
		t.Wake()
	}
	q.running = len(q.waiting) > 0
	return q.running
}
