package render

import (
	"time"

	"golang.org/x/time/rate"
)

const (
	// MaxFramesPerSecond is the most frames that a display is sent in a second, once a burst is over.
	MaxFramesPerSecond = 60
	// MaxBurst is how many frames may follow one another at once. It lets a move through straight after a clock's tick.
	MaxBurst = 4
)

// Display shows frames to a player. Each of its other requests takes effect with the next frame.
type Display interface {
	// Show shows a frame, or returns how long to wait before trying again with a newer one.
	Show(f Frame) (wait time.Duration, err error)
	Bell()
	Notify(text string)
	Copy(text string)
	Repaint()
}

// FrameRate holds one display to MaxFramesPerSecond.
type FrameRate struct{ limiter *rate.Limiter }

// NewFrameRate returns a limit that has its whole burst left.
func NewFrameRate() FrameRate { return FrameRate{rate.NewLimiter(MaxFramesPerSecond, MaxBurst)} }

// Wait returns how long it is until a frame may be sent, or 0 if one may be sent now.
func (r FrameRate) Wait(now time.Time) time.Duration {
	missing := 1 - r.limiter.TokensAt(now)
	if missing <= 0 {
		return 0
	}
	return time.Duration(missing*float64(time.Second)/MaxFramesPerSecond) + time.Microsecond
}

// Count counts a frame that is sent.
func (r FrameRate) Count(now time.Time) { r.limiter.AllowN(now, 1) }
