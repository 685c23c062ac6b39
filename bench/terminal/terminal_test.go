package terminal_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/bench/terminal"
)

func TestItShowsWhatBubbleTeasRendererDraws(t *testing.T) {
	for _, size := range []terminal.Size{{Width: 80, Height: 24}, {Width: 200, Height: 50}} {
		t.Run(size.String(), func(t *testing.T) { followRandomFrames(t, size) })
	}
}

func followRandomFrames(t *testing.T, size terminal.Size) {
	rng, screen := rand.New(rand.NewPCG(1, 1)), terminal.New(size)
	renderer := uv.NewTerminalRenderer(screen, []string{"TERM=xterm-256color"})
	renderer.SetFullscreen(true)
	renderer.SetScrollOptim(true)
	cells, lines := uv.NewScreenBuffer(size.Width, size.Height), make([]string, size.Height)
	for range 300 {
		y := rng.IntN(len(lines))
		if rng.IntN(3) == 0 {
			copy(lines[y:], lines[y+1:])
		} else {
			x := rng.IntN(len(lines[y]) + 1)
			run := strings.Repeat(string("ab  "[rng.IntN(4)]), rng.IntN(size.Width/2))
			line := lines[y][:x] + run + lines[y][x+rng.IntN(len(lines[y])-x+1):]
			lines[y] = strings.TrimRight(line[:min(len(line), size.Width)], " ")
		}
		cells.Clear()
		uv.NewStyledString(strings.Join(lines, "\n")).Draw(cells, cells.Bounds())
		renderer.Render(cells.RenderBuffer)
		require.NoError(t, renderer.Flush())
		require.Equal(t, strings.Join(lines, "\n"), screen.String())
	}
}

func TestUnderReadsTheLineBelow(t *testing.T) {
	screen := terminal.New(terminal.Size{Width: 20, Height: 3})
	_, _ = screen.Write([]byte("│ \x1b[1mada\x1b[m\r\n│ 3 placed"))
	assert.Equal(t, "3 placed", strings.TrimSpace(screen.Under("ada")))
	assert.Empty(t, screen.Under("grace"))
}
