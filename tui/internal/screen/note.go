package screen

import (
	"image"

	"arcade/tui/internal/ui"
)

// Note is a few words about something that goes on whatever the page, such as a seek. It shows at the end of the line
// of keys. The zero Note shows nothing.
type Note struct {
	Text  string
	Short string // used if Text would take over a quarter of the line
	Click func()
}

// draw writes the note at the end of a line, and returns the part that is left.
func (n Note) draw(f *Frame, line image.Rectangle) image.Rectangle {
	if n.Text == "" {
		return line
	}
	text := " " + n.Text + " "
	if ui.Width(text) > line.Dx()/4 {
		text = " " + n.Short + " "
	}
	line.Max.X -= ui.Width(text)
	f.Button(image.Pt(line.Max.X, line.Min.Y), f.Badge(f.Theme.Accent, text), n.Click)
	line.Max.X--
	return line
}
