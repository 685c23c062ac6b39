package input

import (
	"bytes"
	"slices"
	"time"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/escape"
)

// maxPaste is the most bytes kept of a paste. The rest is dropped. It is more than any page takes, as a game in from
// or to import, so that one which has been cut is refused.
const maxPaste = 65 << 10

// The less that pending input could be keys, the longer it waits for the rest. Any other key ends the wait at once.
const (
	escTimeout    = 150 * time.Millisecond // for ESC alone
	prefixTimeout = 500 * time.Millisecond // for ESC and one character, such as [
	stallTimeout  = 2 * time.Second        // for more of a sequence, a character or a paste
)

// decoder cuts input into keys, sequences and pastes, and has Ultraviolet name them. It knows no clock.
type decoder struct {
	uv.EventDecoder
	events  []uv.Event // decoded, but not yet returned
	replies []byte     // whole sequences that are not events of ours

	pending   []byte
	abandoned []byte // the start of a sequence that stalled, until the next input shows whether its rest has come
	resumed   bool   // the pending input starts with a sequence that had been abandoned
	afterCR   bool   // the last key was CR, so an LF is part of the same enter
	pasting   bool
	paste     []byte
}

// decode adds some input, and returns the events that are now complete. If final is true, no more input is expected
// soon, so an incomplete sequence or paste is taken as it stands.
func (d *decoder) decode(input []byte, final bool) (events []uv.Event) {
	if len(input) > 0 {
		if d.continuesAbandoned(input) {
			d.pending, d.resumed = d.abandoned, true
		}
		d.pending, d.abandoned = append(d.pending, input...), nil
	}
	for progress := true; progress && (len(d.pending) > 0 || d.pasting); {
		switch {
		case d.pasting:
			progress = d.takePaste(final)
		case d.pending[0] == ansi.ESC:
			progress = d.takeEscape(final)
		default:
			progress = d.takeKey(final)
		}
	}
	events, d.events = d.events, nil
	return events
}

// patience is how long to wait for more input before a final decode, or 0 if nothing is pending.
func (d *decoder) patience() time.Duration {
	switch {
	case d.pasting:
		return stallTimeout
	case len(d.pending) == 0:
		return 0
	case d.pending[0] != ansi.ESC || len(d.pending) > 2:
		return stallTimeout
	case len(d.pending) == 2:
		return prefixTimeout
	}
	return escTimeout
}

// continuesAbandoned reports whether some input is the rest of the sequence that stalled, rather than new keys.
func (d *decoder) continuesAbandoned(input []byte) bool {
	if len(d.abandoned) == 0 {
		return false
	}
	whole := slices.Concat(d.abandoned, input)
	kind, length := escape.Measure(whole)
	if kind != escape.Sequence {
		// A typist's keys come one at a time.
		return kind == escape.Unfinished && len(input) > 1
	}
	_, event := d.Decode(whole[:length])
	switch event.(type) {
	case uv.UnknownEvent, uv.UnknownCsiEvent, uv.UnknownSs3Event:
		return false
	}
	return len(input) > 1 || len(d.abandoned) > 2
}

// takeKey takes one character or control key. It reports false, and takes nothing, if the rest may be yet to come.
func (d *decoder) takeKey(final bool) bool {
	if !utf8.FullRune(d.pending) && !final {
		return false
	}
	r, length := utf8.DecodeRune(d.pending)
	switch {
	case r == utf8.RuneError, r == '\n' && d.afterCR:
		// Neither is a key.
	case r == '\r', r == '\n':
		d.events = append(d.events, uv.KeyPressEvent{Code: uv.KeyEnter})
	case r == ansi.BS:
		d.events = append(d.events, uv.KeyPressEvent{Code: uv.KeyBackspace})
	default:
		var event uv.Event
		length, event = d.Decode(d.pending)
		d.events = append(d.events, event)
	}
	d.pending, d.afterCR = d.pending[length:], r == '\r'
	return true
}

// takeEscape takes the esc key or one sequence. It reports false if the rest may be yet to come.
func (d *decoder) takeEscape(final bool) bool {
	kind, length := escape.Measure(d.pending)
	if kind == escape.Unfinished && !final {
		if length > escape.MaxLength+1 {
			// It will be dropped, so only its last byte is still needed, to find where it ends.
			d.pending = append(d.pending[:escape.MaxLength], d.pending[length-1])
		}
		return false
	}
	if kind == escape.Unfinished {
		d.abandoned = slices.Clone(d.pending)
	}
	switch {
	case kind == escape.Key && d.pending[1] == ansi.DC1:
		// GNU screen has held back esc, so the player has tried ctrl+q instead. They mean to go back only once.
	case kind == escape.Key, kind == escape.Unfinished && length <= 2:
		length = 1
		d.events = append(d.events, uv.KeyPressEvent{Code: uv.KeyEscape})
	case kind == escape.Sequence && length <= escape.MaxLength:
		d.addSequence(d.pending[:length])
	}
	d.pending, d.resumed, d.afterCR = d.pending[length:], false, false
	return true
}

func (d *decoder) addSequence(sequence []byte) {
	_, event := d.Decode(sequence)
	switch event.(type) {
	case uv.PasteStartEvent:
		d.pasting = true
	case uv.BackgroundColorEvent, uv.FocusEvent, uv.BlurEvent:
		d.events = append(d.events, event)
	case uv.KeyPressEvent, uv.MouseEvent:
		// One that comes so late was meant for a screen that may have gone, since its start may have counted as esc.
		if !d.resumed {
			d.events = append(d.events, event)
		}
	default:
		d.replies = append(d.replies, sequence...)
	}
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
