package tui_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/tui/internal/theme"
)

var update = flag.Bool("update", false, "rewrite the golden screens in testdata/screens")

const howToUpdate = "The screen has changed. If that was meant, " +
	"run `go test ./tui -run TestScreens -update`, and read the difference in git."

// viewport is the size and the colours in which a scene is shown.
type viewport struct {
	width, height int
	theme         theme.Name
	depth         theme.Depth
}

// A golden file is text, so its screens are drawn with no colour, where the characters say everything.
// The exception is for chess pieces, which are drawn in blocks only in colour.
var (
	usualViewports = []viewport{{80, 24, theme.Dark, theme.NoColour}, {40, 16, theme.Dark, theme.NoColour}}
	large          = viewport{160, 50, theme.Dark, theme.NoColour}
	plain          = viewport{80, 24, theme.ASCII, theme.NoColour}
	moreViewports  = map[string][]viewport{
		"lobby":       {large, plain, {30, 10, theme.Dark, theme.NoColour}},
		"chess":       {{160, 50, theme.Dark, theme.TrueColour}, {80, 28, theme.Dark, theme.TrueColour}, plain},
		"review":      {{128, 40, theme.Dark, theme.TrueColour}, {80, 28, theme.Dark, theme.TrueColour}, plain},
		"lobby-today": {large, plain},
		"connect4":    {plain},
		"tictactoe":   {plain},
		"snakes":      {large, plain},
		"tiles-full":  {large, plain},
	}
)

// TestScreens sets each scene once, since that is most of the cost.
func TestScreens(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(scenes)) {
		t.Run(name, func(t *testing.T) {
			runScene(t, scenes[name], func(t *testing.T, m model) {
				matchesItsGoldenFile(t, m, name)
				fitsAnyWindow(t, m, name)
				lettersKeepTheirMeaning(t, m)
				hasAWayOutWithoutEsc(t, m) // This comes last, because it leaves the scene.
			})
		})
	}
}

func TestEveryGoldenFileHasAScene(t *testing.T) {
	t.Parallel()
	files, err := os.ReadDir(filepath.Join("testdata", "screens"))
	require.NoError(t, err)
	for _, file := range files {
		assert.Contains(t, slices.Collect(maps.Keys(scenes)), strings.TrimSuffix(file.Name(), ".txt"), "delete the file")
	}
}

// anyCode matches the random codes, which are replaced before screens are compared.
var anyCode = regexp.MustCompile(`\b[2-9A-Z]{8}\b`)

func matchesItsGoldenFile(t *testing.T, m model, name string) {
	var got strings.Builder
	for _, s := range slices.Concat(usualViewports, moreViewports[name]) {
		fmt.Fprintf(&got, "=== %dx%d %s\n", s.width, s.height, s.theme)
		for _, line := range m.render(s) {
			got.WriteString(strings.TrimRight(anyCode.ReplaceAllString(line, "K7QX2MRD"), " ") + "\n")
		}
	}
	path := filepath.Join("testdata", "screens", name+".txt")
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(got.String()), 0o644))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err, howToUpdate)
	assert.Equal(t, strings.ReplaceAll(string(want), "\r\n", "\n"), got.String(), howToUpdate)
}

// render returns the screen's lines without their styles.
func (m model) render(s viewport) []string {
	m.SetTheme(s.theme, s.depth)
	m.Update(tea.WindowSizeMsg{Width: s.width, Height: s.height})
	return strings.Split(ansi.Strip(m.View().Content), "\n")
}
