package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"charm.land/ssh"

	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/lobby"
	"arcade/tui"
)

// Exit statuses.
const (
	exitOK      = 0
	exitRefused = 1
	exitUsage   = 2
)

// session is one SSH session: a single command, JSON lines, line mode or the screens.
type session struct {
	ssh.Session
	channel *channel
	screens *tui.Host
	visit   *lobby.Visit
}

func (s *Server) serveSession(client ssh.Session) {
	ch := client.Context().(*channel)
	visit, err := s.admit(client, ch)
	if visit != nil {
		ch.conn.admitted.Store(true)
		err = session{Session: client, channel: ch, screens: s.Screens, visit: visit}.serve()
	} else if err == nil || refusal.Is(err, refusal.Forbidden) {
		time.AfterFunc(hangUpDelay, ch.conn.hangUp)
	}
	if refusal.IsFault(err) && ch.open.Err() == nil && !errors.Is(err, io.EOF) {
		s.Log.Error("a session failed", "error", err)
	}
	if _, hadScreen := errors.AsType[screenError](err); hadScreen {
		fmt.Fprintln(client, refusal.From(err).Message)
	} else if err != nil {
		fmt.Fprintln(client.Stderr(), refusal.From(err).Message)
	}
	_ = client.Exit(exitStatus(err)) // This fails only if the client has gone.
}

// admit returns no visit and no error for a stranger's key that has come only to use a link code.
func (s *Server) admit(client ssh.Session, ch *channel) (*lobby.Visit, error) {
	arrival := ch.conn.arrival(client.User(), client.PublicKey())
	if !s.Lobby.Admission.AsksToLink(ch.open, arrival) {
		return s.Lobby.Admit(ch.open, arrival)
	}
	owner, err := s.Lobby.Admission.AskLink(ch.open, arrival)
	if err == nil {
		at := s.Lobby.Address
		text.LinkAsked(client, at, wire.Link{Account: owner.Name, Fingerprint: arrival.Key.Fingerprint})
		fmt.Fprintf(client, "From then on, this machine connects with: %s\n", at.Command())
	}
	return nil, err
}

// serve runs the session, and closes its visit whatever happens.
// If the player is kicked or banned, it closes the whole connection a moment later, since their client may not be
// reading, or may try to keep the connection.
func (s session) serve() (err error) {
	defer s.visit.Close()
	defer func() {
		if panicked := recover(); panicked != nil {
			err = fmt.Errorf("panic: %v\n%s", panicked, debug.Stack())
		}
	}()
	context.AfterFunc(s.visit.Me.Context(), func() {
		if refusal.Is(context.Cause(s.visit.Me.Context()), refusal.Forbidden) {
			time.AfterFunc(hangUpDelay, s.channel.conn.hangUp)
		}
	})
	return s.run(s.channel.open)
}

func exitStatus(err error) int {
	switch {
	case err == nil:
		return exitOK
	case refusal.Is(err, refusal.BadRequest),
		refusal.Is(err, refusal.UnknownGame),
		refusal.Is(err, refusal.BadOption):
		return exitUsage
	}
	return exitRefused
}
