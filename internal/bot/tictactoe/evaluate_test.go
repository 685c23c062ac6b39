package tictactoe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	tictactoebot "arcade/internal/bot/tictactoe"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/testkit/evaltest"
	"arcade/internal/testkit/gametest"
)

func TestAReviewMarksWhatAPlayerWould(t *testing.T) {
	const blockedFour = "h8 g8 i8 h9 j8 g9 k8"
	for name, c := range map[string]struct {
		game          game.Game
		before, moves string
		marked        []string
	}{
		"a perfect draw":        {tictactoe.Game, "", "b2 a1 c3 a3 a2 c2 b1 b3 c1", nil},
		"an edge, not a corner": {tictactoe.Game, "", "b2 b1 a1 c3 a3 a2 c1", []string{"b1??"}},
		"a missed win in one":   {tictactoe.Game, "b2 a1 c3 a3 a2", "b1 b3", []string{"b1??", "b3??"}},
		"an ordinary opening":   {tictactoe.Gomoku, "", "h8 i9 h9 h10 j8 i8 i7", nil},
		"an open three left":    {tictactoe.Gomoku, "h8 h9 i8 g10 j8", "i10 k8 l8 g8", []string{"i10??"}},
		"a four left, and kept": {tictactoe.Gomoku, blockedFour, "i10 a1", []string{"i10??", "a1??"}},
		"a four blocked":        {tictactoe.Gomoku, blockedFour, "l8", nil},
		"three in a cube left":  {tictactoe.Cube, "a1/1 b2/2 b1/1 c3/2 c1/1", "b3/3 d1/1", []string{"b3/3??"}},
	} {
		r := evaltest.Review(t, tictactoebot.Bot{}, gametest.Play(t, c.game, c.before), c.moves)
		assert.Equal(t, c.marked, evaltest.Marked(r), name)
	}
}

func TestThreatsProveAWinOnAWideBoard(t *testing.T) {
	const twoPairs = "h8 a1 i8 a15 j9 o1 j10 o15"
	for _, size := range []string{"size=15", "size=100"} {
		s := gametest.Play(t, tictactoe.Gomoku, twoPairs, size)
		won, lost := game.Won, game.Lost
		for _, want := range []game.Proof{
			{Result: won, Moves: 3}, {Result: lost, Moves: 2}, {Result: won, Moves: 2}, {Result: lost, Moves: 1},
			{Result: won, Moves: 1},
		} {
			evaluation := evaltest.Evaluate(t, tictactoebot.Bot{}, s, game.Hard)
			assert.Equal(t, want, evaluation.Proof, size)
			s = s.Apply(s.ToAct()[0], evaluation.Best)
		}
		assert.Equal(t, game.Win(0, game.Line), gametest.Outcome(t, s))
	}
}
