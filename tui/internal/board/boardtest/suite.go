package boardtest

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/tui/internal/board"
	"arcade/tui/internal/theme"
)

// Case is a board with a game to show on it.
type Case struct {
	New      func() board.Board
	Start    game.State
	Seats    int
	NoCursor bool // the board has no cursor, so the suite doesn't look for one
}

const (
	steps = 120
	keys  = "left right up down h j k l enter space esc backspace shift+left pgdown 1 4 0 a e f q"
)

var (
	notASCII = regexp.MustCompile(`[^\x00-\x7f]`)
	colour   = regexp.MustCompile(`\x1b\[(\d+;)*(3|4|9|10)\d[;m]`)
)

// Run checks what every board promises.
func Run(t *testing.T, c Case) {
	t.Run("keeps to its space and theme", c.playAtRandom)
	t.Run("needs no colour", c.withoutColour)
}

// playAtRandom shows seeded random games in changing scenes, with random keys and clicks.
func (c Case) playAtRandom(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	b, state, moves, now := c.New(), playChance(t, c.Start, rng), 0, time.Unix(0, 0)
	themes, names := Themes(), strings.Fields(keys)
	texts := []string{"", "", "", "a", "n", "4", "b2", "b2/2", "g1f3", "roll", "日"}
	for step := range steps {
		scene := c.scene(state, game.Watcher)
		seat := game.Seat(rng.IntN(c.Seats + 1))
		if int(seat) < c.Seats {
			scene = c.scene(state, seat)
		}
		size := randomSize(rng)
		scene.Width, scene.Height, scene.Theme = size.X, size.Y, themes[step%len(themes)]
		scene.Moves = moves
		scene.Motion = rng.IntN(2) == 0
		scene.Preview = rng.IntN(8) == 0
		scene.Host = rng.IntN(2) == 0
		scene.MayPremove = !scene.CanAct && scene.Playing()
		scene.Typed, scene.Premove = texts[rng.IntN(len(texts))], texts[rng.IntN(len(texts))]
		for _, wait := range []time.Duration{0, 3 * board.Frame, 2 * time.Second} {
			now = now.Add(wait)
			scene.Now = now
			b.Show(scene)
			require.False(t, b.Animating() && (!scene.Motion || wait > time.Second),
				"motion that is unwanted or too long")
			checkPicture(t, b, scene)
			b.Key(Key(names[rng.IntN(len(names))]))
			b.Click(rng.IntN(size.X+4)-2, rng.IntN(size.Y+4)-2)
			if dragger, ok := b.(board.Dragger); ok {
				dragger.Drag(rng.IntN(size.X+4)-2, rng.IntN(size.Y+4)-2)
				dragger.Drop(rng.IntN(size.X+4)-2, rng.IntN(size.Y+4)-2)
			}
		}
		if scene.Over {
			b, state, moves = c.New(), playChance(t, c.Start, rng), 0
			continue
		}
		seat = state.ToAct()[rng.IntN(len(state.ToAct()))]
		if legal := state.Legal(seat); len(legal) > 0 {
			state, moves = playChance(t, state.Apply(seat, legal[rng.IntN(len(legal))]), rng), moves+1
		}
	}
}

func (c Case) withoutColour(t *testing.T) {
	state := playChance(t, c.Start, rand.New(rand.NewPCG(1, 2)))
	for _, name := range theme.Names() {
		for _, size := range usualSizes() {
			b, scene := c.New(), c.scene(state, state.ToAct()[0])
			scene.Theme, scene.Width, scene.Height = theme.Of(name, theme.NoColour), size.X, size.Y
			b.Show(scene)
			if !c.NoCursor {
				Press(b, "left")
				before := b.Draw().String()
				Press(b, "right")
				assert.NotEqual(t, before, b.Draw().String(), "the cursor doesn't show in %s at %v", name, size)
			}
			assert.NotEqual(t, b.Mark(0), b.Mark(1), "two seats look alike in %s", name)
		}
	}
}

func (c Case) scene(s game.State, seat game.Seat) board.Scene {
	scene := Scene(s, seat)
	for i := range c.Seats {
		scene.Names = append(scene.Names, fmt.Sprint("player", i+1))
	}
	return scene
}

func checkPicture(t *testing.T, b board.Board, scene board.Scene) {
	t.Helper()
	picture := b.Draw()
	where := fmt.Sprintf("%s, depth %d, %d×%d", scene.Theme.Name, scene.Theme.Depth, scene.Width, scene.Height)
	require.LessOrEqual(t, picture.Width(), scene.Width, where)
	require.LessOrEqual(t, picture.Height(), scene.Height, where)
	texts := picture.Lines()
	for _, line := range texts {
		require.Equal(t, picture.Width(), ansi.StringWidth(line), where)
	}
	for seat := range game.Seat(len(scene.Names)) {
		require.LessOrEqual(t, ansi.StringWidth(b.Mark(seat)), board.MarkWidth, where)
		texts = append(texts, b.Mark(seat), b.Detail(seat))
	}
	for _, binding := range b.Keys() {
		texts = append(texts, binding.Help().Key, binding.Help().Desc)
	}
	if scene.Theme.ASCII {
		require.Empty(t, notASCII.FindString(strings.Join(texts, "\n")), where)
	}
	if scene.Theme.Mono {
		require.Empty(t, colour.FindString(strings.Join(texts, "\n")), where)
	}
}

// playChance lets Chance act until it is a player's turn.
func playChance(t *testing.T, s game.State, rng *rand.Rand) game.State {
	t.Helper()
	for len(s.ToAct()) > 0 && s.ToAct()[0] == game.Chance {
		move, err := s.(game.Random).Roll(rng)
		require.NoError(t, err)
		s = s.Apply(game.Chance, move)
	}
	return s
}

// usualSizes lists the spaces that a board is given in windows of 40×16, 80×24 and 160×50.
func usualSizes() []image.Point { return []image.Point{{40, 13}, {45, 20}, {115, 46}} }

func randomSize(rng *rand.Rand) image.Point {
	switch rng.IntN(3) {
	case 0:
		return usualSizes()[rng.IntN(len(usualSizes()))]
	case 1:
		return image.Pt(1+rng.IntN(8), 1+rng.IntN(4))
	default:
		return image.Pt(1+rng.IntN(130), 1+rng.IntN(55))
	}
}
