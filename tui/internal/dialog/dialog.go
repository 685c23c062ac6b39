// Package dialog holds the boxes that open over a page: menus, questions, prompts and texts to read.
package dialog

import (
	"fmt"
	"image"
	"strings"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// MaxInside returns the largest inside that a box of a preferred width can have. If that width would leave only a
// sliver of the page showing at each side, the box takes the page's whole width instead.
func MaxInside(f *screen.Frame, width int) image.Point {
	const minPageShowing = 12 // columns, on both sides together
	inside := ui.Inside(dialogArea(f)).Size()
	if width+minPageShowing > inside.X {
		return inside
	}
	return image.Pt(width, inside.Y)
}

// Box draws a panel in the middle of the page, just large enough for its lines, and returns its inside.
func Box(f *screen.Frame, width int, panel ui.Panel) image.Rectangle {
	size := ui.PanelSize(width, len(panel.Lines))
	area := ui.Middle(dialogArea(f), size.X, size.Y)
	f.FadePage()

	// A blank column on each side keeps the page's text from touching the border.
	withMargins := ui.Area(area.Min.Sub(image.Pt(1, 0)), area.Dx()+2, area.Dy())
	f.Clear(withMargins)
	panel.Focused = true
	f.Panel(area, panel)

	// The box swallows clicks, because one that reached the window behind it would close the dialog.
	f.OnClick(area, func(image.Point) {})
	return ui.Inside(area)
}

// Notice draws a box of centred lines.
func Notice(f *screen.Frame, title string, width int, lines ...string) {
	Box(f, width, ui.Panel{Title: title, Lines: centred(lines, width)})
}

// CountdownLines is a dot for each second of a wait for a table, lit if it is yet to pass, and the same in words.
func CountdownLines(pen ui.Pen, secondsLeft, total int) []string {
	dots := pen.Accent(strings.Repeat("● ", secondsLeft)) + pen.Border(strings.Repeat("○ ", total-secondsLeft))
	return []string{"", " " + dots, pen.Faint(fmt.Sprint("To the table in ", secondsLeft)), ""}
}

// centred centres each line in a width. It changes the slice that it is given.
func centred(lines []string, width int) []string {
	for i := range lines {
		lines[i] = ui.Centre(lines[i], width)
	}
	return lines
}

// dialogArea is the part of the page that a dialog may cover, which is all but the status and the line of keys.
func dialogArea(f *screen.Frame) image.Rectangle {
	area, _ := ui.CutTop(f.Stage, f.Stage.Dy()-2)
	if f.Roomy {
		area.Max.Y--
	}
	return area
}
