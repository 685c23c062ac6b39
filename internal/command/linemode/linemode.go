// Package linemode plays the arcade as plain lines of text, for screen readers, pipes and dumb terminals.
package linemode

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"time"

	"arcade/internal/code"
	"arcade/internal/command"
	"arcade/internal/game"
	"arcade/internal/lobby"
)

// session is one visit in line mode. Only Run's goroutine touches it.
type session struct {
	visit *lobby.Visit
	out   *bufio.Writer

	at        *place    // the table that the player is at, or nil in the lobby
	seeking   game.Game // or nil
	offerBot  <-chan time.Time
	lobbyChat time.Time            // of the last line told
	outlooks  map[code.Code]string // what was last told of each tournament
}

// Run reads typed lines and tells what happens, until the player quits or the input ends.
// If a first command is given, it has been done, and Run goes on from its reply.
func Run(ctx context.Context, v *lobby.Visit, in io.Reader, out io.Writer, first command.Call, reply command.Reply) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &session{visit: v, out: bufio.NewWriter(out), outlooks: map[code.Code]string{}}
	s.sayf("Arcade, in line mode. For the full screens, connect with ssh -t. Type help for the commands, or quit.")
	if first.Command.Stays {
		s.follow(first, reply)
	} else {
		s.enterLobby(ctx)
	}
	typed, news := command.ReadLines(ctx, in), listen(ctx, v)
	for s.out.Flush() == nil {
		select {
		case input, ok := <-typed:
			if !ok || !s.obey(ctx, input) {
				return s.out.Flush()
			}
		case next := <-news:
			s.tell(ctx, next)
		case <-s.offerBot:
			s.sayf("Nobody has come yet. Keep waiting, or type bot to play one: bot easy, bot medium or bot hard.")
		case <-s.claimable():
			s.tellClaimable()
		case <-v.Context().Done():
			return context.Cause(v.Context())
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return s.out.Flush()
}

func listen(ctx context.Context, v *lobby.Visit) <-chan lobby.News {
	heard := make(chan lobby.News)
	go func() {
		for {
			news, err := v.Next(ctx)
			if err != nil {
				return
			}
			select {
			case heard <- news:
			case <-ctx.Done():
				return
			}
		}
	}()
	return heard
}

func (s *session) sayf(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }
