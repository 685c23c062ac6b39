// Package wakeup tells a goroutine that it has work to do, without ever blocking the sender.
package wakeup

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
