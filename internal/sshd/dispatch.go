package sshd

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"arcade/internal/command"
	"arcade/internal/command/linemode"
	"arcade/internal/command/text"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/tui"
)

// run hands the session to JSON lines, a command, the screens or line mode.
func (s session) run(ctx context.Context) error {
	line := strings.TrimSpace(s.RawCommand())
	if strings.EqualFold(line, "api") {
		s.explainName()
		defer text.RejoinCommands(ctx, s.Stderr(), s.visit)
		return command.ServeJSONLines(ctx, s.visit, s.lineInput(), s)
	}
	if rest, wantsJSON := command.CutJSONFlag(line); wantsJSON {
		s.explainName()
		return s.printJSON(ctx, rest)
	}
	defer text.RejoinCommands(ctx, s, s.visit)
	if !s.hasScreen() {
		s.explainName()
	}
	start, err := s.runCommand(ctx, line)
	if start != nil {
		return s.showScreen(ctx, start)
	}
	if s.hasScreen() {
		s.explainName() // Only now is it known that no screen will say so.
	}
	return err
}

// explainName tells a new player why they are not named after their SSH user, if they are not. It writes to stderr,
// because a program may be reading stdout.
func (s session) explainName() {
	if taken := s.visit.Me.TakenName(); taken != "" {
		fmt.Fprintln(s.Stderr(), wording.NameTaken(taken, s.visit.Me.Player().Name),
			`Use the command "name NEW" to change it, or "link" if the other account is yours.`)
	}
}

// runCommand carries out a command, if there is one, and returns the screen that it leads to, if any.
// It doesn't show that screen itself, since its large stack frame would then be held for as long as the player stays.
func (s session) runCommand(ctx context.Context, line string) (*tui.Start, error) {
	if line == "" {
		return s.startInteractive(ctx, command.Call{}, command.Reply{})
	}
	if command.WantsFile(line) && s.hasScreen() {
		return &tui.Start{Import: true}, nil
	} else if command.WantsFile(line) {
		return nil, command.ImportFile(ctx, s.visit, s.lineInput(), s.printImported)
	}
	if strings.EqualFold(line, "admin") && s.hasScreen() && s.visit.Admin.IsAdmin() {
		return &tui.Start{Admin: true}, nil
	}
	call := command.ParseText(s.visit, line)
	if start := s.screenFor(call); start != nil {
		return start, nil
	}
	reply := s.doAndWait(ctx, call)
	switch {
	case reply.Error != nil && reply.Error.Code == refusal.TableFull && s.hasScreen():
		// A player who comes too late for a seat watches instead.
		return &tui.Start{Table: string(call.Table()), Tournament: string(call.Tournament()), Refused: reply.Error}, nil
	case reply.Error != nil:
		return nil, reply.Error
	case reply.Tournament() != nil && s.hasScreen():
		return &tui.Start{Tournament: string(reply.Tournament().Code)}, nil
	case call.Command.Interactive && (s.hasScreen() || !call.Command.MakesTable()):
		return s.startInteractive(ctx, call, reply)
	}
	reply.Print(s, s.visit)
	return nil, nil
}

// doAndWait runs a call, and waits for any work that it starts, with the progress on stderr.
func (s session) doAndWait(ctx context.Context, call command.Call) command.Reply {
	reply := call.Do(ctx, s.visit)
	return reply.Await(ctx, s.visit, func(progress string) { fmt.Fprintln(s.Stderr(), progress) })
}

// screenFor returns the screen that carries out a call by itself, if there is one. It returns nil for a wrong game or
// option, which is better refused on the command line.
func (s session) screenFor(call command.Call) *tui.Start {
	if call.Err != nil || !s.hasScreen() {
		return nil
	}
	name := call.Command.Name
	if name == command.TVName {
		return &tui.Start{TV: true, Tournament: string(call.Tournament())}
	}
	if name == "daily" && call.Game() == "" {
		return &tui.Start{Today: true}
	}
	g, err := s.visit.Catalog.Game(call.Game())
	isGame := func(other game.Game) bool { return other.Info().ID == g.Info().ID }
	switch {
	case err != nil:
	case name == "seek":
		return seekScreen(g, call)
	case name == "daily" && slices.ContainsFunc(s.visit.Dailies.Games(), isGame):
		return &tui.Start{Today: true, Puzzle: g.Info().ID}
	case name == "puzzle" && s.visit.Puzzles.Has(g.Info().ID):
		return &tui.Start{Puzzle: g.Info().ID}
	}
	return nil
}

