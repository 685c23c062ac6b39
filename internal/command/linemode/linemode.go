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
	"arcade/internal/notify"
	"arcade/internal/tournament"
	"arcade/lobby"
)

// session is one visit in line mode. Only Run's goroutine touches it.
type session struct {
	visit *lobby.Visit
	out   *bufio.Writer

	seeker   seeker
	reviews  reviewReader
	importer importer

	current        *currentTable  // nil in the lobby
	puzzle         *currentPuzzle // nil unless the player is at one
	lobbyChatUntil time.Time      // the time of the last line of the lobby's chat that was printed
	// outlooks holds how each tournament last stood for the player, so that only changes are printed.
	outlooks map[code.Code]tournament.Outlook
}

// Run reads typed lines and prints what happens, until the player quits or the input ends.
// If the session began with an interactive command, first and reply are that call and its reply. Otherwise they are
// zero, and the player starts in the lobby.
func Run(
	ctx context.Context, v *lobby.Visit, in io.Reader, out io.Writer, first command.Call, reply command.Reply,
) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &session{visit: v, out: bufio.NewWriter(out), outlooks: map[code.Code]tournament.Outlook{}}
	s.seeker, s.reviews, s.importer = seeker{session: s}, reviewReader{session: s}, importer{session: s}
	if v.Me.Arrival.InBrowser {
		s.printf("%s, in line mode. Type help for the commands, or quit.", v.Arcade.Name)
	} else {
		s.printf("%s, in line mode. For the full screens, connect with ssh -t. Type help for the commands, or quit.",
			v.Arcade.Name)
	}
	if v.Arcade.MOTD != "" {
		s.printf("%s", v.Arcade.MOTD)
	}
	v.Tournaments.RecallAdded()
	if first.Command.Interactive {
		s.continueFrom(first, reply)
	} else {
		s.enterLobby(ctx)
	}
	typed := command.ReadLines(ctx, in)
	news := receiveNews(ctx, v)
	for {
		if err := s.out.Flush(); err != nil {
			return err
		}
		select {
		case input, ok := <-typed:
			if !ok {
				s.importer.finish(ctx)
				s.reviews.finish()
				return s.out.Flush()
			}
			carryOn := s.handleLine(ctx, input)
			if !carryOn {
				return s.out.Flush()
			}
		case next := <-news:
			s.handleNews(ctx, next)
		case update := <-s.reviews.updates():
			s.reviews.printUpdate(update)
		case <-s.seeker.offerBot:
			s.printf("Nobody has come yet. Keep waiting, or type bot to play one: from bot 1, which is easy, to bot 6.")
		case <-s.claimTimer():
			s.printClaimable()
		case <-s.shortOfTimeTimer():
			s.warnShortOfTime()
		case <-v.Me.Context().Done():
			return context.Cause(v.Me.Context())
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// receiveNews delivers the visit's news on a channel, so that Run can wait for it together with typed lines.
func receiveNews(ctx context.Context, v *lobby.Visit) <-chan notify.News {
	received := make(chan notify.News)
	go func() {
		for {
			news, err := v.News.Next(ctx)
			if err != nil {
				return
			}
			select {
			case received <- news:
			case <-ctx.Done():
				return
			}
		}
	}()
	return received
}

// printf prints one line.
func (s *session) printf(format string, args ...any) { fmt.Fprintf(s.out, format+"\n", args...) }
