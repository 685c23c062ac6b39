package wording_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/connect4"
	"arcade/internal/review"
	"arcade/internal/testkit/gametest"
	"arcade/internal/wording"
)

// reviewOf reviews one move, given the evaluations of the positions before and after it.
func reviewOf(from game.State, move game.Move, before, after *game.Evaluation) *review.Review {
	course := game.Course{Moves: []game.Move{move}, Positions: []game.State{from, from.Apply(from.ToAct()[0], move)}}
	return new(review.Judge(course, review.Analysis{Evaluations: []*game.Evaluation{before, after}}))
}

func TestAReviewedMoveGetsOnePlainSentence(t *testing.T) {
	estimate := func(chance float64) *game.Evaluation { return &game.Evaluation{Chance: chance, Best: "3"} }
	proved := func(result game.Result, moves int) *game.Evaluation {
		return &game.Evaluation{Chance: result.Chance(), Best: "3", Proof: game.Proof{Result: result, Moves: moves}}
	}
	s, from := tableOf("ada", "grace"), gametest.Play(t, connect4.Game, "4 5 4 5 4 5")
	for _, c := range []struct {
		move          game.Move
		before, after *game.Evaluation
		want          string
	}{
		{"1", nil, nil, "1. Column 1 has not been reviewed yet."},
		{"1", estimate(44), estimate(57), "1. Column 1 leaves ada's chances at 43%."},
		{"3", estimate(44), estimate(57), "1. Column 3 was the best move. It leaves ada's chances at 43%."},
		{"4", proved(game.Won, 1), nil, "1. Column 4 wins the game."},
		{"1", proved(game.Drawn, 0), proved(game.Drawn, 0), "1. Column 1 leaves a draw with best play."},
		{"1", proved(game.Won, 3), proved(game.Lost, 7), "1. Column 1 leaves ada a forced win in 7."},
		{"1", proved(game.Lost, 0), proved(game.Won, 0), "1. Column 1 leaves grace a forced win."},
		{"1", estimate(44), estimate(62),
			"1. Column 1 was an inaccuracy: ada's chances fell from 44% to 38%. Best was column 3."},
		{"1", proved(game.Won, 7), proved(game.Drawn, 0),
			"1. Column 1 was a blunder: ada had a forced win in 7. Best was column 3."},
		{"1", proved(game.Won, 7), proved(game.Won, 1),
			"1. Column 1 was a blunder: ada had a forced win in 7, and now grace has a forced win in 1. Best was column 3."},
	} {
		assert.Equal(t, c.want, wording.ReviewedMove(s, reviewOf(from, c.move, c.before, c.after), 0))
	}
}

func TestChessIsReviewedInItsOwnNotation(t *testing.T) {
	s := tableOf("ada", "grace")
	s.Game = chess.Game
	before, after := &game.Evaluation{Chance: 44, Best: "g8f6"}, &game.Evaluation{Chance: 88}
	r := reviewOf(gametest.Play(t, chess.Game, "e4"), "b7b5", before, after)
	assert.Equal(t, "1... b5 was a blunder: Black's chances fell from 44% to 12%. Best was Nf6.",
		wording.ReviewedMove(s, r, 0))
}
