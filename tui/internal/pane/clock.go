package pane

import (
	"fmt"
	"slices"
	"time"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui/internal/pace"
	"arcade/tui/internal/screen"
)

const (
	// tenthsBelow is the time left under which a clock shows tenths of a second.
	tenthsBelow, tenth = 10 * time.Second, time.Second / 10
	// While the arcade is busy, a clock with more than ampleTime left is redrawn only once in each busyTick.
	ampleTime, busyTick = 2 * time.Minute, 5 * time.Second
	// secondsShownFrom is the time left at which RoughCountdown changes from minutes to seconds.
	secondsShownFrom = 30 * time.Second
)

// clocks draws the seats' clocks, and asks for the frames in which they change.
type clocks struct {
	view   *View
	budget *pace.Budget
	tenths bool // whether frames come often enough for a running clock to show tenths
}

// text is a seat's time left. It is highlighted while it runs, and marked as a warning while the seat is short of time.
func (c *clocks) text(f *screen.Frame, seat game.Seat) string {
	v, snap := c.view, c.view.Table
	if snap.Terms.Clock.None() || !snap.Started || v.Replaying() && snap.Status == table.Finished {
		return ""
	}
	left, running := snap.Timing().TimeLeft(seat, f.Now), clockRuns(v, seat)
	digits := clock.Format(left)
	if left <= tenthsBelow-tenth && (c.tenths || !running) {
		digits = formatTenths(left)
	}
	highlighted := running && (!v.Info.Simultaneous || seat == v.Seat)
	switch short := isShort(v, seat, f.Now); {
	case short && highlighted:
		return f.Badge(f.Theme.Bad, " ! "+digits+" ")
	case short:
		return f.Bad(" ! " + digits + " ")
	case highlighted:
		return f.Badge(f.Theme.Accent, " "+digits+" ")
	}
	return f.Faint(" " + digits + " ")
}

// formatTenths writes a time of under ten seconds, rounded up: "0:09.4".
func formatTenths(left time.Duration) string {
	tenths := (max(left, 0) + tenth - 1) / tenth
	return fmt.Sprintf("0:%02d.%d", tenths/10, tenths%10)
}

// scheduleTick asks for a frame when the active seat's clock next changes, and returns that clock's text.
// Where several clocks run at once, the others are redrawn with it.
func (c *clocks) scheduleTick(f *screen.Frame) string {
	v := c.view
	c.tenths = false
	if !clocksTick(v) {
		return ""
	}
	left := v.Table.Timing().TimeLeft(v.activeSeat(), f.Now)
	distant := left > ampleTime && left < time.Hour
	switch {
	case left <= tenthsBelow && !v.InLargeAudience() && c.budget.RoomForTicks():
		c.tenths = true
		if left > 0 {
			c.budget.Spend()
			f.RedrawAt(f.Now.Add(left - (left - 1).Truncate(tenth)))
		}
	case distant && !c.budget.RoomForTicks():
		f.RedrawAt(f.Now.Add(busyTick))
	case distant:
		c.budget.Spend()
		Countdown(f, left)
	default:
		Countdown(f, left)
	}
	return c.text(f, v.activeSeat())
}

// clocksTick reports whether the clocks are counting down at this moment.
func clocksTick(v *View) bool { return v.Table.Timing().ClocksRun() && !v.Table.Timing().Stopped() }

func clockRuns(v *View, seat game.Seat) bool {
	return clocksTick(v) && slices.Contains(v.Table.ToAct(), seat)
}

// isShort reports whether a seat is short of time in a timed game that is still going on.
func isShort(v *View, seat game.Seat, now time.Time) bool {
	snap := v.Table
	return snap.Status == table.Playing && !snap.Terms.Clock.None() &&
		snap.Timing().TimeLeft(seat, now) <= snap.Terms.Clock.ShortBelow()
}

// timeWarning gets a player's attention when they become short of time. It does so once a game for each of their
// seats, however often an increment lifts the clock again, or once a move if the clock starts afresh with each.
type timeWarning struct{ warned []game.Seat }

func (w *timeWarning) check(s *screen.Session, v *View, now time.Time) {
	if v.Table.Terms.Clock.PerMove {
		w.warned = slices.DeleteFunc(w.warned, func(seat game.Seat) bool { return !isShort(v, seat, now) })
	}
	if v.Seat != game.Watcher && isShort(v, v.Seat, now) && clockRuns(v, v.Seat) && !slices.Contains(w.warned, v.Seat) {
		w.warned = append(w.warned, v.Seat)
		s.RequestAttention("You are short of time")
	}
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

// Stopwatch formats the time since a start, and asks for a frame when its digits will change.
func Stopwatch(f *screen.Frame, start time.Time) string {
	elapsed, unit := max(f.Now.Sub(start), 0), time.Second
	if elapsed >= time.Hour {
		unit = time.Minute
	}
	f.RedrawAt(start.Add(elapsed.Truncate(unit) + unit))
	return wording.Stopwatch(elapsed)
}

// RoughCountdown is a Countdown that needs fewer frames, for a deadline that is seldom reached. It counts minutes
// until the end is near. It then counts seconds, or tens of seconds if the arcade is busy.
func RoughCountdown(f *screen.Frame, budget *pace.Budget, left time.Duration) string {
	if left > secondsShownFrom {
		whole := (left - 1).Truncate(time.Minute)
		f.RedrawAt(f.Now.Add(left - max(whole, secondsShownFrom)))
		return "under " + wording.Count(int(whole.Minutes())+1, "minute")
	}
	if !budget.RoomForTicks() {
		const step = 10 * time.Second
		whole := max(left-1, 0).Truncate(step)
		if whole > 0 {
			f.RedrawAt(f.Now.Add(left - whole))
		}
		return "under " + wording.Count(int((whole+step).Seconds()), "second")
	}
	budget.Spend()
	return Countdown(f, left)
}
