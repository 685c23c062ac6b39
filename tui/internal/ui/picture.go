package ui

import "image"

// Picture is a block of styled lines that all have the same width.
type Picture struct {
	Width int
	Lines []string
}

// newPicture cuts or pads lines to a width.
func newPicture(width int, lines []string) Picture {
	p := Picture{Width: width, Lines: make([]string, len(lines))}
	for i, line := range lines {
		p.Lines[i] = Fit(line, width)
	}
	return p
}

// Size is the picture's width and height.
func (p Picture) Size() image.Point { return image.Pt(p.Width, len(p.Lines)) }

// Memo caches one picture until its key changes. The key must hold everything that the picture depends on.
type Memo[Key comparable] struct {
	key     Key
	picture Picture
}

// Get returns the picture for a key, which it draws only if the key is new.
func (m *Memo[Key]) Get(key Key, draw func() Picture) Picture {
	if m.picture.Lines == nil || key != m.key {
		m.key, m.picture = key, draw()
	}
	return m.picture
}

// Centred pastes a picture in the middle of an area, and returns the rectangle that it covers.
func (f *Frame) Centred(area image.Rectangle, p Picture) image.Rectangle {
	area = Middle(area, p.Width, len(p.Lines))
	f.Paste(area.Min, p)
	return area
}
