package tui

import (
	"context"
	"io"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"arcade/internal/render"
	"arcade/lobby"
	"arcade/tui/internal/input"
	"arcade/tui/internal/pace"
)

// lobbyRedrawGap is the least time between two redraws of a screen in a crowded lobby.
const lobbyRedrawGap = 500 * time.Millisecond

// Host shares a machine's cores among the screens of many players, so that what can wait never holds up a move.
type Host struct {
	budget   pace.Budget
	shares   pace.Shares
	lobby    *pace.Queue // for the screens that show the lobby
	watchers *pace.Queue // for those that watch a table with a large audience
}

// NewHost returns a host. It needs no closing.
func NewHost() *Host {
	return &Host{shares: pace.NewShares(), lobby: pace.NewQueue(lobbyRedrawGap), watchers: pace.NewQueue(0)}
}

// Program is the screens of one visit, on one terminal.
type Program struct {
	terminal Terminal
	app      *app
}

// NewProgram returns a program that has yet to run.
func (h *Host) NewProgram(visit *lobby.Visit, t Terminal, start Start) *Program {
	return &Program{terminal: t, app: newApp(h, visit, t, start)}
}

// Resize tells the program of the window's new size. It never blocks, and may be called from any goroutine, even
// before Run. It does the work of Terminal.Resizes without the goroutine that a channel needs.
func (p *Program) Resize(size Size) { p.app.waker.resize(size.clamped()) }

// Run shows the screens, as the function Run does. It may be called once.
func (p *Program) Run(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	visit := p.app.session.Visit.Me.Context()
	stopWatching := context.AfterFunc(visit, func() { stop(context.Cause(visit)) })
	defer stopWatching()
	if p.terminal.Resizes != nil {
		stopForwarding := forwardResizes(p.terminal.Resizes, p)
		defer stopForwarding()
	}

	p.app.session.Ctx, p.app.stop = ctx, stop
	defer p.app.close()
	var err error
	switch {
	case p.app.client.browser:
		err = p.runWithoutRenderer(ctx)
	case p.terminal.isLocal():
		err = p.runLocal(ctx)
	default:
		err = p.runRemote(ctx)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// runLocal leaves this process's terminal to Bubble Tea, which sets its modes, finds its size and draws on it.
func (p *Program) runLocal(ctx context.Context) error {
	t := p.terminal
	p.app.setDisplay(&localDisplay{session: p.app.session, notifier: p.app.client.notifier})
	var program *tea.Program
	if file, ok := t.In.(*os.File); ok {
		send := eventSender(func(msg tea.Msg) { program.Send(msg) })
		t.In = localInput{File: file, filter: input.NewFilter(file, send)}
	}
	program = p.newTeaProgram(ctx,
		tea.WithInput(t.In), tea.WithOutput(t.Out), tea.WithEnvironment(t.Env), tea.WithFilter(clampSizes))

	// A write that fails here fails again for Bubble Tea, which reports it.
	_, _ = io.WriteString(t.Out, render.SaveTitle)
	_, err := program.Run()
	_, _ = io.WriteString(t.Out, render.RestoreTitle)
	return err
}

// runRemote writes to a client's terminal.
func (p *Program) runRemote(ctx context.Context) error {
	terminal := render.NewTerminal(p.terminal.Out, uv.Environ(p.terminal.Env).Getenv("TERM"))
	defer terminal.Close() //nolint:errcheck // It fails only if the client has gone.
	p.app.setDisplay(remoteDisplay{terminal, p.app.client.notifier, p.app.session.Visit.Arcade.Name})
	return p.runWithoutRenderer(ctx)
}

// runWithoutRenderer does without Bubble Tea's renderer, whose two grids of cells would be most of a player's memory.
func (p *Program) runWithoutRenderer(ctx context.Context) error {
	program := p.newTeaProgram(ctx,
		tea.WithoutRenderer(), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
		tea.WithFilter(dropSizes))

	// Bubble Tea starts a goroutine for its renderer even when it has none. Releasing the terminal ends it.
	p.app.onInit = program.ReleaseTerminal
	go forwardInput(ctx, p.terminal.In, program, p.app.stop)
	_, err := program.Run()
	return err
}

func (p *Program) newTeaProgram(ctx context.Context, options ...tea.ProgramOption) *tea.Program {
	size := p.app.session.Size
	options = append(options,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithWindowSize(size.X, size.Y),
		tea.WithColorProfile(colorprofile.TrueColor), // A theme has already reduced its colours.
	)
	program := tea.NewProgram(p.app, options...)
	p.app.waker.send = program.Send
	return program
}
