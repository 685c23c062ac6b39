package tui

import (
	"fmt"
	"image"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/place"
	"arcade/lobby"
	"arcade/tui/internal/pace"
	"arcade/tui/internal/pages/home"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/seek"
	"arcade/tui/internal/theme"
)

// app is the one Bubble Tea model. It passes messages to a session of screens, and draws a frame after each.
type app struct {
	session *screen.Session
	router  router
	account *prefs.Account
	client  client
	start   Start
	// firstPlace is where a browser begins, in place of start.
	firstPlace place.Place

	display     display
	frame       *screen.Frame // the last one drawn, which maps a click to its handler
	waker       *waker
	shares      pace.Shares
	redrawTimer *time.Timer // runs only while the picture is due to change by itself
	onInit      func() error
	stop        func(cause error)
}

// layoutPage is a page that is laid out in a step of its own, so that its Draw changes nothing that a key relies on.
// The app calls Layout after anything that may have changed the page, and before the next key or frame.
type layoutPage interface {
	Layout(now time.Time)
}

// newApp returns an app that has yet to be given a display, a context and a way to stop.
func newApp(h *Host, v *lobby.Visit, t Terminal, start Start) *app {
	size := t.Size.clamped()
	s := &screen.Session{Visit: v, Budget: &h.budget, Size: image.Pt(size.Width, size.Height)}
	a := &app{session: s, account: prefs.NewAccount(s), client: clientOf(t.Env), start: start, waker: newWaker(h)}
	a.shares = h.shares
	seeker := seek.New(s)
	a.router = router{session: s, lobby: home.New(s, a.account, seeker), seeker: seeker}
	s.Routes = a.router.routes()
	a.redrawTimer = time.AfterFunc(time.Hour, a.waker.onRedrawDue)
	a.redrawTimer.Stop()
	return a
}

func (a *app) setDisplay(d display) { a.display, a.session.Device = d, d }

func (a *app) close() {
	a.session.Visit.News.OnNews(nil)
	a.redrawTimer.Stop()
	a.session.Close()
}

// Init opens the first screen, and begins to listen for news.
func (a *app) Init() tea.Cmd {
	defer a.recoverPanic()
	if a.onInit != nil {
		if err := a.onInit(); err != nil {
			a.stop(err)
		}
	}
	a.session.Visit.News.OnNews(a.waker.onNews)
	a.openFirstScreen()
	a.applyChanges(changes{news: true})
	a.draw()
	a.waker.start()
	return a.session.Commands()
}

func (a *app) openFirstScreen() {
	a.applySettings()
	a.session.Open(a.router.lobby)
	a.account.CheckLinkRequests()
	if a.firstPlace.Page != "" {
		a.router.openPlace(a.firstPlace)
	} else {
		a.router.openStart(a.start)
	}
	a.alertForTakenName()
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return a, a.update(msg) }

func (a *app) View() tea.View { return a.display.view() }

// update takes a message and whatever else has changed meanwhile, and draws one frame for them all.
func (a *app) update(msg tea.Msg) tea.Cmd {
	defer a.recoverPanic()
	a.waker.beginUpdate(msg)
	handled := a.handle(msg)
	changed := a.applyChanges(a.waker.endUpdate())
	if handled || changed {
		a.draw()
	}
	return a.session.Commands()
}

// recoverPanic turns a panic in a screen into the error with which Run ends.
func (a *app) recoverPanic() {
	if value := recover(); value != nil {
		a.stop(fmt.Errorf("a screen panicked: %v\n%s", value, debug.Stack()))
	}
}

