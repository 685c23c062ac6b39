package httpd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"arcade/internal/command"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds a client that has gone.
	heartbeat  = 10 * time.Second
	maxStreams = 100 // of one caller
)

// A feed sets a visit up for a stream. It returns the first events, and what turns news into the rest.
type feed func(*http.Request, *lobby.Visit) ([]command.Event, func(lobby.News) []command.Event, error)

func (s *Server) streaming(open feed) handler {
	return func(w http.ResponseWriter, r *http.Request, c *caller) {
		defer c.streams.Add(-1)
		err := c.visit.Allow()
		if c.streams.Add(1) > maxStreams {
			err = refusal.New(refusal.RateLimited, "A token can have %d streams. Use %s for all of your tables at once.", maxStreams, eventsPath)
		}
		if err != nil {
			refuse(w, err)
			return
		}
		visit, err := s.lobby.Enter(r.Context(), c.arrival)
		if err != nil {
			refuse(w, err)
			return
		}
		defer visit.Close()
		first, translate, err := open(r, visit)
		if err != nil {
			refuse(w, err)
			return
		}
		setContent(w, "text/event-stream")
		w.Header().Set("X-Accel-Buffering", "no") // or nginx holds events back
		relay(r.Context(), w, visit, first, translate)
	}
}

func relay(ctx context.Context, w http.ResponseWriter, v *lobby.Visit, events []command.Event, translate func(lobby.News) []command.Event) {
	for send(w, events) == nil {
		quiet, cancel := context.WithTimeout(ctx, heartbeat)
		news, err := v.Next(quiet)
		cancel()
		switch {
		case err == nil:
			events = translate(news)
		case errors.Is(err, context.DeadlineExceeded):
			events = nil
		default:
			_ = send(w, []command.Event{{Event: command.ClosingEvent, Message: refusal.From(err).Message}}) // the stream is ending either way
			return
		}
	}
}

// send writes some events, or with none a heartbeat.
func send(w http.ResponseWriter, events []command.Event) error {
	var text bytes.Buffer
	for _, event := range events {
		fmt.Fprintf(&text, "event: %s\ndata: ", event.Event)
		if err := command.NewEncoder(&text).Encode(event); err != nil {
			return err
		}
		text.WriteByte('\n')
	}
	if len(events) == 0 {
		text.WriteString(": heartbeat\n\n")
	}
	stream := http.NewResponseController(w)
	if err := stream.SetWriteDeadline(time.Now().Add(writeLimit)); err != nil {
		return err
	}
	if _, err := text.WriteTo(w); err != nil {
		return err
	}
	return stream.Flush()
}