func seekScreen(g game.Game, call command.Call) *tui.Start {
	control, err := table.QuickClock(g.Info(), call.Options())
	if err != nil {
		return nil
	}
	start := &tui.Start{Seek: g.Info().ID}
	if len(call.Options()) > 0 {
		start.Clock = control.String()
	}
	return start
}

// printImported writes the code of a game that came in, or on stderr why it did not.
func (s session) printImported(reply command.Reply) error {
	if reply.Error != nil {
		_, err := fmt.Fprintln(s.Stderr(), reply.Error.Message)
		return err
	}
	reply.Print(s, s.visit)
	return nil
}

// importAsJSON writes a reply for each game of the input, or one that refuses it all.
func (s session) importAsJSON(ctx context.Context) error {
	replied := false
	err := command.ImportFile(ctx, s.visit, s.lineInput(), func(reply command.Reply) error {
		replied = true
		return reply.WriteJSON(s)
	})
	if err != nil && !replied {
		_ = command.Reply{Error: refusal.From(err)}.WriteJSON(s) // The session ends with the refusal either way.
	}
	return err
}

func (s session) printJSON(ctx context.Context, line string) error {
	if command.WantsFile(line) {
		return s.importAsJSON(ctx)
	}
	reply := s.doAndWait(ctx, command.ParseText(s.visit, line))
	if err := reply.WriteJSON(s); err != nil || reply.Error == nil {
		return err
	}
	return reply.Error
}

// startInteractive returns the screen to which a first command has led. For a client that can't show screens, it runs
// line mode to its end instead, and returns nil.
func (s session) startInteractive(ctx context.Context, call command.Call, reply command.Reply) (*tui.Start, error) {
	if !s.hasScreen() {
		return nil, linemode.Run(ctx, s.visit, s.lineInput(), s, call, reply)
	}
	start := &tui.Start{Follow: reply.Following()}
	if reply.Table() != nil {
		start.Table = string(reply.Table().Code)
	}
	return start, nil
}

func (s session) showScreen(ctx context.Context, start *tui.Start) error {
	program := s.newProgram(start)
	s.channel.window.onResize(program.Resize)
	if sendsPings(s.Context().ClientVersion()) {
		s.channel.conn.output.screens.Add(1)
		defer s.channel.conn.output.screens.Add(-1)
	}
	if err := program.Run(ctx); err != nil {
		return screenError{err}
	}
	return nil
}

// newProgram makes the screens' program. It writes to the raw channel, because the library's session would copy each
// write to rewrite its newlines.
func (s session) newProgram(start *tui.Start) *tui.Program {
	pty, _, _ := s.Pty()
	terminal := tui.Terminal{
		In:   s,
		Out:  s.channel.raw,
		Env:  screenEnv(pty.Term, s.Environ()),
		Size: tui.Size{Width: pty.Window.Width, Height: pty.Window.Height},
	}
	return s.screens.NewProgram(s.visit, terminal, *start)
}

// screenError is an error that ended the screens. It is printed on stdout, because on stderr it could overtake their
// last bytes and be erased with the alternate screen.
type screenError struct{ error }

func (e screenError) Unwrap() error { return e.error }

func (s session) hasScreen() bool {
	pty, _, hasTerminal := s.Pty()
	return hasTerminal && pty.Term != "dumb"
}

// lineInput returns the input as whole lines. A client with a terminal sends single keys, and leaves the echo to us
// unless its terminal has ECHO off, as one that shows typing by itself does.
func (s session) lineInput() io.Reader {
	pty, _, hasTerminal := s.Pty()
	if !hasTerminal {
		return s
	}
	if echo, sent := pty.Modes[gossh.ECHO]; sent && echo == 0 {
		return newLineEditor(s, io.Discard)
	}
	return newLineEditor(s, s)
}
