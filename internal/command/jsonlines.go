package command

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/lobby"
)

// ServeJSONLines replies to requests in order, with events between the replies, until the input has ended and every
// request has its reply. If the arcade ends the visit first, it says so in an event and returns the cause.
// A client that stops reading blocks only its own session, and one that sends too fast is read more slowly.
func ServeJSONLines(ctx context.Context, v *lobby.Visit, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancelCause(ctx)
	var eventSender sync.WaitGroup
	defer eventSender.Wait()
	defer stop(nil)

	out = &lockedWriter{w: out}
	eventSender.Go(func() { sendEvents(ctx, v, out, stop) })
	requests := ReadLines(ctx, in)
	for {
		select {
		case line, ok := <-requests:
			if !ok {
				return nil
			}
			call := Call{Err: line.Err}
			if line.Err == nil {
				call = parseJSON(line.Text)
			}
			call.waits = true
			reply := call.Do(ctx, v)
			if err := reply.WriteJSON(out); err != nil {
				return err
			}
			if err := reply.writeEvents(ctx, out, v); err != nil {
				return err
			}
		case <-v.Me.Context().Done():
			cause := context.Cause(v.Me.Context())
			closing := wire.Event{Event: wire.ClosingEvent, Message: cause.Error()}
			_ = wire.NewEncoder(out).Encode(closing) // The connection is ending either way.
			return cause
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// sendEvents writes the visit's events until the context ends. If a game's view panics, it stops only this session.
func sendEvents(ctx context.Context, v *lobby.Visit, out io.Writer, stop context.CancelCauseFunc) {
	defer func() {
		if panicked := recover(); panicked != nil {
			stop(fmt.Errorf("panic: %v\n%s", panicked, debug.Stack()))
		}
	}()
	for {
		news, err := v.News.Next(ctx)
		if err != nil {
			return
		}
		if err := writeEvents(out, wire.Events(ctx, v, news)); err != nil {
			return
		}
	}
}

func writeEvents(out io.Writer, events []wire.Event) error {
	for _, event := range events {
		if err := wire.NewEncoder(out).Encode(event); err != nil {
			return err
		}
	}
	return nil
}

// lockedWriter lets replies and events share an output. Each is a single write, so their lines never interleave.
type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}

// Line is a line from a client, without its ending, or the refusal of one that was too long.
type Line struct {
	Text []byte
	Err  error
}

// ReadLines delivers each line that isn't blank, and closes the channel at the end of the input.
// It reads one line ahead, and stops when the context has ended and the reader has returned.
func ReadLines(ctx context.Context, r io.Reader) <-chan Line {
	lines := make(chan Line)
	go func() {
		defer close(lines)
		buffered := bufio.NewReader(r)
		for {
			line, err := readLine(buffered)
			if len(line.Text) > 0 || line.Err != nil {
				select {
				case lines <- line:
				case <-ctx.Done():
					return
				}
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}

// readLine reads one line. It discards one that is too long as it arrives, so that a client can't fill the memory.
func readLine(r *bufio.Reader) (Line, error) {
	const byteOrderMark = "\ufeff" // PowerShell starts a pipe with one.
	var line Line
	for {
		part, err := r.ReadSlice('\n')
		if refusal.Is(err, refusal.BadRequest) { // The transport has refused this line, but not the input.
			return Line{Err: err}, nil
		}
		if line.Err == nil {
			line.Text = append(line.Text, part...)
		}
		if len(bytes.TrimRight(line.Text, "\r\n")) > MaxRequest || len(line.Text) > 2*MaxRequest {
			line = Line{Err: badRequest("That line is too long. The limit is %d bytes.", MaxRequest)}
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			line.Text = bytes.TrimSpace(bytes.TrimPrefix(line.Text, []byte(byteOrderMark)))
			return line, err
		}
	}
}
