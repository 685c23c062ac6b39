package render

import (
	"strings"

	"arcade/internal/place"
)

// Frame is all that a window should show.
type Frame struct {
	Width int
	Rows  [][]Span // one for each line of the window; the spans of a row are in order and never overlap
	Title string
	Mouse bool // whether clicks and the wheel are reported, rather than left to select text
	Focus bool // whether the terminal reports when its window gains and loses the focus

	// The rest is for a browser, which has no colours of its own, may have no keyboard, and reconnects by itself.
	Light     bool // whether the theme is made for a light background
	TextField TextField
	Place     place.Place
}

// TextField says whether a screen wants text, and on which row that is typed.
type TextField struct {
	Open bool `json:"open"`
	Row  int  `json:"row"`
}

// Span is styled text that starts in the terminal's own style. Columns that no span covers are blank.
type Span struct {
	From, To int // the first column, and the one after the last
	Text     string
}

// String joins the rows into lines of styled text.
func (f Frame) String() string {
	var b strings.Builder
	for y, row := range f.Rows {
		if y > 0 {
			b.WriteByte('\n')
		}
		x := 0
		for _, span := range row {
			b.WriteString(strings.Repeat(" ", span.From-x))
			b.WriteString(span.Text)
			x = span.To
		}
	}
	return b.String()
}
