package table

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"arcade/internal/chat"
	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/wakeup"
)

const (
	// idleTTL is how long an unattended table stays in memory after its last request.
	// Without it, a client that polls would have the log replayed for every request.
	idleTTL = 30 * time.Second
	// retryAfter is the pause before a read or a deadline that failed is tried again.
	retryAfter = time.Second
	// maxAttempts is how many times a request is run if other nodes keep appending first.
	maxAttempts = 50
)

// liveTable is a table that is loaded in memory.
type liveTable struct {
	// Any goroutine may use these fields.
	registry *Registry
	code     code.Code
	requests chan request  // unbuffered, so that callers wait their turn
	resync   wakeup.Signal // sent when messages from other replicas may have been lost
	callers  int           // requests that are waiting or running; guarded by registry.mu
	seq      atomic.Int64  // a copy of current.Seq
	// operations counts the requests, waiting or running, that carry an Operation.
	operations atomic.Int64

	// Only the table's own goroutine may use these.
	current     *Snapshot       // nil until the log has been read
	stale       bool            // the log may hold entries that current lacks
	unconfirmed *appendAttempt  // an append that returned an error, but may have been stored
	caller      context.Context // of the request that is being served, or nil
	rng         *rand.Rand
	lastRequest time.Time
	lastUpdate  time.Time // when the table last tried to do all that was due
	chat        []chat.Line
	audience    audience
	replicas    replicas
	bots        map[game.Seat]*botTask
}

// request is a function to run on a table's goroutine.
type request struct {
	ctx         context.Context
	do          func(*liveTable) error
	isOperation bool
	reply       chan reply
}

type reply struct {
	snapshot *Snapshot
	err      error
}

// noOp is the request of a caller who only wants the table brought up to date.
func noOp(*liveTable) error { return nil }

func newLiveTable(r *Registry, c code.Code) *liveTable {
	return &liveTable{
		registry: r,
		code:     c,
		requests: make(chan request),
		resync:   wakeup.New(),
		stale:    true,
		rng:      r.NewRand(),
		audience: newAudience(),
		bots:     map[game.Seat]*botTask{},
	}
}

// run is the table's goroutine. It returns when the table is unloaded or the registry closes.
func (t *liveTable) run() {
	timer := time.NewTimer(idleTTL)
	defer timer.Stop()
	defer t.unsubscribe()
	for {
		select {
		case req := <-t.requests:
			t.serve(req)
		case message := <-t.replicas.inbox:
			t.receive(message)
			t.runDue()
		case <-t.resync:
			t.resyncReplicas()
			if t.attended() || t.current != nil && t.current.Timing().Stopped() {
				t.runDue()
			}
		case <-timer.C:
			t.runDue()
		case <-t.registry.ctx.Done():
			return
		}
		if t.attended() {
			t.broadcastAttendance()
		} else {
			t.unsubscribe()
			unloaded := t.unloadIfIdle()
			if unloaded {
				return
			}
		}
		if wake := t.nextWake(); wake.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(wake))
		}
	}
}

// unloadIfIdle reports whether it took an unattended table out of memory.
// A table whose log could not be read has nothing worth keeping, so it goes at once.
func (t *liveTable) unloadIfIdle() bool {
	if t.current != nil && time.Since(t.lastRequest) < idleTTL {
		return false
	}
	t.registry.rememberIfLong(t.current)
	return t.registry.unload(t)
}

func (t *liveTable) serve(req request) {
	t.lastRequest = time.Now()
	t.caller = req.ctx
	err := req.do(t)
	t.caller = nil
	t.registry.release(t, req)
	if err != nil {
		req.reply <- reply{err: err}
	} else {
		req.reply <- reply{snapshot: t.current}
	}
}

// runDue does what needs no request: it reads new entries, records passed deadlines, and publishes any change.
func (t *liveTable) runDue() {
	err := t.handle(noOp)
	if err == nil || t.current == nil {
		return
	}
	// The error has been logged. Chat and presence don't come from the log, so they can still be published.
	defer t.registry.RecoverPanic(&err)
	t.refresh()
}

