package ui_test

import (
	"image"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

func drawPlain(p ui.Panel, width, height int) string {
	pen := ui.Pen{Theme: theme.Of(theme.Dark, theme.TrueColour)}
	return ansi.Strip(strings.Join(p.Draw(pen, image.Pt(width, height)).Lines, "\n"))
}

func TestAPanelWithoutLabelsIsWhatLipGlossDraws(t *testing.T) {
	style := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).Padding(0, 1)
	for width := 8; width < 20; width++ {
		want := style.Width(width).Height(5).Render("ada\n日本")
		assert.Equal(t, want, drawPlain(ui.Panel{Lines: []string{"ada", "日本"}}, width, 5))
	}
}

func TestAPanelClipsItsLabelsAndLines(t *testing.T) {
	panel := ui.Panel{Title: "Standings", Foot: "1", Lines: []string{"a long line", "below"}}
	assert.Equal(t, "╭─ Stand… ─╮\n│ a long … │\n╰─ 1 ──────╯", drawPlain(panel, 12, 3))
}

func BenchmarkPanel(b *testing.B) {
	pen := ui.Pen{Theme: theme.Of(theme.Dark, theme.TrueColour)}
	panel := ui.Panel{Title: "Players", Foot: "1 of 9", Focused: true, Lines: []string{"ada", pen.Faint("4:59"), "grace"}}
	b.ReportAllocs()
	for b.Loop() {
		panel.Draw(pen, image.Pt(30, 8))
	}
}
