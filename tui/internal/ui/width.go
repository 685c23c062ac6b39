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

// Steady keeps only the first character of each emoji sequence or other cluster whose width terminals dispute,
// so that what follows it on the line stays in place.
func Steady(text string) string {
	var steady strings.Builder
	for text != "" {
		cluster, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		text = text[len(cluster):]
		if _, size := utf8.DecodeRuneInString(cluster); size < len(cluster) && width != widthByRunes(cluster) {
			cluster = cluster[:size]
		}
		steady.WriteString(cluster)
	}
	return steady.String()
}

func widthByRunes(cluster string) (width int) {
	for _, r := range cluster {
		width += ansi.StringWidthWc(string(r))
	}
	return width
}
