// Package tui shows the arcade's screens in a terminal, over SSH or on this machine.
package tui

import (
	"context"
	"io"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/term"

	inner "arcade/internal/lobby"
	"arcade/lobby"
)

// Terminals keep a stack of window titles.
const saveTitle, restoreTitle = "\x1b[22;0t", "\x1b[23;0t"

// framesPerSecond is the rate of a board's motion. Bubble Tea's renderer draws at once after a pause, but then wakes this often for half a second.
const framesPerSecond = 25

// Terminal is where the screens are shown.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Env     []string // TERM and the few variables that the transport lets through
	Size    Size
	Resizes <-chan Size // nil for this process's own terminal, whose size Bubble Tea finds itself
}

// Start is the first screen. The zero Start is the lobby.
type Start struct {
	Seek       string // a game's id, to open in quick match
	Table      string // its code
	Tournament string // its code
	Follow     string // a player's name, to follow from table to table
	Refused    error  // why the visitor only looks on at the table or the tournament, if they asked for a place
}

// Run shows the screens until the player quits or input ends. If the context or the visit ends first, it returns the cause.
// It leaves the terminal as it was. One read of In may still be waiting, which closing In ends.
func Run(ctx context.Context, visit *lobby.Visit, t Terminal, start Start) error {
	v := (*inner.Visit)(visit)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer context.AfterFunc(v.Context(), func() { stop(context.Cause(v.Context())) })()

	size := t.Size.clamped()
	screens := newApp(ctx, v, t.Env, size, start)
	defer screens.close()
	options := []tea.ProgramOption{
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithFPS(framesPerSecond),
		tea.WithWindowSize(size.Width, size.Height), tea.WithFilter(clampSizes),
		tea.WithColorProfile(colorprofile.TrueColor), // a theme has already reduced its colours
		tea.WithInput(t.In), tea.WithOutput(t.Out), tea.WithEnvironment(t.Env),
	}
	if !t.isOwn() {
		options = append(options, tea.WithInput(nil), tea.WithOutput(stoppingWriter{t.Out, stop}),
			tea.WithEnvironment([]string{"TERM=" + uv.Environ(t.Env).Getenv("TERM")}))
	}
	program := tea.NewProgram(screens, options...)
	screens.send, screens.stop = program.Send, stop
	helpers.Go(screens.forwardNews)
	if !t.isOwn() {
		helpers.Go(func() { forwardInput(ctx, t.In, program, stop) })
		helpers.Go(func() { forwardResizes(ctx, t.Resizes, program) })
	}

	_, _ = io.WriteString(t.Out, saveTitle) // a failure shows again at the first frame
	_, err := program.Run()
	_, _ = io.WriteString(t.Out, restoreTitle)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (t Terminal) isOwn() bool {
	file, ok := t.In.(term.File)
	return ok && term.IsTerminal(file.Fd())
}

// stoppingWriter ends the program when a write fails, which Bubble Tea does not.
type stoppingWriter struct {
	out  io.Writer
	stop context.CancelCauseFunc
}

func (w stoppingWriter) Write(p []byte) (int, error) {
	n, err := w.out.Write(p)
	if err != nil {
		w.stop(err)
	}
	return n, err
}
