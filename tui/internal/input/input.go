// Package input turns what a remote terminal sends into events.
//
// It stands in for Bubble Tea's own reader, which keeps a paste or an escape sequence of any length,
// has no recover, outlives its program while input is pending, and holds a large key table for each player.
package input

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"sync"
	"time"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	// maxPaste is the most bytes kept of a paste. The rest is dropped.
	maxPaste = 8 << 10
	// maxSequence is the most bytes in an escape sequence. A longer one is dropped.
	maxSequence = 256
	// patience is how long a paste may stall before what follows counts as keys again.
	patience = 2 * time.Second
)

// Stream sends the events of each read together, until the input ends or a read returns after the context has ended.
// A client that floods waits for send. Stream fails only if the decoder panics.
func Stream(ctx context.Context, in io.Reader, send func([]uv.Event)) error {
	s := &stream{decoder: decoder{send: send}}
	s.timer = time.AfterFunc(time.Hour, s.finishStalled)
	s.timer.Stop()
	defer s.timer.Stop()
	buffer := make([]byte, maxSequence)
	for {
		n, err := in.Read(buffer)
		if ctx.Err() != nil {
			return nil
		}
		fault := s.feed(buffer[:n], err != nil)
		if fault != nil || err != nil {
			return fault
		}
	}
}

// stream feeds a decoder. A timer ends a sequence or a paste that has stalled, so that no second goroutine is needed.
type stream struct {
	timer *time.Timer

	mu       sync.Mutex
	decoder  decoder
	deadline time.Time // when whatever is pending will have stalled
	fault    error
}

// feed decodes some input, and returns the error from any panic so far.
func (s *stream) feed(input []byte, last bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.decoder.pending = append(s.decoder.pending, input...)
	s.decode(last)
	wait := uv.DefaultEscTimeout
	if s.decoder.pasting {
		wait = patience
	}
	s.deadline = time.Now().Add(wait)
	if s.decoder.pasting || len(s.decoder.pending) > 0 {
		s.timer.Reset(wait)
	}
	return s.fault
}

func (s *stream) finishStalled() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !time.Now().Before(s.deadline) { // Otherwise more input has come since the timer was set.
		s.decode(true)
	}
}

func (s *stream) decode(final bool) {
	defer func() {
		if fault := recover(); fault != nil {
			s.fault = fmt.Errorf("decoding input: %v", fault)
		}
	}()
	s.decoder.decode(final)
}

type decoder struct {
	uv.EventDecoder
	send    func([]uv.Event)
	whole   []uv.Event // yet to be sent
	pending []byte
	pasting bool
	paste   []byte
}

// decode sends the events that are whole. Once final, it waits for no more of any.
func (d *decoder) decode(final bool) {
	for progress := true; progress && (len(d.pending) > 0 || d.pasting); {
		if d.pasting {
			progress = d.takePaste(final)
		} else {
			progress = d.takeEvent(final || len(d.pending) > maxSequence)
		}
	}
	if len(d.whole) > 0 {
		d.send(d.whole)
		d.whole = nil
	}
}

func (d *decoder) takeEvent(final bool) bool {
	n, event := d.Decode(d.pending)
	if bytes.HasPrefix(d.pending, []byte{ansi.ESC, ansi.ESC}) || bytes.HasPrefix(d.pending, []byte{ansi.ESC, ansi.ETX}) {
		n, event, final = 1, uv.KeyPressEvent{Code: uv.KeyEscape}, true // two keys that a slow line has joined, not one with alt
	}
	_, unknown := event.(uv.UnknownEvent)
	mayGoOn := unknown || d.pending[0] == ansi.ESC && n <= 2 || !utf8.FullRune(d.pending)
	if mayGoOn && !final && (n == len(d.pending) || len(d.pending) < utf8.UTFMax) {
		return false
	}
	d.pending = d.pending[max(n, 1):]
	switch event.(type) {
	case uv.PasteStartEvent:
		d.pasting = true
	case uv.KeyPressEvent, uv.MouseClickEvent, uv.MouseWheelEvent, uv.BackgroundColorEvent:
		d.whole = append(d.whole, event)
	}
	return true
}

func (d *decoder) takePaste(final bool) bool {
	text, rest, ended := bytes.Cut(d.pending, []byte(ansi.BracketedPasteEnd))
	if !ended && !final { // the end's first bytes may be here
		whole := max(len(text)-len(ansi.BracketedPasteEnd), 0)
		text, rest = text[:whole], text[whole:]
	}
	d.paste, d.pending = append(d.paste, text[:min(len(text), maxPaste-len(d.paste))]...), rest
	if !ended && !final {
		return false
	}
	d.whole = append(d.whole, uv.PasteEvent{Content: string(bytes.ToValidUTF8(d.paste, nil))})
	d.pasting, d.paste = false, nil
	return true
}
