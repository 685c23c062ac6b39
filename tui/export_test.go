package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/lobby"
	"arcade/tui/internal/pace"
	"arcade/tui/internal/screen"
)

// Model is the screens with no program around them, for tests that look at every frame.
type Model struct{ *app }

func NewModel(ctx context.Context, v *lobby.Visit, start Start, env ...string) Model {
	a := newApp(NewHost(), v, Terminal{Env: env}, start)
	a.setDisplay(&stockDisplay{session: a.session})
	a.session.Ctx, a.waker.send, a.stop = ctx, func(tea.Msg) {}, func(cause error) { panic(cause) }
	a.openFirstScreen()
	a.draw()
	return Model{a}
}

// Stale is when the model's timer is set for, or zero.
func (m Model) Stale() time.Time { return m.frame.Stale() }

// Hear gives the model news that a test has taken from its visit.
func (m Model) Hear(news lobby.News) {
	m.hear(news)
	m.draw()
}

// Budget is the model's budget for motion and ticks.
func (m Model) Budget() *pace.Budget { return m.session.Budget }

// PageActions are the keys of the page, whatever dialog is over it.
func (m Model) PageActions() []screen.Action { return m.session.Page().Actions() }

func (m Model) Close() { m.close() }
