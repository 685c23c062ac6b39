package chess_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

const shuffle = "Nf3 Nf6 Ng1 Ng8 "

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		fen, moves string
		want       game.Outcome
	}{
		"checkmate":               {"", foolsMate, game.Win(chess.Black, game.Checkmate)},
		"stalemate":               {"7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", game.Draw(game.Stalemate)},
		"stalemate by promotion":  {"8/5P1k/5K2/8/8/8/8/8 w", "f8=Q", game.Draw(game.Stalemate)},
		"bare kings":              {"7k/8/8/8/8/8/r7/K7 w", "Kxa2", game.Draw(game.InsufficientMaterial)},
		"bishops on one colour":   {"5b1k/8/8/8/8/8/r7/K1B5 w", "Kxa2", game.Draw(game.InsufficientMaterial)},
		"fivefold":                {"", strings.Repeat(shuffle, 4), game.Draw(game.Repetition)},
		"seventy-five moves":      {"7k/8/6K1/8/8/8/8/R7 w - - 149 90", "Ra2", game.Draw(game.FiftyMoves)},
		"mate on the last of 75":  {"7k/8/6K1/8/8/8/8/R7 w - - 149 90", "Ra8", game.Win(chess.White, game.Checkmate)},
		"mated from the start":    {"R6k/8/6K1/8/8/8/8/8 b", "", game.Win(chess.White, game.Checkmate)},
		"stalemated at the start": {"7k/5Q2/6K1/8/8/8/8/8 b", "", game.Draw(game.Stalemate)},
	} {
		t.Run(name, func(t *testing.T) {
			s := play(t, c.fen, c.moves)
			assert.Equal(t, c.want, gametest.Outcome(t, s))
			assert.Empty(t, s.ToAct())
			assert.Empty(t, s.Legal(view(s).Turn))
			assert.Empty(t, claim(s), "a claim must not overwrite the result")
			_, err := s.Check(view(s).Turn, "Kg8")
			assert.True(t, refusal.Is(err, refusal.GameOver))
		})
	}
}

func TestClaims(t *testing.T) {
	const kings = "Kd8 Kd1 Ke8 Ke1 "
	for name, c := range map[string]struct {
		fen, moves string
		want       game.Reason
	}{
		"twice":                      {"", shuffle, ""},
		"three times":                {"", shuffle + shuffle, game.Repetition},
		"four times":                 {"", strings.Repeat(shuffle, 3), game.Repetition},
		"played past":                {"", shuffle + shuffle + "Nc3", ""},
		"castling rights differ":     {"r3k3/8/8/8/8/8/8/4K3 b q", kings + kings, ""},
		"no pawn to take en passant": {"4k3/8/8/8/8/8/P7/4K3 w", "a4 " + kings + kings, game.Repetition},
		"a pawn to take en passant":  {"4k3/8/8/8/1p6/8/P7/4K3 w", "a4 " + kings + kings, ""},
		"a pinned pawn can't take it": {
			"4k3/8/8/8/4p3/8/3P4/K3R3 w", "d4 " + strings.Repeat("Kd8 Kb1 Ke8 Ka1 ", 2), game.Repetition,
		},
		"forty-nine and a half":    {"7k/8/8/8/8/8/P7/KR6 w - - 98 90", "Rc1", ""},
		"fifty":                    {"7k/8/8/8/8/8/P7/KR6 w - - 99 90", "Rc1", game.FiftyMoves},
		"a pawn move starts again": {"7k/8/8/8/8/8/P7/KR6 w - - 99 90", "a3", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := play(t, c.fen, c.moves)
			assert.Equal(t, c.want, claim(s))
			assert.Equal(t, c.want, view(s).Claim)
			assert.NotEmpty(t, s.ToAct())
		})
	}
}

func claim(s game.State) game.Reason {
	if reason, ok := s.(game.Claimable).Claim(); ok {
		return reason
	}
	return ""
}

func TestWhoCanStillWin(t *testing.T) {
	for _, c := range []struct {
		white, black string // the second and seventh ranks
		canWin       bool
	}{
		{"8", "q7", false},
		{"1P6", "8", true},
		{"1R6", "8", true},
		{"1N6", "8", false},
		{"1N6", "1q6", false},
		{"1N6", "1r6", true},
		{"1N6", "1p6", true},
		{"1NN5", "8", true},
		{"1NB5", "8", true},
		{"2B5", "1r6", false},
		{"2B5", "1b6", false},
		{"2B5", "2b5", true},
		{"2B5", "1n6", true},
		{"2B5", "1p6", true},
		{"2B1B3", "8", false},
		{"2BB4", "8", true},
	} {
		fen := "6k1/" + c.black + "/8/8/8/8/" + c.white + "/5K2 w"
		assert.Equal(t, c.canWin, play(t, fen, "").(game.Winnable).CanWin(chess.White), fen)
	}
}
