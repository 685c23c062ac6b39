package chess_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

func TestFENAsPeoplePasteIt(t *testing.T) {
	const clean = "r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 1"
	for _, typed := range []string{
		clean,
		"r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0",
		"  r3k3/8/8/8/4P3/8/8/4K2R   B\tqK E3\r\n",
		`"r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 0"`,
		"r3k3/8/8/8/4P3/8/8/4K2R_b_Kq_e3_0_1",
		"https://lichess.org/analysis/standard/r3k3/8/8/8/4P3/8/8/4K2R_b_Kq_e3_0_1#0",
		"lichess.org/editor/r3k3/8/8/8/4P3/8/8/4K2R_b_Kq_e3?color=black",
		"https://www.chess.com/analysis?fen=r3k3%2F8%2F8%2F8%2F4P3%2F8%2F8%2F4K2R+b+Kq+e3+0+1&flip=true",
		"https://www.chessdb.cn/queryc_en/?r3k3/8/8/8/4P3/8/8/4K2R%20b%20Kq%20e3%200%201",
		`r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 bm Kd7; id "50% of a_b";`,
		"r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 1 ;D1 5 ;D2 25",
		"00008,r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 1,e8d7 h1h7,1798,https://lichess.org/787zsVup/black#48",
		`[FEN "r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 1"]`,
		"position fen r3k3/8/8/8/4P3/8/8/4K2R/ b Ha e3 0 1",
		"FEN: “r3k3/8/8/8/4P3/8/8/4K2R\u00a0b Kq e3 0 1”",
		"`r3k3/8/8/8/4P3/8/8/4K2R b Kq e3 0 1`.",
	} {
		assert.Equal(t, clean, gametest.Options(t, chess.Game, "fen="+typed).Text("fen"), typed)
	}
	withCounters := gametest.Options(t, chess.Game, "fen=4k3/8/8/8/8/8/8/4K2R w – – fmvn 30; hmvc 7;")
	assert.Equal(t, "4k3/8/8/8/8/8/8/4K2R w - - 7 30", withCounters.Text("fen"))
	assert.Equal(t, []game.Seat{chess.Black}, play(t, clean, "").ToAct())
}

func TestTheUsualPositionIsNoVariation(t *testing.T) {
	options := gametest.Options(t, chess.Game, "fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -")
	assert.Empty(t, options.Variations(chess.Game.Info().Options))
}

func TestThePositionWithTheMostMoves(t *testing.T) {
	assert.Len(t, play(t, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w", "").Legal(chess.White), 218)
}

func TestBadFENsAreRefusedWithTheReason(t *testing.T) {
	for fen, want := range map[string]string{
		"https://lichess.org/787zsVup":        "has no FEN",
		"8/4k3/8/8/8/8/8/8/4K2R w":            "has 9",
		"x4k3/8/8/8/8/8/8/4K2R w":             "is no piece",
		"4k3/8/8/8/8/8/8/4K2R w moves h1h2":   "from=MOVES",
		promoting + "\n" + kiwipete:           "more than one",
		"hello":                               "8 ranks",
		"4k3/8/8/8/8/8/8/4K2 w":               "Rank 1 of the FEN has 7 squares",
		"4k3/8/8/8/8/8/8/4K2♖ w":              "is no piece",
		"4k3/8/8/8/8/8/8/4K2R":                "who is to move",
		"4k3/8/8/8/8/8/8/4K2R w KK":           "castling field",
		"4k3/8/8/8/8/8/8/4K2R w - e5":         "en passant field",
		"4k3/8/8/8/8/8/8/4K2R w - - -1 1":     "move counters",
		"4k3/8/8/8/8/8/8/4K2R w - - 0 1 more": "six fields",
		"8/8/8/8/8/8/8/4K2R w":                "Black has 0 kings",
		"4k3/8/8/8/8/8/8/K3K3 w":              "White has 2 kings",
		"P3k3/8/8/8/8/8/8/4K3 w":              "pawn can't stand on a8",
		"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w":       "9 pawns",
		"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w":      "more pieces than promotions",
		"4k3/8/8/8/8/8/8/K3R3 w":              "Black is in check, but it is White's turn",
		"8/8/8/8/8/8/8/Kk6 w":                 "is in check",
		"4k3/8/3N1N2/8/8/8/8/K7 b":            "all those checks",
		"R3k2R/8/8/8/8/8/8/K7 b":              "all those checks",
		"R3k3/8/3N4/8/8/8/8/K3R3 b":           "all those checks",
		"4k3/8/8/8/8/8/8/4K2R w Q":            "a rook on a1",
		"4k3/8/8/8/8/8/8/4K2R w - e6":         "en passant square e6",
		"4k3/8/8/8/8/8/4p3/K6R w - e3":        "en passant square e3",
	} {
		err := gametest.Refusal(t, chess.Game, 2, "fen="+fen)
		assert.ErrorContains(t, err, want, fen)
		assert.True(t, refusal.Is(err, refusal.BadOption), fen)
	}
}

func FuzzFEN(f *testing.F) {
	for _, fen := range []string{kiwipete, promoting, "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "\xff/8/8/8/8/8/8/8 w"} {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		options, err := game.Resolve(chess.Game.Info().Options, []game.Setting{{Name: "fen", Value: fen}})
		if err != nil {
			require.True(t, refusal.Is(err, refusal.BadOption), err)
			return
		}
		s := play(t, options.Text("fen"), "")
		if tidied := options.Text("fen"); tidied != "" {
			require.Equal(t, strings.Fields(tidied)[:3], strings.Fields(view(s).FEN)[:3], "the library spells it otherwise")
		}
		for _, move := range s.Legal(view(s).Turn) {
			require.NotEmpty(t, s.Apply(view(s).Turn, move).Caption().Short)
		}
	})
}
