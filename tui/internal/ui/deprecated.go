package ui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Steady is the old name of SimplifyEmoji.
//
//go:fix inline
func Steady(text string) string {
	return SimplifyEmoji(text)
}

// Dotted is the old name of JoinWithDots.
//
//go:fix inline
func Dotted(parts ...string) string {
	return JoinWithDots(parts...)
}

// Capital is the old name of Capitalise.
//
//go:fix inline
func Capital(phrase string) string {
	return Capitalise(phrase)
}

// Step is the old name of ScrollDistance.
//
//go:fix inline
func Step(k tea.KeyPressMsg, page, all int) (int, bool) {
	return ScrollDistance(k, page, all)
}

// Place is the old name of Position.
//
//go:fix inline
func (l *List) Place() string {
	return l.Position()
}

// Listen is the old name of HandleMouse.
//
//go:fix inline
func (l *List) Listen(f *Frame, area image.Rectangle, clicked func(again bool)) {
	l.HandleMouse(f, area, clicked)
}

// Arrange is the old name of Layout.
//
//go:fix inline
func (l *List) Arrange(count, height int) {
	l.Layout(count, height)
}

// Shown is the old name of Visible.
//
//go:fix inline
func (l *List) Shown() (int, int) {
	return l.Visible()
}

// StaleAt is the old name of RedrawAt.
//
//go:fix inline
func (f *Frame) StaleAt(t time.Time) {
	f.RedrawAt(t)
}

// FreshUntil is the old name of DelayRedraw.
//
//go:fix inline
func (f *Frame) FreshUntil(t time.Time) {
	f.DelayRedraw(t)
}

// Stale is the old name of NextRedraw.
//
//go:fix inline
func (f *Frame) Stale() time.Time {
	return f.NextRedraw()
}
