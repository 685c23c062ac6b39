package chess_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	rules "arcade/internal/game/chess"
	"arcade/internal/render"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/theme"
)

func TestEveryPieceLooksDifferentAtEverySize(t *testing.T) {
	for _, look := range []theme.Look{
		{}, {Depth: theme.Colours16}, {Depth: theme.NoColour}, {Pieces: theme.Letters}, {Console: true},
	} {
		for _, square := range board.Squares() {
			pictures := map[string]bool{}
			for _, piece := range "QRBNPqrbnp" {
				scene := small(t, game.Watcher, "", "fen=1k6/p7/8/3"+string(piece)+"4/8/8/8/1K6 b")
				scene.Theme, scene.Width, scene.Height = theme.For(look), 8*square.X+2, 8*square.Y+2
				picture := boardtest.Text(show(scene))
				if !scene.Theme.Mono {
					picture = strings.Join(show(scene).Draw().Lines(), "")
				}
				pictures[picture] = true
			}
			assert.Len(t, pictures, 10, "%v %v", look, square)
		}
	}
}

func TestSymbolsAreSolidAndStandOutFromEverySquare(t *testing.T) {
	const solid, leastContrast = "♚♛♜♝♞♟" + render.TextForm, 3.0
	for _, each := range boardtest.Themes() {
		if each.ASCII || each.Mono {
			continue
		}
		// The first has a last move, a picked piece, a capture and the cursor, and the second has a check.
		for moves, keys := range map[string]string{"e4 d5": "up up enter left left down down", "e4 e5 d4 Bb4+": ""} {
			scene := small(t, rules.White, moves)
			scene.Theme = each
			b := show(scene)
			boardtest.Press(b, keys)
			pieces := 0
			for _, cell := range cellsOf(b) {
				if strings.ContainsAny(cell.Glyph, solid) {
					pieces++
					got := contrast(cell.Style.FG.ANSI(), cell.Style.BG.ANSI())
					assert.GreaterOrEqual(t, got, leastContrast, "%v on %v", each.Look, cell.Style.BG.ANSI())
					assert.NotEqual(t, "♟", cell.Glyph, "a bare pawn may be drawn as an emoji")
				}
			}
			require.Equal(t, 32, pieces, each.Look)
		}
	}
}

func cellsOf(b board.Board) (cells []render.Cell) {
	picture := b.Draw()
	frame := render.Frame{Width: picture.Width()}
	for _, line := range picture.Lines() {
		frame.Rows = append(frame.Rows, []render.Span{{To: frame.Width, Text: line}})
	}
	new(render.Differ).Diff(frame, func(run render.Run) { cells = append(cells, run.Cells...) })
	return cells
}

// contrast is the ratio of two colours' luminances as WCAG defines it, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			v := float64(channel) / 0xffff
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		red, green, blue, _ := c.RGBA()
		return 0.2126*linear(red) + 0.7152*linear(green) + 0.0722*linear(blue)
	}
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func TestTheLabelsMoveOntoTheSquaresToMakeRoomForSprites(t *testing.T) {
	scene := small(t, rules.Black, "")
	scene.Theme, scene.Width, scene.Height = theme.Of(theme.Dark, theme.TrueColour), 56, 24
	b := show(scene)
	assert.Equal(t, image.Pt(56, 24), b.Draw().Bounds().Size())
	assert.Regexp(t, `(?s)^1.*\n2.*\n8.*h.*g.*f.*e.*d.*c.*b.*a\s*$`, boardtest.Text(b))
}
