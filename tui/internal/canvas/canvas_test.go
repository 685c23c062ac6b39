package canvas_test

import (
	"image"
	"math"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

var (
	red  = theme.Of(theme.Dark, theme.Colours16).RGB(0, ansi.Red)
	blue = theme.Of(theme.Dark, theme.Colours16).RGB(0, ansi.Blue)
)

func TestAStyleIsSentOnlyWhereItChanges(t *testing.T) {
	c := canvas.New(7, 1)
	c.Fill(image.Rect(1, 0, 6, 1), canvas.Style{BG: blue})
	c.Text(2, 0, "ab", canvas.Style{FG: red, Attr: canvas.Bold})
	c.Text(4, 0, "cd", canvas.Style{FG: red})
	assert.Equal(t, " \x1b[44m \x1b[1;31mab\x1b[0;31;44mcd\x1b[m ", c.String())
}

func TestTextKeepsAReversedBackground(t *testing.T) {
	c := canvas.New(3, 1)
	c.Fill(c.Bounds(), canvas.Style{Attr: canvas.Reverse})
	c.Centre(c.Bounds(), "x", canvas.Style{})
	assert.Equal(t, "\x1b[7m x \x1b[m", c.String())
}

func TestAWideGlyphIsWholeOrGone(t *testing.T) {
	c := canvas.New(7, 1)
	c.Text(0, 0, "猫犬鳥魚", canvas.Style{})
	assert.Equal(t, "猫犬鳥 ", c.String())
	c.Set(1, 0, 'a', canvas.Style{})
	c.Set(4, 0, 'b', canvas.Style{})
	assert.Equal(t, " a犬b  ", c.String())
}

func TestLinesHaveTheExactWidthAndNoControls(t *testing.T) {
	texts := rapid.SampledFrom([]string{"a", "猫", "e\u0301", "👩‍🚀", "🇳🇿", "x猫y", "\x1b[2J", "\r\n", "\t", "\u009b"})
	rapid.Check(t, func(t *rapid.T) {
		c := canvas.New(rapid.IntRange(0, 8).Draw(t, "width"), 1)
		for range 12 {
			x := rapid.IntRange(-3, 9).Draw(t, "x")
			if rapid.Bool().Draw(t, "text") {
				c.Text(x, 0, texts.Draw(t, "text"), canvas.Style{})
			} else {
				c.Pixel(x, rapid.IntRange(-1, 2).Draw(t, "y"), 0)
			}
		}
		require.Equal(t, c.Width(), ansi.StringWidth(c.String()))
		require.NotRegexp(t, `\p{Cc}`, c.String())
	})
}

func TestASpriteIsDrawnInHalfBlocks(t *testing.T) {
	sprite := canvas.NewSprite("#.##", ".##2")
	plain, coloured := canvas.New(4, 1), canvas.New(4, 1)
	plain.Stamp(plain.Bounds(), sprite, 0)
	coloured.Stamp(coloured.Bounds(), sprite, red, blue)
	assert.Equal(t, "▀▄█▀", plain.String())
	assert.Equal(t, "\x1b[31m▀▄\x1b[39;41m \x1b[34m▄\x1b[m", coloured.String())
}

func TestAFigureIsTracedAtAnySize(t *testing.T) {
	disc := canvas.NewFigure(func(x, y float64) bool { return math.Hypot(x, y) < 1 })
	traced, hatched := canvas.New(5, 3), canvas.New(7, 4)
	traced.Trace(traced.Bounds(), disc, canvas.Style{})
	hatched.Hatch(hatched.Bounds(), disc, 'o', canvas.Style{})
	assert.Equal(t, []string{"▗▅▆▅▖", "\x1b[7m     \x1b[m", "▝\x1b[7m▃▂▃\x1b[m▘"}, traced.Lines())
	assert.Equal(t, []string{" ooooo ", "ooooooo", "ooooooo", " ooooo "}, hatched.Lines())
}

func TestNothingOfAFinishedCanvasShowsOnTheNext(t *testing.T) {
	first := canvas.New(4, 2)
	first.Text(0, 0, "ab世", canvas.Style{})
	first.Text(0, 1, "cd", canvas.Style{})
	earlier := first.Finish(nil)

	next := canvas.New(4, 3)
	next.Text(0, 1, "cd", canvas.Style{})
	assert.Equal(t, []string{"    ", "cd  ", "    "}, next.Finish(earlier))
	assert.Equal(t, []string{"ab世", "cd  "}, earlier)
}
