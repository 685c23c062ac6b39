package ui_test

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

func TestWhatIsPastedCoversAndIsClipped(t *testing.T) {
	pen := ui.Pen{Theme: theme.Of(theme.Dark, theme.TrueColour)}
	f := ui.NewFrame(pen, image.Pt(10, 2), time.Time{})
	f.Text(image.Rect(0, 0, 12, 1), pen.Accent("日本語日本語"))
	f.Text(image.Rect(3, 0, 7, 5), "abcd", "too long", "below")
	assert.Equal(t, "日 abcd 本\n   too…", ansi.Strip(f.String()))
}

func TestAFrameShowsTheLastThingPastedOnEachCellSinceItsReset(t *testing.T) {
	pen, f := ui.Pen{Theme: theme.Of(theme.Dark, theme.TrueColour)}, new(ui.Frame)
	rapid.Check(t, func(t *rapid.T) {
		size := image.Pt(rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 2).Draw(t, "height"))
		f.Reset(pen, size, time.Time{})
		cells := []byte(strings.Repeat(" ", size.X))
		for letter := byte('a'); letter < 'g'; letter++ {
			from, width := rapid.IntRange(-2, 12).Draw(t, "x"), rapid.IntRange(0, 8).Draw(t, "cells")
			line := strings.Repeat(string(letter), width)
			f.Paste(image.Pt(from, 0), ui.Picture{Width: width, Lines: []string{line}})
			for x := max(from, 0); x < min(from+width, size.X); x++ {
				cells[x] = letter
			}
		}
		assert.Equal(t, strings.TrimRight(string(cells), " ")+strings.Repeat("\n", size.Y-1), f.String())
	})
}

func TestSimplifyEmojiKeepsWhatAllTerminalsAgreeOn(t *testing.T) {
	assert.Equal(t, "e\u0301 日本 😀 ❤ 👍 👨", ui.SimplifyEmoji("e\u0301 日本 😀 ❤️ 👍🏽 👨‍👩‍👧"))
}

func TestAnInputKeepsItsCursorInView(t *testing.T) {
	in := ui.NewInput("one two three", 20)
	assert.Equal(t, "…hree   ", ansi.Strip(in.Line(8)))
	in.Edit(tea.KeyPressMsg{Code: tea.KeyHome})
	assert.Equal(t, "one two…", ansi.Strip(in.Line(8)))
}

func TestWrapKeepsHyphenatedWordsWhole(t *testing.T) {
	assert.Equal(t, []string{"like Nf3 or", "O-O-O"}, ui.Wrap("like Nf3 or O-O-O", 14))
}
