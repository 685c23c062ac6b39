package tui

import (
	"context"
	"fmt"
	"image"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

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

	frame *screen.Frame
	view  tea.View
	alarm *time.Timer // runs only while the picture is due to change by itself
	send  func(tea.Msg)
	stop  func(cause error)
}

// staleMsg says that the picture is out of date.
type staleMsg struct{}

func newApp(ctx context.Context, v *lobby.Visit, env []string, size Size, start Start) *app {
	a := &app{client: clientOf(env), start: start}
	a.session = &screen.Session{Ctx: ctx, Visit: v, Size: image.Pt(size.Width, size.Height)}
	a.session.Routes = screen.Routes{Sit: a.sit, Seek: a.seek, Tournament: a.showTournament, Help: func() { help.OpenKeys(a.session) }}
	a.account = prefs.NewAccount(a.session)
	a.lobby = home.New(a.session, a.account)
	a.alarm = time.AfterFunc(time.Hour, func() {
		v.Frames().GiveWay()
		a.send(staleMsg{})
	})
	a.alarm.Stop()
	return a
}

func (a *app) close() {
	a.alarm.Stop()
	a.session.Close()
}

// Init opens the first screen, and asks the terminal about itself. It may never answer.
func (a *app) Init() tea.Cmd {
	defer a.survive()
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
	a.draw()
	return tea.Batch(s.Commands(), a.awaitNews, tea.Raw(ansi.RequestBackgroundColor))
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return a, a.update(msg) }

func (a *app) update(msg tea.Msg) tea.Cmd {
	defer a.survive()
	s := a.session
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		s.Press(msg)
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
	case lobby.News:
		if s.Run(a.awaitNews); a.isEcho(msg) {
			return s.Commands()
		}
		a.hear(msg)
	case screen.Done:
		msg()
	case staleMsg:
	default:
		return nil
	}
	a.draw()
	return s.Commands()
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

func (a *app) View() tea.View { return a.view }

func (a *app) draw() {
	s, settings := a.session, a.session.Visit.Settings()
	s.Pen.Theme, s.Motion = a.client.look(settings)
	a.frame = s.Draw(time.Now())
	a.view = tea.View{Content: a.frame.String(), AltScreen: true, WindowTitle: s.Title()}
	if settings.Mouse && !a.frame.FreeMouse {
		a.view.MouseMode = tea.MouseModeCellMotion
	}
	if stale := a.frame.Stale(); stale.IsZero() {
		a.alarm.Stop()
	} else {
		a.alarm.Reset(time.Until(stale))
	}
}

func (a *app) seek(g game.Game) {
	a.session.Home()
	a.lobby.Seek(g)
}
