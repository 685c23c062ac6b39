// Package input turns what a terminal sends into events.
//
// It stands in for Bubble Tea's own reader, which keeps a paste or an escape sequence of any length,
// has no recover, outlives its program while input is pending, and holds a large key table for each player.
// That reader also takes esc and the next key for one key with alt, and the rest of a delayed sequence for typing.
package input

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"arcade/internal/escape"
)

// Stream sends the events of each read together, until the input ends or a read returns after the context has ended.
// It reads nothing while send blocks, which slows down a client that floods. It fails only if the decoder panics.
func Stream(ctx context.Context, in io.Reader, send func([]uv.Event)) error {
	s := newStream(send)
	defer s.timer.Stop()
	buffer := make([]byte, escape.MaxLength)
	for {
		n, err := in.Read(buffer)
		if ctx.Err() != nil {
			return nil
		}
		_, panicErr := s.feed(buffer[:n], err != nil)
		if panicErr != nil || err != nil {
			return panicErr
		}
	}
}

// Filter is for a terminal that Bubble Tea reads itself. It takes out what the player does and sends that as events,
// and lets through only the terminal's replies to Bubble Tea's own questions.
type Filter struct {
	in     io.Reader
	stream *stream
}

// NewFilter returns a filter. It needs no closing.
func NewFilter(in io.Reader, send func([]uv.Event)) *Filter {
	return &Filter{in: in, stream: newStream(send)}
}

// Read reads from the terminal just once, so that its caller can wait for input in a way that can be cancelled.
// It therefore often returns no bytes.
func (f *Filter) Read(p []byte) (int, error) {
	// Half of the buffer is kept for the start of a reply that came with an earlier read.
	n, err := f.in.Read(p[:(len(p)+1)/2])
	replies, panicErr := f.stream.feed(p[:n], err != nil)
	if panicErr != nil {
		return 0, panicErr
	}
	return copy(p, replies), err
}

// stream feeds a decoder. A timer ends a sequence or a paste that has stalled, so that no second goroutine is needed.
type stream struct {
	timer *time.Timer
	send  func([]uv.Event)

	mu       sync.Mutex
	decoder  decoder
	deadline time.Time // when whatever is pending will have stalled
	panicErr error
}

func newStream(send func([]uv.Event)) *stream {
	s := &stream{send: send}
	s.timer = time.AfterFunc(time.Hour, s.finishStalled)
	s.timer.Stop()
	return s
}

// feed decodes some input. It returns the sequences that were not events, and the error from any panic so far.
func (s *stream) feed(input []byte, last bool) (replies []byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.decode(input, last)
	wait := s.decoder.patience()
	s.deadline = time.Now().Add(wait)
	if wait > 0 {
		s.timer.Reset(wait)
	}
	replies, s.decoder.replies = s.decoder.replies, nil
	return replies, s.panicErr
}

func (s *stream) finishStalled() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !time.Now().Before(s.deadline) { // Otherwise more input has come since the timer was set.
		s.decode(nil, true)
	}
}

func (s *stream) decode(input []byte, final bool) {
	defer func() {
		if value := recover(); value != nil {
			s.panicErr = fmt.Errorf("decoding input: %v", value)
		}
	}()
	events := s.decoder.decode(input, final)
	if len(events) > 0 {
		s.send(events)
	}
}
