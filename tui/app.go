package tui

import (
	"fmt"
	"image"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/tui/internal/pages/fan"
	"arcade/tui/internal/pages/help"
	"arcade/tui/internal/pages/home"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
)

// app is the one Bubble Tea model. It passes messages to a session of screens, and keeps their picture.
type app struct {
	session *screen.Session
	client  client
	start   Start
	lobby   *home.Lobby
	account *prefs.Account

	tournament *tournaments.Page // the last one shown, or nil
	trailed    code.Code         // where a followed player has gone

	display display
	frame   *screen.Frame
	waker   *waker
	alarm   *time.Timer // runs only while the picture is due to change by itself
	onInit  func() error
	stop    func(cause error)
}

// newApp returns an app that has yet to be given a display, a context and a way to stop.
func newApp(h *Host, v *lobby.Visit, t Terminal, start Start) *app {
	size := t.Size.clamped()
	a := &app{client: clientOf(t.Env), start: start, waker: newWaker(h)}
	a.session = &screen.Session{Visit: v, Budget: &h.budget, Size: image.Pt(size.Width, size.Height)}
	a.session.Routes = screen.Routes{Sit: a.sit, Seek: a.seek, Tournament: a.showTournament, Help: func() { help.OpenKeys(a.session) }}
	a.account = prefs.NewAccount(a.session)
	a.lobby = home.New(a.session, a.account)
	a.alarm = time.AfterFunc(time.Hour, a.waker.onStale)
	a.alarm.Stop()
	return a
}

func (a *app) setDisplay(d display) { a.display, a.session.Device = d, d }

func (a *app) close() {
	a.session.Visit.OnNews(nil)
	a.alarm.Stop()
	a.session.Close()
}

// Init opens the first screen, and begins to listen for news.
func (a *app) Init() tea.Cmd {
	defer a.survive()
	if a.onInit != nil {
		if err := a.onInit(); err != nil {
			a.stop(err)
		}
	}
	a.session.Visit.OnNews(a.waker.onNews)
	a.openFirstScreen()
	a.catchUp(changes{news: true})
	a.draw()
	a.waker.start()
	return a.session.Commands()
}

func (a *app) openFirstScreen() {
	s := a.session
	s.Pen.Theme, s.Motion = a.client.look(s.Visit.Settings())
	s.Open(a.lobby)
	a.account.Check()
	switch {
	case a.start.Follow != "":
		fan.Follow(s, a.start.Follow)
	case a.start.Tournament != "":
		a.showTournament(code.Read(a.start.Tournament))
	case a.start.Table != "":
		if snap, err := s.Visit.Get(s.Ctx, code.Read(a.start.Table)); s.Check(err) {
			a.sit(snap)
		}
	case a.start.Seek != "":
		if g, err := s.Visit.Game(a.start.Seek); s.Check(err) {
			a.lobby.Seek(g)
		}
	default:
		a.lobby.Resume()
	}
	s.Check(a.start.Refused)
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return a, a.update(msg) }

// update takes a message and whatever else has changed meanwhile, and draws one frame for them all.
func (a *app) update(msg tea.Msg) tea.Cmd {
	defer a.survive()
	a.waker.beginUpdate(msg)
	handled := a.handle(msg)
	changed := a.catchUp(a.waker.endUpdate())
	if handled || changed {
		a.draw()
	}
	return a.session.Commands()
}

// handle reports whether a message was one that may have changed the picture.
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
			s.Touch()
			a.frame.Click(image.Pt(msg.X, msg.Y))
		}
	case tea.MouseWheelMsg:
		a.frame.Wheel(image.Pt(msg.X, msg.Y), wheelLines(msg.Button))
	case tea.WindowSizeMsg:
		s.Size = image.Pt(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		a.client.light = !msg.IsDark()
	case screen.Done:
		msg()
	default:
		return false
	}
	return true
}

// catchUp reports whether some changes have made the picture out of date.
func (a *app) catchUp(c changes) (changed bool) {
	if c.size != (Size{}) {
		a.session.Size, changed = image.Pt(c.size.Width, c.size.Height), true
	}
	if c.news {
		news := a.session.Visit.TakeNews()
		if !a.isShown(news) {
			a.hear(news)
			changed = true
		}
	}
	return changed || c.stale
}

// pressAll lays the screen out between keys, since that is when it learns its size and makes its board. Mere typing needs none of that.
func (a *app) pressAll(keys keysMsg) {
	for i, k := range keys {
		top := a.session.Top()
		a.session.Press(k)
		_, edits := top.(screen.Editor)
		if typing := edits && k.Text != "" && a.session.Top() == top; !typing && i < len(keys)-1 {
			a.layOut()
		}
	}
}

// survive turns a panic in a screen into the error with which Run ends.
func (a *app) survive() {
	if fault := recover(); fault != nil {
		a.stop(fmt.Errorf("a screen panicked: %v\n%s", fault, debug.Stack()))
	}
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

func (a *app) View() tea.View { return a.display.view() }

func (a *app) layOut() {
	s := a.session
	s.Pen.Theme, s.Motion = a.client.look(s.Visit.Settings())
	a.frame = s.Draw(time.Now())
}

func (a *app) draw() {
	a.layOut()
	picture := a.frame.Finish()
	picture.Title = a.session.Title()
	picture.Mouse = a.session.Visit.Settings().Mouse && !a.frame.FreeMouse
	wait, err := a.display.Show(picture)
	if err != nil {
		a.stop(err)
	}
	switch stale := a.frame.Stale(); {
	case wait > 0:
		a.alarm.Reset(wait)
	case stale.IsZero():
		a.alarm.Stop()
	default:
		a.alarm.Reset(time.Until(stale))
	}
	page := a.table()
	a.waker.setInLargeAudience(page != nil && page.InGallery())
}

func (a *app) seek(g game.Game) {
	a.session.Home()
	a.lobby.Seek(g)
}
