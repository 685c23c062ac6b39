package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"charm.land/ssh"

	"arcade/internal/lobby"
	"arcade/internal/refusal"
	"arcade/tui"
)

// Exit statuses.
const (
	done     = 0
	refused  = 1
	badUsage = 2
)

// session is one command, or one stay at the screens.
type session struct {
	ssh.Session
	channel *channel
	screens *tui.Host
	visit   *lobby.Visit
}

func (s *Server) serveSession(client ssh.Session) {
	ch := client.Context().(*channel)
	visit, err := s.Lobby.Enter(ch.open, ch.conn.arrival(client.User(), client.PublicKey()))
	if err == nil {
		err = session{Session: client, channel: ch, screens: s.screens, visit: visit}.attend()
	} else if refusal.Is(err, refusal.Forbidden) {
		time.AfterFunc(farewellLimit, ch.conn.hangUp)
	}
	if refusal.IsFault(err) && ch.open.Err() == nil && !errors.Is(err, io.EOF) {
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
func (s session) attend() (err error) {
	defer s.visit.Close()
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
	}()
	context.AfterFunc(s.visit.Context(), func() {
		if refusal.Is(context.Cause(s.visit.Context()), refusal.Forbidden) {
			time.AfterFunc(farewellLimit, s.channel.conn.hangUp)
		}
	})
	return s.run(s.channel.open)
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
