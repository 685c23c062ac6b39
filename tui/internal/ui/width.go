package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/render"
)

// Width is how many cells a styled line takes.
func Width(line string) int { return render.Width(line) }

// SimplifyEmoji keeps only the first character of each emoji sequence or other cluster whose width terminals dispute,
// so that what follows it on the line stays in place.
func SimplifyEmoji(text string) string {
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
