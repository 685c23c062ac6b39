package play

import (
	"slices"
	"time"

	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const (
	// lowTime is when a clock turns to a warning.
	lowTime = 10 * time.Second
	// calmUntil is when a deadline that is seldom reached starts to count seconds.
	calmUntil = 30 * time.Second
	// While the arcade is busy, a clock that is farFromFlag is redrawn only after each busyTick.
	farFromFlag, busyTick = 2 * time.Minute, 5 * time.Second
)

// clock is a seat's time, lit while it runs.
func (t *Table) clock(f *screen.Frame, seat game.Seat) string {
	s := t.snap
	if s.Terms.Clock.None() || !s.Started || t.replay != nil {
		return ""
	}
	left := s.TimeLeft(seat, f.Now)
	switch text := " " + clock.Spell(left) + " "; {
	case !s.ClocksRun() || !slices.Contains(s.ToAct(), seat) || t.info.Simultaneous && seat != t.seat():
		return f.Faint(text)
	case left <= lowTime:
		return f.Badge(f.Theme.Bad, text)
	default:
		return f.Badge(f.Theme.Accent, text)
	}
}

// tick reads one running clock. Where many run at once, the others are redrawn with it.
func (t *Table) tick(f *screen.Frame) string {
	if !t.snap.ClocksRun() {
		return ""
	}
	left := t.snap.TimeLeft(t.focus(), f.Now)
	if budget := t.session.Budget; left > farFromFlag && left < time.Hour {
		if !budget.RoomForTicks() {
			f.StaleAt(f.Now.Add(busyTick))
			return clock.Spell(left)
		}
		budget.Spend()
	}
	return countdown(f, left)
}

// calmCountdown is countdown in whole minutes until the end is near, and then in seconds unless the arcade is busy.
func (t *Table) calmCountdown(f *screen.Frame, left time.Duration) string {
	if left > calmUntil {
		whole := (left - 1).Truncate(time.Minute)
		f.StaleAt(f.Now.Add(left - max(whole, calmUntil)))
		return "under " + ui.Count(int(whole.Minutes())+1, "minute")
	}
	budget := t.session.Budget
	if !budget.RoomForTicks() {
		const step = 10 * time.Second
		whole := max(left-1, 0).Truncate(step)
		if whole > 0 {
			f.StaleAt(f.Now.Add(left - whole))
		}
		return "under " + ui.Count(int((whole+step).Seconds()), "second")
	}
	budget.Spend()
	return countdown(f, left)
}

// countdown spells a time left, and asks for a frame when its digits will change.
func countdown(f *screen.Frame, left time.Duration) string {
	shown := (left + time.Second - 1).Truncate(time.Second)
	switch {
	case shown >= 24*time.Hour:
		shown = shown.Truncate(time.Hour)
	case shown >= time.Hour:
		shown = shown.Truncate(time.Minute)
	}
	if left > 0 {
		f.StaleAt(f.Now.Add(left - shown + time.Second))
	}
	return clock.Spell(left)
}
