package httpd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"arcade/internal/command/wire"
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
	initial   []wire.Event                   // the state of things when the stream opens
	translate func(notify.News) []wire.Event // turns the visit's news into the later events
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
	events := f.initial
	for {
		if err := send(w, events); err != nil {
			return
		}
		untilHeartbeat, cancel := context.WithTimeout(ctx, heartbeatInterval)
		news, err := v.News.Next(untilHeartbeat)
		cancel()
		switch {
		case err == nil:
			events = f.translate(news)
		case errors.Is(err, context.DeadlineExceeded):
			events = nil
		default:
			closing := wire.Event{Event: wire.ClosingEvent, Message: refusal.From(err).Message}
			_ = send(w, []wire.Event{closing}) // The stream is ending either way.
			return
		}
	}
}

// send writes some events, or a heartbeat if there are none.
func send(w http.ResponseWriter, events []wire.Event) error {
	var text bytes.Buffer
	for _, event := range events {
		fmt.Fprintf(&text, "event: %s\ndata: ", event.Event)
		if err := wire.NewEncoder(&text).Encode(event); err != nil {
			return err
		}
		text.WriteByte('\n')
	}
	if len(events) == 0 {
		text.WriteString(": heartbeat\n\n")
	}
	stream := http.NewResponseController(w)
	if err := stream.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	if _, err := text.WriteTo(w); err != nil {
		return err
	}
	return stream.Flush()
}
