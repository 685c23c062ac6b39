package snakes_test

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	rules "arcade/internal/game/snakes"
	"arcade/internal/testkit/gametest"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/boards/snakes"
	"arcade/tui/internal/theme"
)

var sizes = []image.Point{{40, 13}, {45, 20}, {48, 20}, {115, 46}}

func showing(s game.State, t *theme.Theme, size image.Point) board.Board {
	b, scene := snakes.New(), boardtest.Scene(s, 0)
	scene.Theme, scene.Width, scene.Height = t, size.X, size.Y
	b.Show(scene)
	return b
}

func TestContract(t *testing.T) {
	boards := map[int]string{2: "random", 3: "1-10,2-91,3-?,91-100,99-1,20-11,50-51,51-?", 4: "classic"}
	for seats, jumps := range boards {
		start := gametest.Start(t, rules.Game, seats, "board="+jumps, "dice=1,2,3,4,5,6")
		boardtest.Run(t, boardtest.Case{New: snakes.New, Start: start, Seats: seats, NoCursor: true})
	}
}

func TestNoJumpHidesANumber(t *testing.T) {
	for _, look := range boardtest.Themes() {
		for _, size := range sizes {
			lines := strings.Split(boardtest.Text(showing(gametest.Start(t, rules.Game, 2), look, size)), "\n")
			for n := 1; n <= rules.Goal; n++ {
				line := lines[rules.Place(n).Row*(len(lines)/rules.Side)]
				require.Contains(t, line, strconv.Itoa(n), "%s at %v", look.Name, size)
			}
		}
	}
}

func TestACrampedBoardTracesOnlyTheJumpsWithinARoll(t *testing.T) {
	look, start := theme.Of(theme.ASCII, theme.NoColour), gametest.Start(t, rules.Game, 2, "board=7-74")
	far := boardtest.Text(showing(start, look, sizes[0]))
	assert.Contains(t, far, " 7^")
	assert.NotContains(t, far, "|")
	assert.Contains(t, boardtest.Text(showing(gametest.Continue(t, start, "roll 1 roll 2"), look, sizes[0])), "|")
}

func TestASmallPreviewShowsEveryNumberAndWhereJumpsStart(t *testing.T) {
	scene := boardtest.Scene(gametest.Start(t, rules.Game, 2, "board=4-74,16-6,50-?"), game.Watcher)
	scene.Preview, scene.Height = true, 15
	b := snakes.New()
	b.Show(scene)
	signs := map[int]string{4: "↑", 16: "↓", 50: "?"}
	var want []string
	for n := 1; n <= rules.Goal; n++ {
		want = append(want, strconv.Itoa(n)+signs[n])
	}
	assert.ElementsMatch(t, want, strings.Fields(boardtest.Text(b)))
}

func TestEveryTokenShowsInACrowd(t *testing.T) {
	start := gametest.Start(t, rules.Game, 4)
	for _, s := range []game.State{start, gametest.Continue(t, start, "roll 3 roll 3 roll 3 roll 3")} {
		for _, size := range sizes {
			picture := boardtest.Text(showing(s, theme.Of(theme.ASCII, theme.NoColour), size))
			for _, letter := range []string{"A", "B", "C", "D"} {
				assert.Contains(t, picture, letter, size)
			}
		}
	}
}

func TestTheDieInUseIsNamed(t *testing.T) {
	names := map[string]string{"fair": "fair", "loaded": "loaded|bias", "1,2,3,4,5,6": "weighted|bias"}
	for spec, name := range names {
		for _, size := range sizes {
			s := gametest.Start(t, rules.Game, 2).Apply(game.Host, rules.Swap(spec))
			assert.Regexp(t, name, boardtest.Text(showing(s, theme.Of(theme.Dark, theme.TrueColour), size)))
		}
	}
}

func TestKeysAndClicks(t *testing.T) {
	s, b := gametest.Start(t, rules.Game, 2), snakes.New()
	b.Show(boardtest.Scene(s, 0))
	assert.Equal(t, []string{"roll", "roll"}, boardtest.Press(b, "enter space").Moves)
	assert.Equal(t, board.Play("roll"), b.Click(20, 10))
	assert.Zero(t, b.Click(-1, 10))
	assert.Zero(t, boardtest.Press(b, "d"))

	host := boardtest.Scene(s, 1)
	host.Host = true
	b.Show(host)
	assert.Zero(t, boardtest.Press(b, "enter"), "it is not the host's turn")
	assert.Equal(t, "dice loaded", boardtest.Press(b, "d").Prompt)
}

// watch shows the states one frame apart and lets the animation finish. It returns the cells on which seat 0's token
// was seen.
func watch(t *testing.T, motion bool, states ...game.State) (places []string) {
	b := snakes.New()
	for frame := 0; frame < len(states) || b.Animating(); frame++ {
		scene := boardtest.Scene(states[min(frame, len(states)-1)], 0)
		scene.Motion, scene.Now = motion, scene.Now.Add(time.Duration(frame)*board.Frame)
		require.Less(t, time.Duration(frame)*board.Frame, 1500*time.Millisecond)
		b.Show(scene)
		places = append(places, strings.TrimPrefix(ansi.Strip(b.Detail(0)), "on "))
	}
	return slices.Compact(places)
}

func TestATokenWalksThenSlides(t *testing.T) {
	start := gametest.Start(t, rules.Game, 2, "board=6-40,40-20,20-33")
	rolled := gametest.Continue(t, start, "roll 6")
	answered := gametest.Continue(t, rolled, "roll 1")
	path := []string{"", "1", "2", "3", "4", "5", "6", "40", "20", "33"}

	assert.Equal(t, path, watch(t, true, start, rolled))
	assert.Equal(t, path, watch(t, true, start, rolled, answered), "the next roll doesn't cut it short")
	assert.Equal(t, []string{"", "33"}, watch(t, false, start, rolled))
	assert.Equal(t, []string{"33"}, watch(t, true, rolled), "the first scene")
	assert.Equal(t, []string{"", "33"}, watch(t, true, start, answered), "a jump in a replay")
}

func BenchmarkPicture(b *testing.B) {
	s, look := gametest.Play(b, rules.Game, "roll 1 roll 4"), theme.Of(theme.Dark, theme.TrueColour)
	for _, size := range []image.Point{{48, 20}, {115, 46}} {
		b.Run(fmt.Sprint("first", size), func(b *testing.B) {
			for b.Loop() {
				showing(s, look, size).Draw().Lines()
			}
		})
		b.Run(fmt.Sprint("next", size), func(b *testing.B) {
			drawing, scene := snakes.New(), boardtest.Scene(s, 0)
			scene.Width, scene.Height = size.X, size.Y
			for b.Loop() {
				drawing.Show(scene)
				drawing.Draw().Lines()
			}
		})
	}
}
