package canvas

import "arcade/internal/render"

// Style is how a cell looks. The zero Style is the terminal's own.
type Style = render.Style

// Attr is a set of text attributes.
type Attr = render.Attr

// The attributes.
const (
	Bold      = render.Bold
	Faint     = render.Faint
	Underline = render.Underline
	Reverse   = render.Reverse
)

// over is the style of ink laid on a cell, which keeps its ground unless the ink brings its own.
func over(ink, under Style) Style {
	if ink.BG == 0 {
		ink.BG = under.BG
		ink.Attr |= under.Attr & Reverse
	}
	return ink
}