// handle brings the table up to date and runs a request. It does both again if another node appended first.
func (t *liveTable) handle(do func(*liveTable) error) (err error) {
	defer t.registry.RecoverPanic(&err)
	t.lastUpdate = time.Now()
	t.subscribe()
	for range maxAttempts {
		err = t.bringUpToDate()
		if err == nil {
			err = do(t)
		}
		if !errors.Is(err, ErrOvertaken) {
			return err
		}
		t.stale = true
	}
	return t.registry.internalError("save that", err)
}

func (t *liveTable) bringUpToDate() error {
	t.stale = t.stale || t.registry.Store.Downtime().Total != t.current.downtime
	if t.stale {
		if _, err := t.catchUp(); err != nil {
			return err
		}
	}
	now := t.now()
	if t.operations.Load() > 0 {
		// An operation may have arrived in time, so it is left to record the deadlines that came before it.
		t.lastUpdate = time.Time{}
		t.refresh()
		return nil
	}
	if err := t.expireUntil(now); err != nil {
		return err
	}
	t.refresh()
	return t.playOverduePremove(now)
}

// expireUntil records every deadline up to a time by the table's clocks.
func (t *liveTable) expireUntil(until time.Time) error {
	for {
		due := t.current.Timing().deadline()
		if due.IsZero() || due.After(until) {
			return nil
		}
		if err := t.commit(due, expire); err != nil {
			return err
		}
	}
}

// refresh publishes a snapshot if the chat or who is present has changed, or an outage has begun or ended.
func (t *liveTable) refresh() {
	s, now := t.current.clone(), time.Now()
	presenceChanged := t.fillPresence(s)
	clocksChanged := t.fillStoppedAt(s)
	watchersChanged := s.Watchers != t.current.Watchers
	recountAt := t.audience.recountAt
	recountDue := !recountAt.IsZero() && !recountAt.After(now)
	if presenceChanged || clocksChanged || recountDue || watchersChanged && s.Watchers <= exactWatchers {
		t.setCurrent(s)
		return
	}
	if !slices.Equal(s.Chat.lines, t.current.Chat.lines) {
		// Only a watcher has spoken. The players get no snapshot, since even its arrival could be a signal.
		s.Watchers = t.current.Watchers
		t.current = s
		t.audience.deliverToWatchers(s)
	}
	if watchersChanged && recountAt.IsZero() {
		t.audience.recountAt = now.Add(recountInterval)
	}
	t.updateBots()
}

// publish adds the chat and presence to a snapshot that nobody has seen yet, and makes it the current one.
func (t *liveTable) publish(s *Snapshot) {
	t.fillPresence(s)
	t.fillStoppedAt(s)
	t.setCurrent(s)
}

func (t *liveTable) setCurrent(s *Snapshot) {
	t.current = s
	t.seq.Store(int64(s.Seq))
	t.audience.recountAt = time.Time{}
	t.audience.deliver(s)
	t.updateBots()
}

// attended reports whether a person or a thinking bot is at this replica.
func (t *liveTable) attended() bool { return !t.audience.empty() || len(t.bots) > 0 }

// nextWake is when the table next has something to do without a request, or zero if never.
func (t *liveTable) nextWake() time.Time {
	var wake time.Time
	if t.current != nil {
		wake = clock.Sooner(t.audience.nextChange(), t.replicas.nextExpiry())
		wake = clock.Sooner(wake, t.current.Timing().deadline())
		if t.current.Timing().Stopped() {
			return time.Now().Add(retryAfter) // Nothing falls due in an outage, but the table must notice its end.
		}
	}
	if !t.attended() {
		wake = clock.Sooner(wake, t.lastRequest.Add(idleTTL))
	} else if t.stale {
		wake = clock.Sooner(wake, time.Now().Add(retryAfter))
	}
	// If that was already due at the last update then it failed, and trying again at once would spin.
	if !wake.IsZero() && !wake.After(t.lastUpdate) {
		return time.Now().Add(retryAfter)
	}
	return wake
}
