package main

import (
	"flag"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game/connect4"
	"arcade/internal/game/gametest"
	"arcade/internal/outside/servers"
)

func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "4") // the scenarios often wait; the command line still overrides this
	m.Run()
}

func TestEveryScenarioRunsInMiniature(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the bench reads /proc")
	}
	b := bench{
		Connections: fewestConnections, Duration: 20 * time.Millisecond, Think: 5 * time.Millisecond,
		Games: 2, Moves: 10, MaxMemory: 2, dir: t.TempDir(),
	}
	require.NoError(t, b.build(t.Context()))
	for name := range scenarios {
		t.Run(name, func(t *testing.T) {
			if t.Parallel(); name == "cluster" {
				servers.Require(t)
			}
			var report strings.Builder
			require.NoError(t, b.measure(t.Context(), name, &report))
			assert.Regexp(t, "met: |MISSED: ", report.String())
			assert.NotContains(t, report.String(), "NaN")
		})
	}
}

func TestTheLongGameDoesNotEnd(t *testing.T) {
	s := gametest.Play(t, connect4.Game, strings.Join(strings.Split(longGame, ""), " "))
	assert.NotEmpty(t, s.ToAct())
}
