package tui_test

import (
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/tui/internal/theme"
)

// Only what players have typed may be outside ASCII in that theme, and in these scenes that is Japanese.
var drawingCharacter = regexp.MustCompile(`[^\x00-\x7f\p{Han}\p{Hiragana}]`)

// fitsAnyWindow shows a scene at seeded sizes, mostly small, in every theme.
func fitsAnyWindow(t *testing.T, m model, name string) {
	rng := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(name))), 0))
	for _, look := range theme.Names() {
		depth := theme.Depths()[rng.IntN(len(theme.Depths()))]
		for _, s := range []viewport{
			{1 + rng.IntN(45), 1 + rng.IntN(18), look, depth},
			{40 + rng.IntN(40), 16 + rng.IntN(8), look, depth},
			{40 + rng.IntN(140), 16 + rng.IntN(40), look, depth},
		} {
			lines := m.render(s)
			shown := strings.Join(lines, "\n")
			require.LessOrEqual(t, len(lines), s.height, "%v:\n%s", s, shown)
			for _, line := range lines {
				require.LessOrEqual(t, max(ansi.StringWidth(line), ansi.StringWidthWc(line)), s.width, "%v:\n%s", s, shown)
			}
			if look == theme.ASCII {
				require.Empty(t, drawingCharacter.FindString(shown), "%v:\n%s", s, shown)
			}
			// A frame clips a page that is too large, and the line of keys would be the first to go.
			if s.width >= 40 && s.height >= 16 {
				require.Regexp(t, `esc \w|m menu`, shown, "no way out at %v", s)
			}
		}
	}
}

func TestALongStatusNeverHidesTheRack(t *testing.T) {
	runScene(t, scenes["tiles-full"], func(t *testing.T, m model) {
		for width := 40; width <= 90; width++ {
			for _, height := range []int{16, 24} {
				lines := m.render(viewport{width, height, theme.Dark, theme.NoColour})
				assert.Regexp(t, `R.{1,2}e.{1,2}t.{1,2}A.{1,2}I`, strings.Join(lines, "\n"))
			}
		}
	})
}

func TestAnAlertIsReadWholeAtAnyWidth(t *testing.T) {
	runScene(t, scenes["alert"], func(t *testing.T, m model) {
		for width := 40; width <= 90; width++ {
			words := strings.Fields(strings.Join(m.render(viewport{width, 16, theme.Dark, theme.NoColour}), " "))
			assert.Regexp(t, longName+` challenges you: Chess[^…]*rated\. ctrl\+g go`, strings.Join(words, " "), width)
		}
	})
}
