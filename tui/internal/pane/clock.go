package pane

import (
	"slices"
	"time"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/tui/internal/pace"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// lowTime is the time left at which a clock takes the colour of a warning.
	lowTime = 10 * time.Second
	// While the arcade is busy, a clock with more than ampleTime left is redrawn only once in each busyTick.
	ampleTime, busyTick = 2 * time.Minute, 5 * time.Second
	// secondsShownFrom is the time left at which RoughCountdown changes from minutes to seconds.
	secondsShownFrom = 30 * time.Second
)

// seatClock is a seat's time left, highlighted while it runs.
func seatClock(f *screen.Frame, v *View, seat game.Seat) string {
	snap := v.Table
	if snap.Terms.Clock.None() || !snap.Started || v.Replaying() {
		return ""
	}
	left := snap.Timing().TimeLeft(seat, f.Now)
	text := " " + clock.Format(left) + " "
	switch {
	case !clocksTick(v) || !slices.Contains(snap.ToAct(), seat) || v.Info.Simultaneous && seat != v.Seat:
		return f.Faint(text)
	case left <= lowTime:
		return f.Badge(f.Theme.Bad, text)
	}
	return f.Badge(f.Theme.Accent, text)
}

// clocksTick reports whether the clocks are counting down at this moment.
func clocksTick(v *View) bool { return v.Table.Timing().ClocksRun() && !v.Table.Timing().Stopped() }

// scheduleTick asks for a frame when the active seat's clock next changes, and returns what that clock reads now.
// Where several clocks run at once, the others are redrawn with it.
func scheduleTick(f *screen.Frame, v *View, budget *pace.Budget) string {
	if !clocksTick(v) {
		return ""
	}
	left := v.Table.Timing().TimeLeft(v.activeSeat(), f.Now)
	if left > ampleTime && left < time.Hour {
		if !budget.RoomForTicks() {
			f.RedrawAt(f.Now.Add(busyTick))
			return clock.Format(left)
		}
		budget.Spend()
	}
	return Countdown(f, left)
}

// Countdown formats a time left, and asks for a frame when its digits will change.
func Countdown(f *screen.Frame, left time.Duration) string {
	shown := (left + time.Second - 1).Truncate(time.Second)
	switch {
	case shown >= 24*time.Hour:
		shown = shown.Truncate(time.Hour)
	case shown >= time.Hour:
		shown = shown.Truncate(time.Minute)
	}
	if left > 0 {
		f.RedrawAt(f.Now.Add(left - shown + time.Second))
	}
	return clock.Format(left)
}

// RoughCountdown is a Countdown that needs fewer frames, for a deadline that is seldom reached. It counts minutes
// until the end is near. It then counts seconds, or tens of seconds if the arcade is busy.
func RoughCountdown(f *screen.Frame, budget *pace.Budget, left time.Duration) string {
	if left > secondsShownFrom {
		whole := (left - 1).Truncate(time.Minute)
		f.RedrawAt(f.Now.Add(left - max(whole, secondsShownFrom)))
		return "under " + ui.Count(int(whole.Minutes())+1, "minute")
	}
	if !budget.RoomForTicks() {
		const step = 10 * time.Second
		whole := max(left-1, 0).Truncate(step)
		if whole > 0 {
			f.RedrawAt(f.Now.Add(left - whole))
		}
		return "under " + ui.Count(int((whole+step).Seconds()), "second")
	}
	budget.Spend()
	return Countdown(f, left)
}
