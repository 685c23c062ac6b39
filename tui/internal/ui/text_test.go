package ui_test

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"

	"arcade/tui/internal/ui"
)

func FuzzWidthAgreesWithTheLibrary(f *testing.F) {
	seeds := []string{
		"", "\x1b[1;38;5;4m▸ ada\x1b[m · ←↑↓→ –", "╭─▄█▟", "日本 e\u0301 1\ufe0f\u20e3",
		"\x1b[2Jm", "\x1b[", "\xff\t",
	}
	for _, line := range seeds {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) { assert.Equal(t, ansi.StringWidth(line), ui.Width(line)) })
}

func TestEveryDrawingCharacterHasItsUsualWidth(t *testing.T) {
	for r := ' '; r < '⟀'; r++ {
		line := "a" + string(r) + string(r)
		assert.Equal(t, ansi.StringWidth(line), ui.Width(line), "%U", r)
	}
}
