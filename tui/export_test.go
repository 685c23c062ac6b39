package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/notify"
	"arcade/lobby"
	"arcade/tui/internal/pace"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/theme"
)

// Model is the screens with no program around them, for tests that look at every frame.
type Model struct{ *app }

func NewModel(ctx context.Context, v *lobby.Visit, start Start, env ...string) Model {
	a := newApp(NewHost(), v, Terminal{Env: env}, start)
	a.setDisplay(&localDisplay{session: a.session})
	a.session.Ctx = ctx
	a.waker.send = func(tea.Msg) {}
	a.stop = func(cause error) { panic(cause) }
	a.openFirstScreen()
	a.draw()
	return Model{a}
}

// NextRedraw is when the model's timer is set for, or zero.
func (m Model) NextRedraw() time.Time { return m.frame.NextRedraw() }

// HandleNews gives the model news that a test has taken from its visit.
func (m Model) HandleNews(news notify.News) {
	m.handleNews(news)
	m.draw()
}

// Budget is the model's budget for motion and ticks.
func (m Model) Budget() *pace.Budget { return m.session.Budget }

// PageActions are the keys of the page, whatever dialog is over it.
func (m Model) PageActions() []screen.Action { return m.session.Page().Actions() }

// SetTheme has the next frame drawn as if the client had asked for a theme.
func (m Model) SetTheme(name theme.Name, depth theme.Depth) {
	m.client.theme, m.client.depth = name, depth
}

// SetInScreen has the next frame drawn as if the client were, or were not, in GNU screen.
func (m Model) SetInScreen(inScreen bool) { m.client.inScreen = inScreen }

func (m Model) Close() { m.close() }

// PressTogether passes keys as if they had arrived in one read.
func (m Model) PressTogether(keys ...tea.KeyPressMsg) { m.Update(keysMsg(keys)) }
