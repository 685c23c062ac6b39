// Package dialog holds the boxes that open over a page: menus, questions, prompts and texts to read.
package dialog

import (
	"image"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// MaxInside is the most room, up to a width, that there is inside a box.
func MaxInside(f *screen.Frame, width int) image.Point {
	inside := ui.Inside(stage(f)).Size()
	if width+12 > inside.X { // a sliver of the page at each side would be only clutter
		return inside
	}
	return image.Pt(width, inside.Y)
}

// Box draws a panel in the middle of the page, just large enough for its lines, and returns its inside.
func Box(f *screen.Frame, width int, panel ui.Panel) image.Rectangle {
	area := ui.Middle(stage(f), width+4, len(panel.Lines)+2)
	panel.Focused = true
	f.FadePage()
	f.Text(ui.Area(area.Min.Sub(image.Pt(1, 0)), area.Dx()+2, area.Dy()), make([]string, area.Dy())...) // so that the page doesn't touch it
	f.Panel(area, panel)
	f.OnClick(area, func(image.Point) {}) // only a click outside closes it
	return ui.Inside(area)
}

// Notice draws a box of lines, each in the middle of its width.
func Notice(f *screen.Frame, title string, width int, lines ...string) {
	Box(f, width, ui.Panel{Title: title, Lines: centred(lines, width)})
}

func centred(lines []string, width int) []string {
	for i := range lines {
		lines[i] = ui.Centre(lines[i], width)
	}
	return lines
}

// stage leaves out the status and the keys.
func stage(f *screen.Frame) image.Rectangle {
	area, _ := ui.CutTop(f.Stage, f.Stage.Dy()-2)
	if f.Roomy {
		area.Max.Y--
	}
	return area
}
