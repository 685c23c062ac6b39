package pace

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// framesPerCore is how many frames that nobody needs a core draws each second, which takes about a tenth of it.
	framesPerCore = 150
	// credit is how far the arcade may draw ahead of that rate.
	credit = 2 * time.Second
)

// Frames is a budget, shared by all screens, for the frames that only please the eye. The zero Frames is ready.
type Frames struct {
	mu   sync.Mutex
	paid time.Time // when those drawn so far will have been earned

	collecting atomic.Bool
}

// Spend counts a frame.
func (f *Frames) Spend() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if now := time.Now(); f.paid.Before(now) {
		f.paid = now
	}
	f.paid = f.paid.Add(time.Second / time.Duration(framesPerCore*runtime.GOMAXPROCS(0)))
}

// exhaust leaves no room for motion for a moment, and none for ticks for a second longer.
func (f *Frames) exhaust() {
	const moment = 250 * time.Millisecond
	f.mu.Lock()
	defer f.mu.Unlock()
	if paid := time.Now().Add(credit + moment); f.paid.Before(paid) {
		f.paid = paid
	}
}

// RoomForMotion reports whether another motion may begin.
func (f *Frames) RoomForMotion() bool { return f.owed() < credit && !f.collecting.Load() }

// RoomForTicks reports whether a clock far from its flag may show every second. Ticks give way before motion does.
func (f *Frames) RoomForTicks() bool { return f.owed() < credit/2 }

func (f *Frames) owed() time.Duration {
	f.mu.Lock()
	defer f.mu.Unlock()
	return time.Until(f.paid)
}
