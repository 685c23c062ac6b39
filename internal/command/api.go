package command

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"arcade/internal/lobby"
)

// ServeAPI answers JSON lines in order, with events between them, until the input has ended and all of it is answered.
// If the arcade ends the visit first, it says so in an event and returns the cause.
// A client that stops reading blocks only this.
func ServeAPI(ctx context.Context, v *lobby.Visit, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	var telling sync.WaitGroup
	defer telling.Wait()
	defer stop(nil)

	lines := &lineWriter{encoder: NewEncoder(out)}
	telling.Go(func() { tellEvents(ctx, v, lines, stop) })
	requests := ReadLines(ctx, in)
	for {
		select {
		case input, ok := <-requests:
			if !ok {
				return nil
			}
			call := Call{Err: input.Err}
			if input.Err == nil {
				call = parseJSON(input.Line)
			}
			if err := lines.write(call.Do(ctx, v)); err != nil {
				return err
			}
		case <-v.Context().Done():
			cause := context.Cause(v.Context())
			_ = lines.write(Event{Event: ClosingEvent, Message: cause.Error()}) // the connection is ending either way
			return cause
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// tellEvents ends the session, and no more than that, if a game panics at being shown.
func tellEvents(ctx context.Context, v *lobby.Visit, lines *lineWriter, stop context.CancelCauseFunc) {
	defer func() {
		if fault := recover(); fault != nil {
			stop(fmt.Errorf("panic: %v\n%s", fault, debug.Stack()))
		}
	}()
	for {
		news, err := v.Next(ctx)
		if err != nil {
			return
		}
		for _, event := range Events(ctx, v, news) {
			if lines.write(event) != nil {
				return
			}
		}
	}
}

// NewEncoder writes replies and events, one a line.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// lineWriter lets replies and events share an output.
type lineWriter struct {
	mu      sync.Mutex
	encoder *json.Encoder
}

func (w *lineWriter) write(replyOrEvent any) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.encoder.Encode(replyOrEvent)
}
