package web

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/render"
)

func TestCellsAreSpelledAsSteps(t *testing.T) {
	t.Parallel()
	red := render.Style{FG: render.RGB(0xff0000), BG: render.Indexed(21), Attr: render.Bold}
	var differ render.Differ
	spell := func(text string) string {
		w := new(cellWriter)
		row := []render.Span{{From: 2, To: 2 + render.Width(text), Text: text}}
		differ.Diff(render.Frame{Width: 20, Rows: [][]render.Span{nil, row}}, w.writeRun)
		return string(w.finish())
	}
	text := red.Render(`a "b\`) + "日e\u0301😀!"
	assert.JSONEq(t, `[[2,1], [16711680,255,1], "a \"b\\", [-1,-1,0],
		{"glyph":"日","width":2}, {"glyph":"e\u0301","width":1}, {"glyph":"😀","width":2}, "!"]`, spell(text))
	assert.Empty(t, spell(text))
	assert.JSONEq(t, `[[2,1], "x", [3,1], 0]`, spell("x"))
}
