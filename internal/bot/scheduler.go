package bot

import (
	"context"
	"slices"
	"sort"
	"sync"
	"time"

	"arcade/internal/refusal"
)

// maxWaiting bounds the queue. A turn that finds it full is refused at once, and may be tried again.
const maxWaiting = 1024

// scheduler hands out workers so that every turn, running or waiting, finishes by the time that it is due. Workers
// that no turn wants are lent to background work, and taken back as soon as one does.
type scheduler struct {
	workers int

	mu      sync.Mutex
	running []*job // oldest first
	waiting []*job // soonest due first

	loans    []*loan // oldest first
	requests []*loan // for loans, oldest first
}

// loan is background work's use of an idle worker.
type loan struct {
	stop    context.CancelFunc
	granted chan struct{}
}

// job is one turn that is waiting for a worker or running on one.
type job struct {
	due     time.Time
	share   time.Duration // how long it keeps its worker, or 0 for a fair share
	stop    context.CancelFunc
	granted chan time.Time // receives the job's deadline when it gets a worker

	started, deadline time.Time
	timer             *time.Timer // calls stop when the deadline comes; nil while the job waits
}

// acquire waits for a worker, which the caller must release. The deadline of the returned context is the end of the
// turn's share of time. Unless that share is fixed, the context is cancelled sooner if more turns join the queue.
func (s *scheduler) acquire(
	ctx context.Context, due time.Time, share time.Duration,
) (thinking context.Context, release func(), err error) {
	stoppable, stop := context.WithCancel(ctx)
	j := &job{due: due, share: share, stop: stop, granted: make(chan time.Time, 1)}
	queued := s.enqueue(j)
	if !queued {
		stop()
		return nil, nil, refusal.New(refusal.Unavailable, "The bots are all busy. Try again in a moment.")
	}
	select {
	case deadline := <-j.granted:
		thinking, cancel := context.WithDeadline(stoppable, deadline)
		release = func() {
			cancel()
			s.remove(j)
		}
		return thinking, release, nil
	case <-ctx.Done():
		s.remove(j)
		return nil, nil, ctx.Err()
	}
}

// borrow waits for a worker that no turn wants, which the caller must give back. The returned context is cancelled as
// soon as a turn does want it. It reports false if ctx ends or giveUp delivers first.
func (s *scheduler) borrow(
	ctx context.Context, giveUp <-chan time.Time,
) (working context.Context, giveBack func(), ok bool) {
	working, stop := context.WithCancel(ctx)
	l := &loan{stop: stop, granted: make(chan struct{})}
	s.requestLoan(l)
	select {
	case <-l.granted:
		return working, func() { s.endLoan(l) }, true
	case <-giveUp:
	case <-ctx.Done():
	}
	s.endLoan(l)
	return nil, nil, false
}

func (s *scheduler) requestLoan(l *loan) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, l)
	s.lendIdleWorkers()
}

func (s *scheduler) endLoan(l *loan) {
	s.mu.Lock()
	defer s.mu.Unlock()
	l.stop()
	isLoan := func(other *loan) bool { return other == l }
	s.loans = slices.DeleteFunc(s.loans, isLoan)
	s.requests = slices.DeleteFunc(s.requests, isLoan)
	s.lendIdleWorkers()
}

// lendIdleWorkers makes the loans as many as the idle workers. It recalls the newest first, which have least work to
// lose. The caller holds mu.
func (s *scheduler) lendIdleWorkers() {
	idle := s.workers - len(s.running)
	for len(s.loans) > idle {
		newest := len(s.loans) - 1
		s.loans[newest].stop()
		s.loans = slices.Delete(s.loans, newest, newest+1)
	}
	for len(s.loans) < idle && len(s.requests) > 0 {
		close(s.requests[0].granted)
		s.loans = append(s.loans, s.requests[0])
		s.requests = slices.Delete(s.requests, 0, 1)
	}
}

// enqueue adds a job to the queue. It reports false if the queue is full.
func (s *scheduler) enqueue(j *job) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.waiting) == maxWaiting {
		return false
	}
	index := sort.Search(len(s.waiting), func(i int) bool { return s.waiting[i].due.After(j.due) })
	s.waiting = slices.Insert(s.waiting, index, j)
	s.rebalance()
	return true
}

// remove stops a running or waiting job, and lets the others use the time that it leaves.
func (s *scheduler) remove(j *job) {
	s.mu.Lock()
	defer s.mu.Unlock()
	j.stop()
	if j.timer != nil {
		j.timer.Stop()
	}
	isJob := func(other *job) bool { return other == j }
	s.running = slices.DeleteFunc(s.running, isJob)
	s.waiting = slices.DeleteFunc(s.waiting, isJob)
	s.rebalance()
}

// rebalance gives each free worker a waiting job, and cuts short the running jobs that would keep others waiting too
// long. The caller holds mu.
func (s *scheduler) rebalance() {
	now := time.Now()
	for len(s.running) < s.workers && len(s.waiting) > 0 {
		s.waiting[0].started = now
		s.running = append(s.running, s.waiting[0])
		s.waiting = slices.Delete(s.waiting, 0, 1)
	}
	s.lendIdleWorkers()
	for worker, j := range s.running {
		switch deadline := s.fairDeadline(worker); {
		case j.timer == nil:
			j.deadline = deadline
			j.timer = time.AfterFunc(deadline.Sub(now), j.stop)
			j.granted <- deadline
		case deadline.Before(j.deadline):
			j.deadline = deadline
			j.timer.Reset(deadline.Sub(now))
		}
	}
}

// fairDeadline is when a worker's running job must stop, so that each job that will follow it on that worker can think
// for equally long and still finish when it is due. Waiting jobs are assumed to go to the workers in rotation.
func (s *scheduler) fairDeadline(worker int) time.Time {
	j := s.running[worker]
	if j.share > 0 {
		return j.started.Add(j.share)
	}
	length := j.due.Sub(j.started)
	for i, sharers := worker, time.Duration(2); i < len(s.waiting); i, sharers = i+s.workers, sharers+1 {
		length = min(length, s.waiting[i].due.Sub(j.started)/sharers)
	}
	return j.started.Add(length)
}
