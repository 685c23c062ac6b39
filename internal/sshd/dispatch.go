package sshd

import (
	"context"
	"io"
	"regexp"
	"strings"

	"arcade/internal/command"
	"arcade/internal/command/linemode"
	"arcade/internal/refusal"
	"arcade/lobby"
	"arcade/tui"
)

var jsonFlag = regexp.MustCompile(`(?:^|\s)--json(?:\s|$)`)

// run hands the session to the API, a command, the screens or line mode.
func (s session) run(ctx context.Context) error {
	line := strings.TrimSpace(s.RawCommand())
	if strings.EqualFold(line, "api") {
		defer command.PrintWaysBack(ctx, s.Stderr(), s.visit)
		return command.ServeAPI(ctx, s.visit, s.typed(), s)
	}
	if jsonFlag.MatchString(line) {
		return s.printJSON(ctx, command.ParseText(s.visit, jsonFlag.ReplaceAllString(line, " ")))
	}
	defer command.PrintWaysBack(ctx, s, s.visit)
	if line == "" {
		return s.stay(ctx, command.Call{}, command.Reply{})
	}
	call := command.ParseText(s.visit, line)
	if call.Err == nil && call.Command.Name == "seek" && s.hasScreen() {
		if g, err := s.visit.Game(call.Request.Game()); err == nil {
			return s.showScreen(ctx, tui.Start{Seek: g.Info().ID})
		}
	}
	reply := call.Do(ctx, s.visit)
	switch {
	case !reply.OK && reply.Error.Code == refusal.TableFull && s.hasScreen(): // one who comes too late looks on
		return s.showScreen(ctx, tui.Start{Table: string(call.Request.Table()), Tournament: string(call.Request.Tournament()), Refused: reply.Error})
	case !reply.OK:
		return reply.Error
	case reply.Tournament != nil && s.hasScreen():
		return s.showScreen(ctx, tui.Start{Tournament: string(reply.Tournament.Code)})
	case call.Command.Stays && (s.hasScreen() || call.Command.Name != "new"):
		return s.stay(ctx, call, reply)
	}
	call.Print(s, s.visit, reply)
	return nil
}

func (s session) printJSON(ctx context.Context, call command.Call) error {
	reply := call.Do(ctx, s.visit)
	if err := command.NewEncoder(s).Encode(reply); err != nil || reply.OK {
		return err
	}
	return reply.Error
}

// stay keeps the player at the screens, or in line mode, from where a first command has led.
func (s session) stay(ctx context.Context, call command.Call, reply command.Reply) error {
	if !s.hasScreen() {
		return linemode.Run(ctx, s.visit, s.typed(), s, call, reply)
	}
	start := tui.Start{Follow: reply.Following}
	if reply.Table != nil {
		start.Table = string(reply.Table.Code)
	}
	return s.showScreen(ctx, start)
}

func (s session) showScreen(ctx context.Context, start tui.Start) error {
	pty, _, _ := s.Pty()
	size := tui.Size{Width: pty.Window.Width, Height: pty.Window.Height}
	terminal := tui.Terminal{In: s, Out: s, Env: screenEnv(pty.Term, s.Environ()), Size: size, Resizes: s.resizes}
	if err := tui.Run(ctx, (*lobby.Visit)(s.visit), terminal, start); err != nil {
		return afterScreen{err}
	}
	return nil
}

// afterScreen is an error that ended the screens. It is told on stdout, since on stderr it could overtake their last bytes and vanish with them.
type afterScreen struct{ error }

func (e afterScreen) Unwrap() error { return e.error }

func (s session) hasScreen() bool {
	pty, _, hasTerminal := s.Pty()
	return hasTerminal && pty.Term != "dumb"
}

// typed is the input as whole lines. A client with a terminal sends bare keys, and leaves the echo to us.
func (s session) typed() io.Reader {
	if _, _, hasTerminal := s.Pty(); !hasTerminal {
		return s
	}
	return newCooker(s)
}
