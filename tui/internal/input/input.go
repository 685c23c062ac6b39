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
	// maxPaste is the most bytes kept of a paste. The rest is dropped. It is more than the longest option, a game in
	// from, so that one which has been cut is refused.
	maxPaste = 65 << 10
	// maxSequence is the most bytes in an escape sequence. A longer one is dropped.
	maxSequence = 256
	// pasteTimeout is how long a paste may stall before what follows counts as keys again.
	pasteTimeout = 2 * time.Second
)

// Stream sends the events of each read together, until the input ends or a read returns after the context has ended.
// It reads nothing while send blocks, which slows down a client that floods. It fails only if the decoder panics.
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
		panicErr := s.feed(buffer[:n], err != nil)
		if panicErr != nil || err != nil {
			return panicErr
		}
	}
}

// stream feeds a decoder. A timer ends a sequence or a paste that has stalled, so that no second goroutine is needed.
type stream struct {
	timer *time.Timer

	mu       sync.Mutex
	decoder  decoder
	deadline time.Time // when whatever is pending will have stalled
	panicErr error
}

// feed decodes some input, and returns the error from any panic so far.
func (s *stream) feed(input []byte, last bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.decoder.pending = append(s.decoder.pending, input...)
	s.decode(last)
	wait := uv.DefaultEscTimeout
	if s.decoder.pasting {
		wait = pasteTimeout
	}
	s.deadline = time.Now().Add(wait)
	if s.decoder.pasting || len(s.decoder.pending) > 0 {
		s.timer.Reset(wait)
	}
	return s.panicErr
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
		if value := recover(); value != nil {
			s.panicErr = fmt.Errorf("decoding input: %v", value)
		}
	}()
	s.decoder.decode(final)
}

type decoder struct {
	uv.EventDecoder
	send    func([]uv.Event)
	events  []uv.Event // decoded, but not yet sent
	pending []byte
	pasting bool
	paste   []byte
}

// decode sends the complete events in the pending input. If final is true, no more input is expected soon, so an
// incomplete sequence or paste is taken as it stands.
func (d *decoder) decode(final bool) {
	for progress := true; progress && (len(d.pending) > 0 || d.pasting); {
		if d.pasting {
			progress = d.takePaste(final)
		} else {
			progress = d.takeEvent(final || len(d.pending) > maxSequence)
		}
	}
	if len(d.events) > 0 {
		d.send(d.events)
		d.events = nil
	}
}

// takeEvent decodes one event. It reports false, and takes nothing, if the rest of the event may be yet to come.
func (d *decoder) takeEvent(final bool) bool {
	n, event := d.Decode(d.pending)
	// Esc followed by esc or ctrl+c is two keys that a slow connection has joined, and not one key with alt.
	if len(d.pending) > 1 && d.pending[0] == ansi.ESC && (d.pending[1] == ansi.ESC || d.pending[1] == ansi.ETX) {
		n, event, final = 1, uv.KeyPressEvent{Code: uv.KeyEscape}, true
	}
	_, unknown := event.(uv.UnknownEvent)
	mayBeIncomplete := unknown || d.pending[0] == ansi.ESC && n <= 2 || !utf8.FullRune(d.pending)
	if mayBeIncomplete && !final && (n == len(d.pending) || len(d.pending) < utf8.UTFMax) {
		return false
	}
	d.pending = d.pending[max(n, 1):]
	switch event.(type) {
	case uv.PasteStartEvent:
		d.pasting = true
	case uv.KeyPressEvent, uv.MouseClickEvent, uv.MouseMotionEvent, uv.MouseReleaseEvent, uv.MouseWheelEvent,
		uv.BackgroundColorEvent, uv.FocusEvent, uv.BlurEvent:
		d.events = append(d.events, event)
	}
	return true
}

// takePaste moves pending input into the paste, and reports whether the paste has ended.
func (d *decoder) takePaste(final bool) bool {
	text, rest, ended := bytes.Cut(d.pending, []byte(ansi.BracketedPasteEnd))
	if !ended && !final {
		// The last bytes stay pending, because they may be the start of the sequence that ends the paste.
		whole := max(len(text)-len(ansi.BracketedPasteEnd), 0)
		text, rest = text[:whole], text[whole:]
	}
	kept := min(len(text), maxPaste-len(d.paste))
	d.paste = append(d.paste, text[:kept]...)
	d.pending = rest
	if !ended && !final {
		return false
	}
	d.events = append(d.events, uv.PasteEvent{Content: string(bytes.ToValidUTF8(d.paste, nil))})
	d.pasting, d.paste = false, nil
	return true
}
