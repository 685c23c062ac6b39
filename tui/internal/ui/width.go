package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Width is how many cells a styled line takes.
// Most lines are colours, ASCII and borders, and counting those is far cheaper than finding grapheme clusters.
func Width(line string) (width int) {
	for rest := line; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if r >= ' ' && r <= '~' || r >= '─' && r <= '◼' || r >= '←' && r <= '↓' || r >= '♔' && r <= '♟' || r == '·' || r == '–' || r == '…' {
			width++
		} else if size = styleLength(rest); size == 0 {
			return ansi.StringWidth(line)
		}
		rest = rest[size:]
	}
	return width
}

// styleLength measures the SGR sequence that a text starts with, if it does.
func styleLength(text string) int {
	if !strings.HasPrefix(text, "\x1b[") {
		return 0
	}
	for i := 2; i < len(text); i++ {
		if text[i] == 'm' {
			return i + 1
		} else if text[i] < '0' || text[i] > ';' {
			break
		}
	}
	return 0
}
