package theme_test

import (
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/render"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/theme"
)

// cellStyle returns the style that the renderer reads from text in a compiled style. It also checks that the style
// ends with the text.
func cellStyle(t *testing.T, style theme.TextStyle) render.Style {
	t.Helper()
	line := style.Render("a") + "b"
	assert.Equal(t, 2, render.Width(line))

	var cells []render.Cell
	frame := render.Frame{Width: 2, Rows: [][]render.Span{{{To: 2, Text: line}}}}
	new(render.Differ).Diff(frame, func(run render.Run) { cells = append(cells, run.Cells...) })
	assert.Equal(t, render.Cell{Glyph: "b"}, cells[1])
	return cells[0].Style
}

func TestTheRendererReadsEveryRoleAtEveryDepth(t *testing.T) {
	for _, each := range boardtest.Themes() {
		role := func(colour theme.Colour, withoutColour render.Attr) render.Style {
			if each.Mono {
				return render.Style{Attr: withoutColour}
			}
			return render.Style{FG: colour}
		}
		styles := theme.StylesOf(each)
		assert.Equal(t, role(each.Faint, render.Faint), cellStyle(t, styles.Faint))
		assert.Equal(t, role(each.Border, render.Faint), cellStyle(t, styles.Border))
		assert.Equal(t, role(each.Accent, render.Bold), cellStyle(t, styles.Accent))
		assert.Equal(t, role(each.Good, render.Bold), cellStyle(t, styles.Good))
		assert.Equal(t, role(each.Bad, render.Bold), cellStyle(t, styles.Bad))
	}
}

func TestTheRendererReadsStrongTextAndBadgesInAnyColour(t *testing.T) {
	for _, each := range boardtest.Themes() {
		colours := []theme.Colour{0, each.Accent, each.Good, each.Bad, each.Gold, each.RGB(0x0001ff, ansi.Black)}
		for seat := range game.Seat(8) {
			colours = append(colours, each.Seat(seat))
		}
		styles := theme.StylesOf(each)
		for _, colour := range colours {
			badge := render.Style{FG: each.OnAccent, BG: colour, Attr: render.Bold}
			if each.Mono {
				badge = render.Style{Attr: render.Reverse}
			}
			assert.Equal(t, badge, cellStyle(t, styles.Badge(colour)))
			assert.Equal(t, render.Style{FG: colour, Attr: render.Bold}, cellStyle(t, styles.Strong(colour)))
		}
	}
}

func TestTheRendererReadsEveryAttribute(t *testing.T) {
	all := lipgloss.NewStyle().Bold(true).Faint(true).Underline(true).Reverse(true)
	assert.Equal(t, render.Bold|render.Faint|render.Underline|render.Reverse, cellStyle(t, theme.Compile(all)).Attr)
	assert.Equal(t, render.Underline, cellStyle(t, theme.Compile(lipgloss.NewStyle().Underline(true))).Attr)
	assert.Equal(t, render.Bold, cellStyle(t, theme.Bold).Attr)
	assert.Equal(t, render.Reverse, cellStyle(t, theme.TextCursor).Attr)
}
