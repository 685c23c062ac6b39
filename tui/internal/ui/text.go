package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/render"
)

// Fit cuts or pads a styled line to exactly a width.
func Fit(line string, width int) string {
	used := Width(line)
	if used > width {
		line = Clip(line, width)
		used = Width(line)
	}
	return line + blanks(width-used)
}

// Clip shortens a styled line to a width if it is wider, and then ends it with an ellipsis.
func Clip(line string, width int) string {
	if width <= 0 {
		return ""
	}
	if Width(line) <= width {
		return line
	}
	return render.Cut(line, 0, width-1, "…")
}

// Right pads a line on the left so that it ends at a width.
func Right(line string, width int) string { return blanks(width-Width(line)) + line }

// Centre pads a line on the left so that it is centred in a width.
func Centre(line string, width int) string { return blanks((width-Width(line))/2) + line }

// Spread puts one text at each end of a line. If they don't both fit, the left one is clipped.
func Spread(left, right string, width int) string {
	if right == "" {
		return Fit(left, width)
	}
	return Fit(left, width-Width(right)-1) + " " + right
}

// Wrap breaks styled text into lines, but not at a hyphen, which would split O-O, a name or a host.
func Wrap(text string, width int) []string {
	if Width(text) <= width {
		return []string{text}
	}
	const nonBreakingHyphen = "\u2011"
	text = lipgloss.Wrap(strings.ReplaceAll(text, "-", nonBreakingHyphen), max(width, 1), "")
	return strings.Split(strings.ReplaceAll(text, nonBreakingHyphen, "-"), "\n")
}

func blanks(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Width returns how many cells a styled line takes.
func Width(line string) int { return render.Width(line) }

// SimplifyEmoji keeps only the first character of each emoji sequence or other cluster on whose width
// terminals disagree. Otherwise the rest of the line would be shifted on some of them.
func SimplifyEmoji(text string) string {
	var simple strings.Builder
	for text != "" {
		cluster, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		text = text[len(cluster):]
		_, size := utf8.DecodeRuneInString(cluster)
		if size < len(cluster) && width != widthByRunes(cluster) {
			cluster = cluster[:size]
		}
		simple.WriteString(cluster)
	}
	return simple.String()
}

func widthByRunes(cluster string) (width int) {
	for _, r := range cluster {
		width += ansi.StringWidthWc(string(r))
	}
	return width
}

// JoinWithDots joins the parts that are not empty with " · ".
func JoinWithDots(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}

// Capitalise makes a phrase's first letter a capital. The phrase must start with an ASCII character.
func Capitalise(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }
