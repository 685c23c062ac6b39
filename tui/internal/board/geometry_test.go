package board_test

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"arcade/internal/game/grid"
	"arcade/tui/internal/board"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/theme"
)

func labelled(size int) board.Plan {
	return board.Plan{
		Cols:     size,
		Rows:     size,
		ColLabel: grid.ColumnName,
		RowLabel: func(row int) string { return strconv.Itoa(row + 1) },
	}
}

func TestSquaresGrowWithTheSpace(t *testing.T) {
	for space, want := range map[image.Point]image.Point{
		{40, 13}: {3, 1}, {41, 17}: {3, 1}, {42, 17}: {5, 2}, {58, 25}: {7, 3}, {115, 33}: {9, 4}, {115, 46}: {11, 5},
	} {
		var g board.Geometry
		g.Fit(labelled(8), space.X, space.Y)
		assert.Equal(t, want, g.SquareSize(), "in %v", space)
		assert.False(t, g.Scrolls())
	}
}

func TestAFlippedBoardSteersAsItIsSeen(t *testing.T) {
	var g board.Geometry
	plan := labelled(8)
	plan.Flipped = true
	g.Fit(plan, 45, 20)
	topLeft, _ := g.At(2, 0)
	assert.Equal(t, "h8", topLeft.String())
	for _, name := range []string{"k", "left", "left", "down", "down"} {
		assert.True(t, g.Steer(boardtest.Key(name)))
	}
	assert.Equal(t, "c1", g.Cursor().String())
}

func TestScrollBarsShowWhereTheWindowIs(t *testing.T) {
	var g board.Geometry
	g.Fit(labelled(9), 12, 5)
	g.MoveTo(grid.Cell{Col: 8, Row: 4})
	assert.Equal(t, strings.Join([]string{
		"3          |",
		"4          #",
		"5          |",
		"   g  h  i  ",
		"  ------=== ",
	}, "\n"), g.Canvas(theme.Of(theme.ASCII, theme.NoColour)).String())
}

func TestTheCursorShowsAndAClickFindsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "n") }
		plan := labelled(upTo(1, 40))
		plan.Gap = image.Pt(upTo(0, 2), upTo(0, 1))
		plan.Frame = image.Pt(upTo(0, 1), upTo(0, 1))
		plan.Flipped = upTo(0, 1) == 1
		plan.Block, plan.Gutter = 10*upTo(0, 1), image.Pt(2, 1)
		var g board.Geometry
		for range 4 {
			width, height := upTo(20, 120), upTo(10, 50)
			g.Fit(plan, width, height)
			g.Step(image.Pt(upTo(-50, 50), upTo(-50, 50)))
			square, picture := g.Square(g.Cursor()), g.Canvas(theme.Of(theme.Dark, theme.NoColour)).Bounds()
			require.True(t, g.Cursor().Within(plan.Cols, plan.Rows))
			require.True(t, square.In(g.Area()) && g.Framed().In(picture) && picture.In(image.Rect(0, 0, width, height)))
			clicked, ok := g.At(square.Max.X-1, square.Max.Y-1)
			require.True(t, ok)
			require.Equal(t, g.Cursor(), clicked)
		}
	})
}

func TestAScrollingBoardShowsWhatIsAroundTheCursor(t *testing.T) {
	var g board.Geometry
	g.Fit(labelled(26), 80, 20)
	g.Step(image.Pt(0, 15))
	assert.True(t, g.Shows(grid.Cell{Row: 19}), "ahead of a step")
	g.Fit(labelled(26), 40, 11)
	assert.True(t, g.Shows(grid.Cell{Row: 11}) && g.Shows(grid.Cell{Row: 19}), "on both sides after a resize")
}
