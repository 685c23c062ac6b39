package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/connect4"
	"arcade/internal/game/tictactoe"
	"arcade/internal/refusal"
)

func TestAnOpeningMayBeAnyPGN(t *testing.T) {
	want := []game.Move{"e2e4", "g8f6", "e4e5", "d7d5", "e5d6"}
	for _, text := range []string{
		"1. e4 Nf6 2. e5 d5 3. exd6 *",
		"1.e4 1...Nf6 2.e5 2. ... d5 3.exd6 e.p. 1-0",
		"1 e4 ♞f6 2 e5!? N 2…d5 ± 3 e×d6 e. p. +– ½–½",
		"```pgn\n1. e4 Nf6 2. e5 d5 3. exd6\n```",
		"e4, Nf6, e5,d5, exd6(ep).",
		"\ufeff[Event \"A [\\\"b\\\"] ; {\"]\r\n[Variant \"Standard\"]\r\n\r\n% an escape\r\n" +
			"1. e4 ; not 1. d4 (\r\nNf6 2. e5 d5 3. exd6 0-1 {White resigns}\r\n",
		"1. e4{ [%clk 0:03:00] :) }Nf6$1 $14 (1... e5 (1... c5 {)} 2. Nf3) 2. f4 1-0)2. e5(2. d3)d5 3. exd6* ; fine",
	} {
		setup, err := parse(chess.Game, "from="+text)
		require.NoError(t, err, text)
		assert.Equal(t, want, setup.Terms.Opening, text)
	}
}

func TestAnOpeningBringsItsPosition(t *testing.T) {
	const fen = "6k1/4P3/8/8/8/8/8/4K2R b K - 0 9"
	const from = `from=[FEN "` + fen + `"] 9... Kg7 10. e8(Q) Kf6 11. 0-0+ *`
	for _, options := range [][]string{{from}, {from, "fen="}, {from, "FEN=" + fen}} {
		setup, err := parse(chess.Game, options...)
		require.NoError(t, err)
		assert.Equal(t, fen, setup.Options.Text("fen"))
		assert.Equal(t, []game.Move{"g8g7", "e7e8q", "g7f6", "e1g1"}, setup.Terms.Opening)
	}
	_, err := parse(chess.Game, from, "fen=4k3/8/8/8/8/8/8/R3K3 w")
	assert.ErrorContains(t, err, "another fen")
	_, err = parse(chess.Game, `from=[FEN "`+fen+`"] *`, "rated=true")
	assert.ErrorContains(t, err, "standard rules")
}

func TestOtherGamesTakeNumberedMovesToo(t *testing.T) {
	setup, err := parse(connect4.Game, "from=1. 4 4 2.5 {a threat} 3 *")
	require.NoError(t, err)
	assert.Equal(t, []game.Move{"4", "4", "5", "3"}, setup.Terms.Opening)

	setup, err = parse(tictactoe.Game, "from=1. 2,2, a1")
	require.NoError(t, err)
	assert.Equal(t, []game.Move{"b2", "a1"}, setup.Terms.Opening)

	_, err = parse(tictactoe.Game, "from=1. ada: a1 2. grace: a2 3. ken: a3")
	assert.ErrorContains(t, err, `Move 3 of from is by "ken"`)
}

func TestAnOpeningThatCouldBeMisreadIsRefused(t *testing.T) {
	for text, why := range map[string]string{
		"1. e4 { cut short":                   "no closing }",
		"1. e4 (1. d4 d5":                     "no closing )",
		"1. e4) e5":                           "closes no variation",
		"1. e4 e5; 2. Nf3":                    "makes a comment",
		"1. e4 1-0 1. d4 0-1":                 "one game only",
		`1. e4 [Event "next"] 1. d4`:          "one game only",
		`[Event "the first line of a paste"]`: "no moves",
		`[Event "cut`:                         "starts no tag",
		`[Variant "Atomic"] 1. e4 *`:          "only standard chess",
		"1. e4 -- 2. e5":                      "Move 2 of from",
	} {
		_, err := parse(chess.Game, "from="+text)
		assert.ErrorContains(t, err, why, text)
		assert.True(t, refusal.Is(err, refusal.BadOption), text)
	}
}
