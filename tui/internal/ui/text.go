package ui

import (
	"strings"

	"arcade/internal/render"

	"charm.land/lipgloss/v2"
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
	return render.Cut(line, 0, width-1, "…")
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

// Wrap breaks styled text into lines, but not at a hyphen, which would split O-O, a name or a host.
func Wrap(text string, width int) []string {
	if Width(text) <= width {
		return []string{text}
	}
	const unbreakable = "\u2011"
	text = lipgloss.Wrap(strings.ReplaceAll(text, "-", unbreakable), max(width, 1), "")
	return strings.Split(strings.ReplaceAll(text, unbreakable, "-"), "\n")
}

func blanks(n int) string { return strings.Repeat(" ", max(n, 0)) }
