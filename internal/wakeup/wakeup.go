// Package wakeup tells a goroutine that it has work to do, without ever blocking the sender.
package wakeup

import (
	"sync"
	"time"

	"arcade/internal/clock"
)

// Signal is received from like any channel. Signals that are sent before the last one is received count as one.
type Signal chan struct{}

// New returns a Signal that has not been sent.
func New() Signal { return make(Signal, 1) }

// Send wakes the receiver, now or when it next waits.
func (s Signal) Send() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Deadline is when some work is next due, for a goroutine that looks at it on a timer. The zero Deadline is never due.
type Deadline struct {
	mu sync.Mutex
	at time.Time
}

// Set makes the work due at a time, unless it is already due sooner. A zero time changes nothing.
func (d *Deadline) Set(at time.Time) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.at = clock.Sooner(d.at, at)
}

// TakeIfDue reports whether the work is due, and if so clears the deadline.
func (d *Deadline) TakeIfDue() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	due := !d.at.IsZero() && !time.Now().Before(d.at)
	if due {
		d.at = time.Time{}
	}
	return due
}
