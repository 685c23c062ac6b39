package ui

import "image"

// Area returns the rectangle with a given top left corner and size. A negative size counts as zero.
func Area(at image.Point, width, height int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(max(width, 0), max(height, 0)))}
}

// Middle returns a rectangle of a given size, centred in another and shrunk to fit it.
func Middle(outer image.Rectangle, width, height int) image.Rectangle {
	width, height = min(width, outer.Dx()), min(height, outer.Dy())
	return Area(outer.Min.Add(image.Pt((outer.Dx()-width)/2, (outer.Dy()-height)/2)), width, height)
}

// CutTop splits an area into its first lines and the rest.
func CutTop(area image.Rectangle, height int) (top, rest image.Rectangle) {
	top, rest = area, area
	top.Max.Y = area.Min.Y + min(max(height, 0), area.Dy())
	rest.Min.Y = top.Max.Y
	return top, rest
}

// CutLeft splits an area into its first columns and the rest.
func CutLeft(area image.Rectangle, width int) (left, rest image.Rectangle) {
	left, rest = area, area
	left.Max.X = area.Min.X + min(max(width, 0), area.Dx())
	rest.Min.X = left.Max.X
	return left, rest
}

// Margins returns an area without its first and last column.
func Margins(area image.Rectangle) image.Rectangle {
	return Area(area.Min.Add(image.Pt(1, 0)), area.Dx()-2, area.Dy())
}
