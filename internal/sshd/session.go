package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime/debug"
	"strings"
	"time"

	"charm.land/ssh"

	"arcade/internal/command"
	"arcade/internal/command/linemode"
	"arcade/internal/refusal"
	"arcade/lobby"
	"arcade/tui"
)

// Exit statuses.
const (
	done     = 0
	refused  = 1
	badUsage = 2
)

var jsonFlag = regexp.MustCompile(`(?:^|\s)--json(?:\s|$)`)

// session is one command, or one stay at the screens.
type session struct {
	ssh.Session
	resizes <-chan tui.Size
	visit   *lobby.Visit
}

func (s *Server) serveSession(client ssh.Session) {
	ch := client.Context().(*channel)
	visit, err := s.Lobby.Enter(ch.open, ch.conn.arrival(client.User(), client.PublicKey()))
	if err == nil {
		err = session{Session: client, resizes: ch.resizes, visit: visit}.attend(ch)
	} else if refusal.Is(err, refusal.Forbidden) {
		time.AfterFunc(farewellLimit, ch.conn.hangUp)
	}
	if _, isRefusal := errors.AsType[*refusal.Error](err); err != nil && !isRefusal && ch.open.Err() == nil && !errors.Is(err, io.EOF) {
		s.Log.Error("a session failed", "error", err)
	}
	if _, hadScreen := errors.AsType[afterScreen](err); hadScreen {
		fmt.Fprintln(client, refusal.From(err).Message)
	} else if err != nil {
		fmt.Fprintln(client.Stderr(), refusal.From(err).Message)
	}
	_ = client.Exit(exitStatus(err)) // fails only if the client has gone
}

// attend runs the session, and closes its visit whatever happens.
// One who is turned out is cut off a moment later, since they may not be reading, or may mean to keep the connection.
func (s session) attend(ch *channel) (err error) {
	defer s.visit.Close()
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	context.AfterFunc(s.visit.Context(), func() {
		if refusal.Is(context.Cause(s.visit.Context()), refusal.Forbidden) {
			time.AfterFunc(farewellLimit, ch.conn.hangUp)
		}
	})
	return s.run(ch.open)
}

func exitStatus(err error) int {
	switch {
	case err == nil:
		return done
	case refusal.Is(err, refusal.BadRequest), refusal.Is(err, refusal.UnknownGame), refusal.Is(err, refusal.BadOption):
		return badUsage
	}
	return refused
}

func (s session) run(ctx context.Context) error {
	line := strings.TrimSpace(s.RawCommand())
	if strings.EqualFold(line, "api") {
		defer command.PrintWaysBack(ctx, s.Stderr(), s.visit)
		return command.ServeAPI(ctx, s.visit, s.typed(), s)
	}
	if jsonFlag.MatchString(line) {
		return s.printJSON(ctx, command.ParseText(jsonFlag.ReplaceAllString(line, " "), s.isGame))
	}
	defer command.PrintWaysBack(ctx, s, s.visit)
	if line == "" {
		return s.stay(ctx, command.Call{}, command.Reply{})
	}
	call := command.ParseText(line, s.isGame)
	if call.Err == nil && call.Command.Name == "seek" && s.hasScreen() && s.isGame(call.Request.Game()) {
		g, _ := s.visit.Game(call.Request.Game())
		return s.showScreen(ctx, tui.Start{Seek: g.Info().ID})
	}
	reply := call.Do(ctx, s.visit)
	switch {
	case !reply.OK && reply.Error.Code == refusal.TableFull && s.hasScreen(): // one who comes too late looks on
		return s.showScreen(ctx, tui.Start{Table: call.Request.Table(), Tournament: call.Request.Tournament(), Refused: reply.Error})
	case !reply.OK:
		return reply.Error
	case reply.Tournament != nil && s.hasScreen():
		return s.showScreen(ctx, tui.Start{Tournament: reply.Tournament.Code})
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
		start.Table = reply.Table.Code
	}
	return s.showScreen(ctx, start)
}

func (s session) showScreen(ctx context.Context, start tui.Start) error {
	pty, _, _ := s.Pty()
	size := tui.Size{Width: pty.Window.Width, Height: pty.Window.Height}
	terminal := tui.Terminal{In: s, Out: s, Env: screenEnv(pty.Term, s.Environ()), Size: size, Resizes: s.resizes}
	if err := tui.Run(ctx, s.visit, terminal, start); err != nil {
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

func (s session) isGame(id string) bool {
	_, err := s.visit.Game(id)
	return err == nil
}
