// Package escape finds where the escape sequences that a terminal sends end. It tells them from the esc key followed
// by other keys, which tmux, GNU screen and slow links all deliver together.
package escape

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// MaxLength is the most bytes in a sequence. Readers drop a longer one.
const MaxLength = 256

// Kind is what an ESC at the start of some input has turned out to be.
type Kind int

const (
	// Unfinished means that more input is needed to tell.
	Unfinished Kind = iota
	// Key is the esc key by itself.
	Key
	// Sequence is a whole escape sequence.
	Sequence
	// Broken is the start of a sequence, cut short by a byte that can't be part of it.
	Broken
)

// Measure returns the kind and the length of what some input starts with. The first byte must be ESC.
func Measure(input []byte) (kind Kind, length int) {
	if len(input) == 1 {
		return Unfinished, 1
	}
	if !strings.ContainsRune("[O]P_", rune(input[1])) {
		return Key, 1
	}
	if len(input) == 2 {
		return Unfinished, 2
	}

	// Each of these characters is also a key, so only the next one shows whether a sequence has begun.
	nextIsOneOf := func(characters string) bool { return strings.ContainsRune(characters, rune(input[2])) }
	const digits = "0123456789"
	switch second := input[1]; {
	case second == '[' && nextIsOneOf("M"):
		return measureFixed(input, len("\x1b[Mbxy")) // a mouse report in the old form: button, column and row
	case second == '[' && nextIsOneOf("["):
		return measureFixed(input, len("\x1b[[A")) // a function key on the Linux console
	case second == '[' && input[2] >= '0' && input[2] <= '~',
		second == 'O' && nextIsOneOf(digits+"ABCDEFHMPQRSabcd"):
		return measureParameters(input)
	case second == ']' && nextIsOneOf(digits),
		second == 'P' && nextIsOneOf(digits+">!"),
		second == '_' && nextIsOneOf("G"):
		return measureString(input)
	}
	return Key, 1
}

func measureFixed(input []byte, length int) (Kind, int) {
	for i := 2; i < len(input); i++ {
		if input[i] < ' ' {
			return Broken, i
		}
		if i == length-1 {
			return Sequence, length
		}
	}
	return Unfinished, len(input)
}

// measureParameters measures a sequence of numbers and punctuation that ends with a letter or the like.
func measureParameters(input []byte) (Kind, int) {
	isReply := input[2] == '?'
	for i := 2; i < len(input); i++ {
		switch b := input[i]; {
		case b < ' ' || b > '~':
			return Broken, i
		case b >= '@', b == '$' && !isReply: // In rxvt, $ ends a key that is pressed with shift.
			return Sequence, i + 1
		}
	}
	return Unfinished, len(input)
}

// measureString measures a reply that holds text, and ends with BEL or with ESC and a backslash.
func measureString(input []byte) (Kind, int) {
	for i := 2; i < len(input); i++ {
		switch b := input[i]; {
		case b == ansi.BEL:
			return Sequence, i + 1
		case b == ansi.ESC && i+1 == len(input):
			return Unfinished, len(input)
		case b == ansi.ESC && input[i+1] == '\\':
			return Sequence, i + 2
		case b < ' ':
			return Broken, i
		}
	}
	return Unfinished, len(input)
}
