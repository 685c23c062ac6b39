package theme_test

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/render"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/theme"
)

func TestAColourIsReducedToTheDepth(t *testing.T) {
	for depth, want := range map[theme.Depth]string{
		theme.TrueColour: "\x1b[48;2;176;26;38m",
		theme.Colours256: "\x1b[48;5;124m",
		theme.Colours16:  "\x1b[101m",
		theme.NoColour:   "",
	} {
		darkRed := theme.Of(theme.Dark, depth).RGB(0xb01a26, ansi.BrightRed)
		assert.Equal(t, want, string(render.Style{BG: darkRed}.AppendChange(nil, render.Style{})))
	}
}

func TestOfFindsEachTheme(t *testing.T) {
	for _, name := range theme.Names() {
		for _, depth := range theme.Depths() {
			assert.Equal(t, name, theme.Of(name, depth).Name)
			assert.Equal(t, depth, theme.Of(name, depth).Depth)
		}
	}
	assert.Same(t, theme.Of(theme.Dark, theme.Colours16), theme.Of("sepia", theme.Colours16))
}

func TestEightSeatsDifferWhereThereIsColour(t *testing.T) {
	for _, each := range boardtest.Themes() {
		colours := map[theme.Colour]bool{}
		for seat := range game.Seat(8) {
			colours[each.Seat(seat)] = true
		}
		if each.Mono {
			assert.Equal(t, map[theme.Colour]bool{0: true}, colours)
		} else {
			assert.Len(t, colours, 8, "%s at depth %d", each.Name, each.Depth)
		}
	}
}

func TestCachedBuildsOnceForEachTheme(t *testing.T) {
	builds := 0
	name := theme.Cached(func(t *theme.Theme) theme.Name {
		builds++
		return t.Name
	})
	for _, each := range append(boardtest.Themes(), boardtest.Themes()...) {
		assert.Equal(t, each.Name, name(each))
	}
	assert.Equal(t, len(boardtest.Themes()), builds)
}
