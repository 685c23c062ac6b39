package chess_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
	"arcade/internal/testkit/ucitest"
)

func TestStockfishIsFoundAndPlays(t *testing.T) {
	outside.Program(t, "stockfish", "/usr/games/stockfish")
	b := newBot(t, "")
	s := gametest.Play(t, chess.Game, "Nf3 Nf6 Ng1")
	for _, strength := range []int{1, 4} {
		turn := turnOf(s, game.Engine)
		turn.Strength = strength
		plan := think(t.Context(), t, b, turn)
		assert.Empty(t, plan.Notice)
		s = gametest.Continue(t, s, string(plan.Steps[0].Move))
	}
	s = gametest.Play(t, chess.Game, mateInOne)
	assert.Equal(t, game.PlanOf("d8h4"), think(t.Context(), t, b, turnOf(s, game.Engine)))
}

func TestTheEnginesMoveIsPlayed(t *testing.T) {
	b := newBot(t, ucitest.Engine(t, "echo bestmove a7a6 ponder a2a3"))
	s := gametest.Play(t, chess.Game, mateInOne)
	assert.Equal(t, game.PlanOf("a7a6"), think(t.Context(), t, b, turnOf(s, game.Engine)))
}

func TestTheBuiltInBotPlaysOnWhenTheEngineFails(t *testing.T) {
	const ample, short = time.Minute, 100 * time.Millisecond
	for name, c := range map[string]struct {
		path   string
		limit  time.Duration
		notice string
	}{
		"missing":          {filepath.Join(t.TempDir(), "none"), ample, "has no chess engine"},
		"dies at once":     {ucitest.Program(t, "exit 1"), ample, "engine failed"},
		"dies thinking":    {ucitest.Engine(t, "exit 1"), ample, "engine failed"},
		"plays illegally":  {ucitest.Engine(t, "echo bestmove e2e4"), ample, "engine failed"},
		"gives no move":    {ucitest.Engine(t, "echo bestmove"), ample, "engine failed"},
		"never ends lines": {ucitest.Engine(t, "exec cat /dev/zero"), ample, "engine failed"},
		"hangs at once":    {ucitest.Program(t, "exec sleep 60"), short, "did not answer in time"},
		"hangs thinking":   {ucitest.Engine(t, "exec sleep 60"), short, "did not answer in time"},
		"only chatters":    {ucitest.Engine(t, "exec yes info"), short, "did not answer in time"},
	} {
		t.Run(name, func(t *testing.T) {
			b, s := newBot(t, c.path), gametest.Play(t, chess.Game, mateInOne)
			ctx, cancel := context.WithTimeout(t.Context(), c.limit)
			defer cancel()
			plan := think(ctx, t, b, turnOf(s, game.Engine))
			assert.Equal(t, game.Move("d8h4"), plan.Steps[0].Move)
			assert.Contains(t, plan.Notice.Text(), c.notice)
			assert.NotContains(t, plan.Notice.Text(), "/")
		})
	}
}
