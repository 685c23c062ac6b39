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

// Stream sends the events of each read together, until the input or the context ends. It fails only if the decoder panics.
func Stream(ctx context.Context, in io.Reader, send func([]uv.Event)) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("decoding input: %v", fault)
		}
	}()
	chunks := make(chan []byte) // unbuffered: a client that floods waits for the screen
	go read(ctx, in, chunks)

	d := decoder{send: send}
	for {
		var stalled <-chan time.Time
		if d.pasting {
			stalled = time.After(patience)
		} else if len(d.pending) > 0 {
			stalled = time.After(uv.DefaultEscTimeout)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-stalled:
			d.decode(true)
		case chunk, open := <-chunks:
			d.pending = append(d.pending, chunk...)
			if d.decode(!open); !open {
				return nil
			}
		}
	}
}

func read(ctx context.Context, in io.Reader, chunks chan<- []byte) {
	defer close(chunks)
	buffer := make([]byte, maxSequence)
	for {
		n, err := in.Read(buffer)
		select {
		case chunks <- bytes.Clone(buffer[:n]):
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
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
