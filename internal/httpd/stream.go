package httpd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"arcade/internal/command/wire"
	"arcade/internal/httpserver"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/lobby"
)

const (
	// heartbeatInterval is how often a quiet stream gets a comment. That keeps proxies from closing it, and shows
	// whether the client has gone.
	heartbeatInterval = 10 * time.Second
	maxStreams        = 100 // for each session
)

// feed is what one stream sends.
type feed struct {
	initial   batch                   // the state of things when the stream opens
	translate func(notify.News) batch // turns the visit's news into the later events
}

// batch is the events that are written together. One with none is a heartbeat.
type batch struct {
	events []wire.Event
	id     string // from which a later stream can resume, if the feed allows that
	onSent func() // may be nil
}

// streaming serves Server-Sent Events. It makes a visit for the stream, and open subscribes that visit to a feed.
func (s *Server) streaming(open func(*http.Request, *lobby.Visit) (feed, error)) handler {
	return func(w http.ResponseWriter, r *http.Request, client *session) {
		streams := client.streams.Add(1)
		defer client.streams.Add(-1)
		err := client.visit.Requests.Allow()
		if streams > maxStreams {
			err = refusal.New(refusal.RateLimited,
				"A token can have %d streams. Use %s for all of your tables at once.", maxStreams, eventsPath)
		}
		if err != nil {
			adviseWait(w, client.visit, err)
			refuse(w, err)
			return
		}
		visit, err := s.lobby.Admit(r.Context(), client.arrival)
		if err != nil {
			refuse(w, err)
			return
		}
		defer visit.Close()
		opened, err := open(r, visit)
		if err != nil {
			refuse(w, err)
			return
		}
		setContent(w, "text/event-stream")
		w.Header().Set("X-Accel-Buffering", "no") // Without this, nginx holds events back.
		sendFeed(r.Context(), w, visit, opened)
	}
}

// sendFeed writes a feed's events until the client goes or the visit ends.
func sendFeed(ctx context.Context, w http.ResponseWriter, v *lobby.Visit, f feed) {
	next := f.initial
	for {
		if ctx.Err() != nil { // A write to a client that has gone can still succeed, and must not count as sent.
			return
		}
		if err := send(w, next); err != nil {
			return
		}
		if next.onSent != nil {
			next.onSent()
		}
		untilHeartbeat, cancel := context.WithTimeout(ctx, heartbeatInterval)
		news, err := v.News.Next(untilHeartbeat)
		cancel()
		switch {
		case err == nil:
			next = f.translate(news)
		case errors.Is(err, context.DeadlineExceeded):
			next = f.translate(notify.News{})
		default:
			closing := wire.Event{Event: wire.ClosingEvent, Message: refusal.From(err).Message}
			_ = send(w, batch{events: []wire.Event{closing}}) // The stream is ending either way.
			return
		}
	}
}

// send writes a batch. The id follows its last event, so a client that gets only part of it resumes from before it.
func send(w http.ResponseWriter, b batch) error {
	var text bytes.Buffer
	for i, event := range b.events {
		if i > 0 {
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "event: %s\ndata: ", event.Event)
		if err := wire.NewEncoder(&text).Encode(event); err != nil {
			return err
		}
	}
	if len(b.events) == 0 {
		text.WriteString(": heartbeat\n")
	}
	if b.id != "" {
		fmt.Fprintf(&text, "id: %s\n", b.id)
	}
	text.WriteByte('\n')
	stream := http.NewResponseController(w)
	if err := stream.SetWriteDeadline(time.Now().Add(httpserver.WriteTimeout)); err != nil {
		return err
	}
	if _, err := text.WriteTo(w); err != nil {
		return err
	}
	return stream.Flush()
}
