package uci_test

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/testkit/ucitest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func open(t *testing.T, path string, limit int) *uci.Engines {
	engines := uci.New(path, limit)
	t.Cleanup(engines.Close)
	return engines
}

func received(path string) string {
	log, _ := os.ReadFile(path + ".log") // The file is missing until the engine receives a command.
	return string(log)
}

func TestWhatTheEngineIsTold(t *testing.T) {
	path := ucitest.Engine(t, "echo info depth 1; echo bestmove  e2e4 ponder e7e5")
	engines := open(t, path, 2)
	for _, request := range []uci.Request{
		{FEN: "FEN", Moves: []game.Move{"g1f3", "g8f6"}, Depth: 3, Strength: 0.25},
		{FEN: "FEN", Strength: 1},
	} {
		move, err := engines.BestMove(t.Context(), request)
		require.NoError(t, err)
		assert.Equal(t, game.Move("e2e4"), move)
	}
	assert.Equal(t, `uci
setoption name UCI_LimitStrength value true
setoption name UCI_Elo value 1500
isready
position fen FEN moves g1f3 g8f6
go movetime 500 depth 3
setoption name UCI_LimitStrength value false
setoption name UCI_Elo value 3000
isready
position fen FEN
go movetime 500
`, received(path))
}

func TestProcessesAreBounded(t *testing.T) {
	path := ucitest.Engine(t, "echo bestmove e2e4")
	engines := open(t, path, 2)
	var wg sync.WaitGroup
	for range 20 {
		wg.Go(func() {
			_, err := engines.BestMove(t.Context(), uci.Request{})
			assert.NoError(t, err)
		})
	}
	wg.Wait()
	assert.Contains(t, []int{1, 2}, strings.Count(received(path), "uci\n"))
}

func TestAnEngineThatDiedIsReplaced(t *testing.T) {
	engines := open(t, ucitest.Engine(t, `[ -e "$0.died" ] || { : > "$0.died"; exit; }; echo bestmove e2e4`), 1)
	_, err := engines.BestMove(t.Context(), uci.Request{})
	assert.ErrorContains(t, err, "waiting for bestmove")
	_, err = engines.BestMove(t.Context(), uci.Request{})
	assert.NoError(t, err)
}

func TestASlowEngineServesTheNextRequest(t *testing.T) {
	path := ucitest.Engine(t, `until [ -e "$0.go" ]; do sleep 0.01; done; echo bestmove $((n += 1))`)
	engines := open(t, path, 1)
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		assert.Eventually(t, func() bool { return strings.Contains(received(path), "go ") }, time.Minute, time.Millisecond)
	}()
	_, err := engines.BestMove(ctx, uci.Request{})
	require.ErrorIs(t, err, context.Canceled)

	require.NoError(t, os.WriteFile(path+".go", nil, 0o600))
	move, err := engines.BestMove(t.Context(), uci.Request{})
	require.NoError(t, err)
	assert.Equal(t, game.Move("2"), move, "the same process should give a fresh answer")
}

func TestNothingStartsAfterClose(t *testing.T) {
	path := ucitest.Engine(t, "echo bestmove e2e4")
	engines := open(t, path, 1)
	engines.Close()
	_, err := engines.BestMove(t.Context(), uci.Request{})
	assert.ErrorContains(t, err, "closed")
	assert.Empty(t, received(path))
}
