package tui

import (
	"context"
	"fmt"
	"image"
	"runtime/debug"
	"sync/atomic"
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

	frame    *screen.Frame
	view     tea.View
	alarm    *time.Timer // runs only while the picture is due to change by itself
	pressing atomic.Bool // that change should show on time
	send     func(tea.Msg)
	stop     func(cause error)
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
		if a.pressing.Load() {
			v.Frames().GiveWay()
		} else {
			v.Frames().StandAside()
		}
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
	return tea.Batch(s.Commands(), tea.Raw(ansi.RequestBackgroundColor))
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return a, a.update(msg) }

func (a *app) update(msg tea.Msg) tea.Cmd {
	defer a.survive()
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
	case lobby.News:
		if a.isEcho(msg) {
			return nil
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

func (a *app) View() tea.View { return a.view }

func (a *app) layOut() {
	s := a.session
	s.Pen.Theme, s.Motion = a.client.look(s.Visit.Settings())
	a.frame = s.Draw(time.Now())
}

func (a *app) draw() {
	a.layOut()
	a.view = tea.View{Content: a.frame.String(), AltScreen: true, WindowTitle: a.session.Title()}
	if a.session.Visit.Settings().Mouse && !a.frame.FreeMouse {
		a.view.MouseMode = tea.MouseModeCellMotion
	}
	a.pressing.Store(a.frame.Pressing())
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
