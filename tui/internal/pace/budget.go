// Package pace limits the drawing that can wait, so that a crowd of screens never stands between a move and its opponent.
package pace

import (
	"runtime"
	"sync"
	"time"
)

const (
	// framesPerCore is how many frames of motion and clock ticks a core draws in a second.
	framesPerCore = 200
	// credit is how far the arcade may draw ahead of that rate.
	credit = 2 * time.Second
)

// Budget is shared by all screens, and limits the frames that show only motion or a clock's tick.
// The zero Budget is ready to use.
type Budget struct {
	mu   sync.Mutex
	paid time.Time // when the frames drawn so far will have been earned
}

// Spend counts a frame.
func (b *Budget) Spend() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if now := time.Now(); b.paid.Before(now) {
		b.paid = now
	}
	b.paid = b.paid.Add(time.Second / time.Duration(framesPerCore*runtime.GOMAXPROCS(0)))
}

// Yield lets more urgent work go before a frame of motion or a tick. If there is much of it, no new motion begins for
// a moment, and distant clocks slow down.
func (b *Budget) Yield() {
	const longWait, moment = 5 * time.Millisecond, 250 * time.Millisecond
	if yield() < longWait {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if paid := time.Now().Add(credit + moment); b.paid.Before(paid) {
		b.paid = paid
	}
}

// RoomForMotion reports whether another motion may begin.
func (b *Budget) RoomForMotion() bool { return b.owed() < credit }

// RoomForTicks reports whether a clock far from its flag may show every second. Ticks give way before motion does.
func (b *Budget) RoomForTicks() bool { return b.owed() < credit/2 }

func (b *Budget) owed() time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	return time.Until(b.paid)
}
