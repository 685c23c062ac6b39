package ui

import (
	"image"
	"strings"

	"charm.land/lipgloss/v2"

	"arcade/tui/internal/theme"
)

// panelStyle is the shape of every panel and dialog box. Its colour is applied separately, because Lip Gloss can't make
// a border bold or faint, and that is how a terminal without colour shows the focus.
var panelStyle = lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).Padding(0, 1)

// panelOverhead is the columns and lines that a panel's border and padding take, half on each side.
var panelOverhead = image.Pt(panelStyle.GetFrameSize())

// Inside returns the part of a panel's area that is left for its lines.
func Inside(area image.Rectangle) image.Rectangle {
	size := area.Size().Sub(panelOverhead)
	return Area(area.Min.Add(panelOverhead.Div(2)), size.X, size.Y)
}

// PanelSize returns the size of a panel whose inside has a given size.
func PanelSize(width, height int) image.Point { return image.Pt(width, height).Add(panelOverhead) }

// Panel is lines of text inside a border.
type Panel struct {
	Title   string // shown in the top border
	Foot    string // shown in the bottom border
	Focused bool
	Lines   []string
}

// Panel draws a panel that fills an area.
func (f *Frame) Panel(area image.Rectangle, p Panel) { f.Paste(area.Min, p.Draw(f.Pen, area.Size())) }

// Draw returns a picture of the panel at a size. Lines that don't fit are clipped.
func (p Panel) Draw(pen Pen, size image.Point) Picture {
	borders := bordersOf(pen.Theme)
	border := &borders.blurred
	if p.Focused {
		border = &borders.focused
	}
	inside := size.Sub(panelOverhead)

	lines := make([]string, 0, size.Y)
	lines = append(lines, border.edge(border.top, border.title.Render(p.Title), size.X))
	for i := range inside.Y {
		var line string
		if i < len(p.Lines) {
			line = Clip(p.Lines[i], inside.X)
		}
		lines = append(lines, border.left+line+blanks(inside.X-Width(line))+border.right)
	}
	lines = append(lines, border.edge(border.bottom, pen.Faint(p.Foot), size.X))
	return Picture{Width: size.X, Lines: lines}
}

// panelBorder is a border that Lip Gloss has drawn, cut into pieces from which a panel of any size can be assembled.
// Panels are redrawn at every tick of a clock, which is too often to render panelStyle each time.
type panelBorder struct {
	style, title theme.TextStyle
	left, right  string // styled, and with the padding
	top, bottom  edgePieces
}

// edgePieces are the unstyled characters of a top or bottom border.
type edgePieces struct{ leftCorner, fill, rightCorner string }

type panelBorders struct{ blurred, focused panelBorder }

var bordersOf = theme.Cached(func(t *theme.Theme) *panelBorders {
	styles := theme.StylesOf(t)
	return &panelBorders{
		blurred: newPanelBorder(styles.Border, theme.Bold),
		focused: newPanelBorder(styles.Accent, styles.Strong(t.Accent)),
	}
})

func newPanelBorder(style, title theme.TextStyle) panelBorder {
	const placeholder = "X"
	rows := strings.Split(panelStyle.Render(placeholder), "\n")
	left, right, _ := strings.Cut(rows[1], placeholder)
	return panelBorder{
		style:  style,
		title:  title,
		left:   style.Render(left),
		right:  style.Render(right),
		top:    splitEdge(rows[0]),
		bottom: splitEdge(rows[2]),
	}
}

func splitEdge(row string) edgePieces {
	glyphs := strings.Split(row, "")
	return edgePieces{leftCorner: glyphs[0], fill: glyphs[1], rightCorner: glyphs[len(glyphs)-1]}
}

// edge draws a top or bottom border with a label in it, as in "╭─ Moves ───╮". Lip Gloss has no labels in borders.
func (b *panelBorder) edge(pieces edgePieces, label string, width int) string {
	// The two corners and the first piece of fill are always drawn. A label adds a space on each side, and is followed
	// by at least one more piece of fill.
	const fixedWidth, labelOverhead = 3, 3
	var gap string
	if label != "" {
		label, gap = Clip(label, width-fixedWidth-labelOverhead), " "
	}
	fill := strings.Repeat(pieces.fill, max(width-fixedWidth-Width(label)-2*len(gap), 0))
	return b.style.Prefix + pieces.leftCorner + pieces.fill + b.style.Suffix +
		gap + label + gap +
		b.style.Prefix + fill + pieces.rightCorner + b.style.Suffix
}
