package ui

import (
	"image"
	"slices"
)

// zone is a part of a frame that handles the mouse. Where zones overlap, the last one added gets the event.
type zone struct {
	area  image.Rectangle
	click func(at image.Point)
	wheel func(lines int)
	drag  DragHandler
}

// DragHandler follows the mouse while its button is down, and is called once more when the button is released. It
// reports whether the picture has changed.
type DragHandler func(at image.Point, released bool) bool

// OnClick sets the handler for clicks in an area. It gets the position relative to the area's top left.
func (f *Frame) OnClick(area image.Rectangle, click func(at image.Point)) {
	f.zones = append(f.zones, zone{area: area, click: click})
}

// OnWheel sets the handler for the mouse wheel over an area. It gets 1 for down and -1 for up.
func (f *Frame) OnWheel(area image.Rectangle, wheel func(lines int)) {
	f.zones = append(f.zones, zone{area: area, wheel: wheel})
}

// OnDrag sets the handler for drags. It gets the position relative to an area's top left, even outside that area.
func (f *Frame) OnDrag(area image.Rectangle, drag DragHandler) {
	f.zones = append(f.zones, zone{area: area, drag: drag})
}

// Button writes a text that can be clicked, and returns the column after it.
func (f *Frame) Button(at image.Point, text string, click func()) int {
	area := Area(at, Width(text), 1)
	f.Paste(at, Picture{Width: area.Dx(), Lines: []string{text}})
	if click != nil {
		f.OnClick(area, func(image.Point) { click() })
	}
	return area.Max.X
}

// Click passes a click to the zone on top.
func (f *Frame) Click(at image.Point) {
	for _, z := range slices.Backward(f.zones) {
		if z.click != nil && at.In(z.area) {
			z.click(at.Sub(z.area.Min))
			return
		}
	}
}

// Wheel passes a turn of the wheel to the zone on top.
func (f *Frame) Wheel(at image.Point, lines int) {
	for _, z := range slices.Backward(f.zones) {
		if z.wheel != nil && at.In(z.area) {
			z.wheel(lines)
			return
		}
	}
}

// Drag passes a drag to the last handler that was set, and reports whether the picture has changed.
func (f *Frame) Drag(at image.Point, released bool) bool {
	for _, z := range slices.Backward(f.zones) {
		if z.drag != nil {
			return z.drag(at.Sub(z.area.Min), released)
		}
	}
	return false
}