// handle acts on a message, and reports whether it was of a kind that may change the picture.
func (a *app) handle(msg tea.Msg) bool {
	s := a.session
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.Press(msg)
	case keysMsg:
		a.pressAll(msg)
	case tea.PasteMsg:
		s.Paste(msg)
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			s.MarkActive()
			a.frame.Click(image.Pt(msg.X, msg.Y))
		}
		if page, ok := s.Top().(screen.Canceller); ok && msg.Button == tea.MouseRight {
			s.MarkActive()
			page.Cancel()
		}
	case tea.MouseMotionMsg:
		return a.frame.Drag(image.Pt(msg.X, msg.Y), false)
	case tea.MouseReleaseMsg:
		return a.frame.Drag(image.Pt(msg.X, msg.Y), true)
	case tea.MouseWheelMsg:
		a.frame.Wheel(image.Pt(msg.X, msg.Y), wheelLines(msg.Button))
	case tea.WindowSizeMsg:
		s.Size = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		a.client.lightBackground = !msg.IsDark()
	case tea.FocusMsg:
		s.Focused = true
	case tea.BlurMsg:
		s.Focused = false
	case screen.Done:
		msg()
	default:
		return false
	}
	return true
}

func wheelLines(button tea.MouseButton) int {
	switch button {
	case tea.MouseWheelUp:
		return -1
	case tea.MouseWheelDown:
		return 1
	default:
		return 0
	}
}

// applyChanges takes a new size and any news, and reports whether the picture is now out of date.
func (a *app) applyChanges(c changes) bool {
	changed := c.redrawDue
	if c.size != (Size{}) {
		a.session.Size = image.Pt(c.size.Width, c.size.Height)
		changed = true
	}
	if c.news {
		news := a.session.Visit.News.Take()
		if !a.alreadyShown(news) {
			a.handleNews(news)
			changed = true
		}
	}
	return changed
}

// pressAll handles keys that arrived together. Between two keys it brings the screen on top up to date, but sends
// nothing to the terminal.
func (a *app) pressAll(keys keysMsg) {
	s := a.session
	for i, k := range keys {
		before := s.Top()
		s.Press(k)
		_, isEditor := before.(screen.Editor)
		_, hasLayout := before.(layoutPage)
		onlyTyped := isEditor && !hasLayout && k.Text != "" && s.Top() == before
		if onlyTyped || i == len(keys)-1 {
			continue
		}
		now := time.Now()
		a.layout(now)
		if _, ok := s.Top().(layoutPage); !ok {
			// Dialogs, forms and the simpler pages learn the size of their lists only by being drawn.
			a.drawFrame(now)
		}
	}
}

func (a *app) applySettings() {
	s := a.session
	settings := s.Visit.Me.Settings()
	s.Pen.Theme, s.Motion = a.client.appearance(settings)
	s.Pen.EscHeld = a.client.inScreen && settings.Mouse
}

func (a *app) layout(now time.Time) {
	a.router.reviewSeek()
	a.applySettings()
	if a.session.TooSmall() {
		return
	}
	if page, ok := a.session.Page().(layoutPage); ok {
		page.Layout(now)
	}
}

func (a *app) drawFrame(now time.Time) {
	a.shares.Spend(a.session.Visit.Me.Player().ID, a.session.Size)
	a.frame = a.session.Draw(now)
}

// draw sends a frame to the display, and sets the timer for the next one.
func (a *app) draw() {
	now := time.Now()
	a.layout(now)
	if delay := a.shares.Delay(a.session.Visit.Me.Player().ID); delay > 0 && a.frame != nil {
		a.redrawTimer.Reset(delay)
		return
	}
	a.drawFrame(now)
	picture := a.frame.Finish()
	picture.Title = a.session.Title()
	picture.Mouse = a.session.Visit.Me.Settings().Mouse && !a.frame.FreeMouse
	picture.Focus = a.session.Visit.Me.Settings().Notify && a.client.canNotify()
	picture.Light = a.session.Pen.Theme.Name == theme.Light
	picture.TextField, picture.Place = a.frame.TextField, a.session.Place()
	wait, err := a.display.Show(picture)
	if err != nil {
		a.stop(err)
	}
	switch next := a.frame.NextRedraw(); {
	case wait > 0:
		a.redrawTimer.Reset(wait)
	case next.IsZero():
		a.redrawTimer.Stop()
	default:
		a.redrawTimer.Reset(time.Until(next))
	}
	a.waker.setInLargeAudience(a.router.currentTable().InLargeAudience())
}
