package tiles

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

func TestMovesAsPeopleTypeThem(t *testing.T) {
	s := play(t, dealt(t), 0, "place c4 R")
	for _, c := range []struct{ typed, move, board string }{
		{"  PLACE  D4\té\r\n", "place d4 E", "///..RE"},
		{"place 3, 4 d", "place c4 D", "///..D"},
		{"place c4 r", "place c4 R", "///..R"},
		{"Remove C 4", "remove c4", ""},
		{"CLEAR", "clear", ""},
		{"shift Left", "shift left", "///.R"},
		{"shift down", "shift down", "////..R"},
		{"lay red / . . a../", "lay RED/..A", "RED/..A"},
		{"go  /.scraped", "go /.SCRAPED", "/.SCRAPED"},
	} {
		move, err := s.Check(0, c.typed)
		require.NoError(t, err, c.typed)
		assert.EqualValues(t, c.move, move)
		assert.Equal(t, c.board, view(s.Apply(0, move), 0).Board.String())
	}
}

func TestRefusals(t *testing.T) {
	s := play(t, dealt(t), 0, "place a1 R")
	for _, c := range []struct {
		typed string
		code  refusal.Code
		says  string
	}{
		{"deal " + adasTiles, refusal.BadMove, "is not a move"},
		{"lapse", refusal.BadMove, "is not a move"},
		{"clear all", refusal.BadMove, "is not a move"},
		{"place c4", refusal.BadMove, "one letter"},
		{"place c4 RE", refusal.BadMove, "one letter"},
		{"place here R", refusal.BadMove, "a cell"},
		{"shift", refusal.BadMove, "which way"},
		{"lay", refusal.BadMove, "Write rows"},
		{"go RED1", refusal.BadMove, "Write rows"},
		{"go RED CAPS", refusal.BadMove, "/ between them"},
		{"place p1 E", refusal.IllegalMove, "off the board"},
		{"place c4 R", refusal.IllegalMove, "no other R"},
		{"place c4 O", refusal.IllegalMove, "You have no O. Your tiles are REDCAPS."},
		{"lay ZED", refusal.IllegalMove, "no Z"},
		{"remove c4", refusal.IllegalMove, "no tile on c4"},
		{"shift up", refusal.IllegalMove, "edge"},
		{"go .........REDCAPS", refusal.IllegalMove, "off the board"},
		{"go " + strings.Repeat("/", 15) + "REDCAPS", refusal.IllegalMove, "off the board"},
		{"go", refusal.TooLate, "7 tiles now, and you have placed 1"},
		{"go ZZZ", refusal.TooLate, "placed 3"},
		{"go REDCAPS/..O", refusal.InvalidBoard, "only 7 tiles, not 8. Take off the O on c2"},
		{"go REDCAPE", refusal.InvalidBoard, "The E on g1 is not your tile"},
		{"go RED//CAPS", refusal.InvalidBoard, "gap: the R on a1"},
		{"go RED/...CAPS", refusal.InvalidBoard, "gap"},
		{"go CAPSRED", refusal.InvalidBoard, "CAPSRED, at a1, is not a word"},
		{"go RED/CAPS", refusal.InvalidBoard, "RC and DP are not words"},
	} {
		_, err := s.Check(0, c.typed)
		require.Error(t, err, c.typed)
		assert.Equal(t, c.code, refusal.From(err).Code, c.typed)
		assert.ErrorContains(t, err, c.says)
	}
}

func TestViewPointsAtTheFault(t *testing.T) {
	for rows, cells := range map[string]string{"RED": "[]", "RED//CAPS": "[a1 b1 c1]", "RED/CAPS": "[a1 a2 c1 c2]"} {
		assert.Equal(t, cells, fmt.Sprint(view(play(t, dealt(t), 0, "lay "+rows), 0).Fault.Cells))
	}
	assert.Nil(t, view(play(t, dealt(t), 0, "lay REDCAPS"), 0).Fault)
}

func FuzzCheck(f *testing.F) {
	for _, typed := range []string{
		"place c4 é", "remove a1", "shift down", "go REDCAPS", "lay RED/..A", "go", "clear", "go ../",
	} {
		f.Add(typed)
	}
	s := play(f, dealt(f), 0, "lay RED")
	f.Fuzz(func(t *testing.T, typed string) {
		move, err := s.Check(0, typed)
		if err != nil {
			require.NotEqual(t, refusal.Unavailable, refusal.From(err).Code)
			require.NotContains(t, err.Error(), "\x1b")
			return
		}
		again, err := s.Check(0, string(move))
		require.NoError(t, err)
		require.Equal(t, move, again)
		v := view(s.Apply(0, move), 0)
		require.Len(t, v.Spare, v.Count-v.Placed[0])
	})
}

func FuzzDealOption(f *testing.F) {
	f.Add("Same")
	f.Add("rédcaps oti ngleh")
	f.Fuzz(func(t *testing.T, typed string) {
		options, err := game.Resolve(speedTiles.Info().Options, []game.Setting{{Name: "deal", Value: typed}})
		if err != nil || !isFixed(options.Text("deal")) {
			return
		}
		s, err := speedTiles.Start(1, options)
		require.NoError(t, err)
		move, err := s.(game.Random).Roll(nil)
		require.NoError(t, err)
		require.Len(t, view(s.Apply(game.Chance, move), 0).Spare, FirstCount)
	})
}
