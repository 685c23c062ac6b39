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
// A screen may skip some updates, but never the last one. The queue has a goroutine only while screens wait in it.
type Queue struct {
	cooldown  time.Duration
	immediate *rate.Limiter

	mu      sync.Mutex
	waiting []*Ticket
	running bool
}

// NewQueue returns a queue in which a screen that has had to wait is not woken again until a cooldown has passed.
// Without that, an audience that always has news would be redrawn as fast as the queue can go.
func NewQueue(cooldown time.Duration) *Queue {
	return &Queue{cooldown: cooldown, immediate: rate.NewLimiter(SmallAudience*burstsPerSecond, SmallAudience)}
}

// Ticket is one screen's place in a queue.
type Ticket struct {
	Wake func() // must not block, or use the queue

	// The queue's lock guards these.
	queued       bool
	cooldownEnds time.Time
}

// Join wakes a screen at once if few others have asked lately, and otherwise queues it.
// A screen that is already queued keeps its position.
func (q *Queue) Join(t *Ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if t.queued {
		return
	}
	if !q.running {
		allowed := q.immediate.Allow()
		if allowed {
			t.Wake()
			return
		}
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
		waited := yield()
		pause = min(turnGap+backoff*waited, maxTurnGap)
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
	for ; count > 0 && len(q.waiting) > 0 && !q.waiting[0].cooldownEnds.After(now); count-- {
		t := q.waiting[0]
		q.waiting[0], q.waiting = nil, q.waiting[1:]
		t.queued, t.cooldownEnds = false, now.Add(q.cooldown)
		t.Wake()
	}
	q.running = len(q.waiting) > 0
	return q.running
}
