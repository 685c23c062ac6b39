package uci_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/testkit/ucitest"
)

func TestAnAnswerHasTheLatestExactScoreOfEachLine(t *testing.T) {
	path := ucitest.Engine(t, `echo info depth 1 multipv 1 score cp 5 pv a2a3
		echo info depth 2 multipv 1 score mate 3 pv e2e4 e7e5
		echo info depth 2 multipv 2 score cp -31 nodes 9 pv d2d4
		echo info depth 3 multipv 1 score cp 900 lowerbound pv h2h4
		echo info string score cp 1 pv b2b3
		echo info multipv 9 score cp 1 pv c2c3
		echo bestmove e2e4`)
	answer, err := open(t, path, 1).Analyse(t.Context(), uci.Question{FEN: "FEN", Nodes: 100, Lines: 3})
	require.NoError(t, err)
	assert.Equal(t, []uci.Line{
		{Moves: []game.Move{"e2e4", "e7e5"}, Score: uci.Score{Mate: 3}},
		{Moves: []game.Move{"d2d4"}, Score: uci.Score{Centipawns: -31}},
	}, answer.Lines)
	assert.Contains(t, received(path), "UCI_LimitStrength value false\n")
	assert.Contains(t, received(path), "MultiPV value 3\nisready\nposition fen FEN\ngo nodes 100\n")
}

func TestACancelledAnalysisStopsTheEngineAndKeepsIt(t *testing.T) {
	path := ucitest.Engine(t, `echo info score cp $((n += 1)) pv e2e4
		[ $n = 1 ] && read -r stop && echo "$stop" >> "$0.log"
		echo bestmove e2e4`)
	engines := open(t, path, 1)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		assert.Eventually(t, func() bool { return strings.Contains(received(path), "go ") }, time.Minute, time.Millisecond)
	}()
	_, err := engines.Analyse(ctx, uci.Question{Lines: 1})
	require.ErrorIs(t, err, context.Canceled)

	answer, err := engines.Analyse(t.Context(), uci.Question{Lines: 1})
	require.NoError(t, err)
	assert.Equal(t, 2, answer.Lines[0].Score.Centipawns, "the same process should give a fresh answer")
	assert.Equal(t, 1, strings.Count(received(path), "stop\n"))
}

func TestTheChanceOfAScore(t *testing.T) {
	for score, want := range map[uci.Score]float64{
		{}:                  50,
		{Centipawns: 100}:   59.10,
		{Centipawns: -700}:  7.06,
		{Centipawns: 25000}: 97.54,
		{Mate: 4}:           97.54,
		{Mate: -1}:          2.46,
	} {
		assert.InDelta(t, want, score.Chance(), 0.01, "%+v", score)
	}
}
