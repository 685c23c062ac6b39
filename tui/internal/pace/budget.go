// Package pace limits the drawing that can wait, so that a crowd of screens never delays a move on its way to the
// opponent. A Budget limits animation and clock ticks, and a Queue spreads out the redrawing of a large audience.
// Shares limits what one player's screens draw.
//
// Each has one mutex, and never takes another's. A Queue calls Ticket.Wake with its mutex held.
package pace

import (
	"runtime"
	"sync"
	"time"
)

const (
	// framesPerCore is how many frames of motion and clock ticks a core draws in a second.
	framesPerCore = 200
	// maxBacklog is how far ahead of that rate the arcade may draw before it stops starting animations.
	maxBacklog = 2 * time.Second
)

// Budget is shared by all screens, and limits the frames that show only motion or a clock's tick.
// The zero Budget is ready to use.
type Budget struct {
	mu         sync.Mutex
	caughtUpAt time.Time // when the permitted rate will have caught up with the frames drawn so far
}

// Spend counts a frame.
func (b *Budget) Spend() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if now := time.Now(); b.caughtUpAt.Before(now) {
		b.caughtUpAt = now
	}
	b.caughtUpAt = b.caughtUpAt.Add(time.Second / time.Duration(framesPerCore*runtime.GOMAXPROCS(0)))
}

// Yield lets other goroutines run before a frame of motion or a tick is drawn. If they take long, the machine is busy,
// so it uses up the budget: for a short while no animation starts, and clocks with much time left tick less often.
func (b *Budget) Yield() {
	const longWait, pause = 5 * time.Millisecond, 250 * time.Millisecond
	waited := yield()
	if waited < longWait {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if until := time.Now().Add(maxBacklog + pause); b.caughtUpAt.Before(until) {
		b.caughtUpAt = until
	}
}

// RoomForMotion reports whether another motion may begin.
func (b *Budget) RoomForMotion() bool { return b.backlog() < maxBacklog }

// RoomForTicks reports whether a clock with much time left may be redrawn every second.
// As the budget runs out, these ticks are dropped before motion is.
func (b *Budget) RoomForTicks() bool { return b.backlog() < maxBacklog/2 }

func (b *Budget) backlog() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return time.Until(b.caughtUpAt)
}
