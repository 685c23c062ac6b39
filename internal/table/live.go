package table

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"arcade/internal/chat"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
)

const (
	// linger keeps a table in memory after its last request, so that a caller who doesn't watch it doesn't replay its log each time.
	linger = 30 * time.Second
	// retryAfter is the pause before a read or a deadline that failed is tried again.
	retryAfter = time.Second
	// maxAttempts is how often one request may lose to another node's.
	maxAttempts = 50
)

// live is a table in memory. Only its goroutine touches it, but for the first fields.
type live struct {
	registry *Registry
	code     code.Code
	requests chan request  // unbuffered: callers wait their turn
	roused   chan struct{} // holds a signal while news may have been lost
	callers  int           // guarded by registry.mu
	seq      atomic.Int64  // now's

	now      *Snapshot // nil until the log has been read
	behind   bool      // the log may hold entries that now lacks
	unsure   *attempt  // whose fate only the log can tell
	rng      *rand.Rand
	asked    time.Time
	checked  time.Time // when it last tried to do all that was due
	chat     []chat.Line
	audience audience
	copies   copies
	bots     map[game.Seat]*thought
}

type request struct {
	do    func(*live) error
	reply chan reply
}

type reply struct {
	snapshot *Snapshot
	err      error
}

func newLive(h *Registry, c code.Code) *live {
	return &live{
		registry: h, code: c, requests: make(chan request), roused: make(chan struct{}, 1), behind: true,
		rng: h.NewRand(), audience: newAudience(), bots: map[game.Seat]*thought{},
	}
}

func (t *live) run() {
	timer := time.NewTimer(linger)
	defer timer.Stop()
	defer t.unfollow()
	for {
		select {
		case r := <-t.requests:
			t.serve(r)
		case news := <-t.copies.heard:
			t.note(news)
			t.tend()
		case <-t.roused:
			if t.askAgain(); t.attended() {
				t.tend()
			}
		case <-timer.C:
			t.tend()
		case <-t.registry.ctx.Done():
			return
		}
		if t.attended() {
			t.tellAttendance()
		} else if t.unfollow(); (t.now == nil || time.Since(t.asked) >= linger) && t.registry.release(t) {
			return
		}
		if wake := t.nextWake(); wake.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(wake))
		}
	}
}

func (t *live) serve(r request) {
	t.asked = time.Now()
	err := r.do(t)
	t.registry.leave(t)
	if err != nil {
		r.reply <- reply{err: err}
	} else {
		r.reply <- reply{snapshot: t.now}
	}
}

func (t *live) rouse() {
	select {
	case t.roused <- struct{}{}:
	default:
	}
}

// tend does what is due unasked. What is said and who is there are shown even if the log can't be read.
func (t *live) tend() {
	if t.handle(func(*live) error { return nil }) != nil && t.now != nil { // handle has logged it
		var contained error
		defer t.registry.RecoverPanic(&contained)
		t.refresh()
	}
}

// handle brings the table up to date, then runs a request, and again if another node was first.
// A panic in a game's rules fails only that request.
func (t *live) handle(do func(*live) error) (err error) {
	defer t.registry.RecoverPanic(&err)
	t.checked = time.Now()
	t.follow()
	for range maxAttempts {
		if err = t.bringUpToDate(); err == nil {
			err = do(t)
		}
		if !errors.Is(err, ErrOvertaken) {
			return err
		}
		t.behind = true
	}
	return t.registry.failed("save that", err)
}

func (t *live) bringUpToDate() error {
	if t.behind {
		if _, err := t.catchUp(); err != nil {
			return err
		}
	}
	for due := t.now.Timing().deadline(); !due.IsZero() && !due.After(time.Now()); due = t.now.Timing().deadline() {
		if err := t.commit(due, expire); err != nil {
			return err
		}
	}
	t.refresh()
	return nil
}

// refresh publishes if the chat, or who is there, has changed.
func (t *live) refresh() {
	s, now := t.now.clone(), time.Now()
	changed := t.mark(s)
	switch recount := t.audience.recount; {
	case changed, s.Watchers != t.now.Watchers && s.Watchers <= exactWatchers, !recount.IsZero() && !recount.After(now):
		t.show(s)
		return
	case s.Watchers != t.now.Watchers && recount.IsZero():
		t.audience.recount = now.Add(recountGap)
	}
	t.directBots()
}

// publish makes a snapshot, which nobody has seen yet, the table's present.
func (t *live) publish(s *Snapshot) {
	t.mark(s)
	t.show(s)
}

func (t *live) show(s *Snapshot) {
	t.now = s
	t.seq.Store(int64(s.Seq))
	t.audience.recount = time.Time{}
	t.audience.deliver(s)
	t.directBots()
}

func (t *live) attended() bool { return !t.audience.empty() || len(t.bots) > 0 }

// nextWake is when the table has something to do unasked, or zero.
func (t *live) nextWake() time.Time {
	var wake time.Time
	if t.now != nil {
		wake = clock.Sooner(t.now.Timing().deadline(), clock.Sooner(t.audience.nextChange(), t.copies.nextChange()))
	}
	if !t.attended() {
		wake = clock.Sooner(wake, t.asked.Add(linger))
	} else if t.behind {
		wake = clock.Sooner(wake, time.Now().Add(retryAfter))
	}
	if !wake.IsZero() && !wake.After(t.checked) {
		return time.Now().Add(retryAfter)
	}
	return wake
}
