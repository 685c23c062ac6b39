package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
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

// Clip shortens a styled line that is wider than a width.
func Clip(line string, width int) string {
	if width <= 0 {
		return ""
	}
	if Width(line) <= width {
		return line
	}
	return ansi.Truncate(line, width, "…")
}

// Right puts a line at the right of a width.
func Right(line string, width int) string { return blanks(width-Width(line)) + line }

// Centre puts a line in the middle of a width.
func Centre(line string, width int) string { return blanks((width-Width(line))/2) + line }

// Spread puts one text at each end of a line. The left one gives way.
func Spread(left, right string, width int) string {
	if right == "" {
		return Fit(left, width)
	}
	return Fit(left, width-Width(right)-1) + " " + right
}

// Wrap breaks styled text into lines.
func Wrap(text string, width int) []string {
	if Width(text) <= width {
		return []string{text}
	}
	return strings.Split(lipgloss.Wrap(text, max(width, 1), ""), "\n")
}

// Hang wraps text beside a label.
func Hang(label, text string, width int) []string {
	indent := Width(label)
	lines := Wrap(text, width-indent)
	for i := range lines {
		lines[i], label = label+lines[i], blanks(indent)
	}
	return lines
}

// Dotted joins the parts that are not empty.
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}

// Count spells a number of things: "1 game", "2 games".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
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

func blanks(n int) string { return strings.Repeat(" ", max(n, 0)) }

// plain gives each drawing character an ASCII stand-in of the same width.
var plain = strings.NewReplacer(
	"╭", "+", "╮", "+", "╰", "+", "╯", "+", "─", "-", "│", "|", "·", "-", "–", "-", "…", "~", "▸", ">", "‹", "<", "›", ">",
	"←", "<", "↑", "^", "↓", "v", "→", ">", "●", "*", "○", "o", "★", "*", "━", "=",
	"▁", "_", "▂", ".", "▃", ",", "▄", "-", "▅", "=", "▆", "+", "▇", "*", "█", "#",
)

// Capital starts one of our own phrases with a capital.
func Capital(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }
