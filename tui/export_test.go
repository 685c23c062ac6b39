package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/lobby"
	"arcade/tui/internal/screen"
)

// Model is the screens with no program around them, for tests that look at every frame.
type Model struct{ *app }

func NewModel(ctx context.Context, v *lobby.Visit, start Start, env ...string) Model {
	a := newApp(ctx, v, env, Size{}.clamped(), start)
	a.send, a.stop = func(tea.Msg) {}, func(cause error) { panic(cause) }
	a.Init()
	return Model{a}
}

// Stale is when the model's timer is set for, or zero.
func (m Model) Stale() time.Time { return m.frame.Stale() }

// Pressing reports whether that timer would go off even during a collection.
func (m Model) Pressing() bool { return m.pressing.Load() }

// PageActions are the keys of the page, whatever dialog is over it.
func (m Model) PageActions() []screen.Action { return m.session.Page().Actions() }

func (m Model) Close() { m.close() }
