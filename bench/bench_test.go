package main

import (
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game/connect4"
	"arcade/internal/game/gametest"
	"arcade/internal/outside/servers"
)

func TestEveryScenarioOfOneMachineRunsInMiniature(t *testing.T) {
	t.Parallel()
	runInMiniature(t, slices.DeleteFunc(slices.Sorted(maps.Keys(scenarios)), func(name string) bool { return name == "cluster" })...)
}

func TestTheClusterScenarioRunsInMiniature(t *testing.T) {
	t.Parallel()
	servers.Require(t)
	runInMiniature(t, "cluster")
}

func runInMiniature(t *testing.T, names ...string) {
	if runtime.GOOS != "linux" {
		t.Skip("the bench reads /proc")
	}
	b := bench{
		Scenarios: names, Connections: fewestConnections,
		Duration: 20 * time.Millisecond, Think: 5 * time.Millisecond, Games: 2, Moves: 10, MaxMemory: 2,
	}
	var out strings.Builder
	require.NoError(t, b.run(t.Context(), &out))
	reports := strings.Split(strings.TrimSpace(out.String()), "\n\n")
	require.Len(t, reports, len(names))
	for _, report := range reports {
		assert.Regexp(t, "met: |MISSED: ", report)
		assert.NotContains(t, report, "NaN")
	}
}

func TestTheLongGameDoesNotEnd(t *testing.T) {
	s := gametest.Play(t, connect4.Game, strings.Join(strings.Split(longGame, ""), " "))
	assert.NotEmpty(t, s.ToAct())
}
