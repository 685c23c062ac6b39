package main

import (
	"cmp"
	"context"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game/connect4"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
	"arcade/internal/testkit/outside/servers"
)

// The servers are built once, by the first test that needs them.
var (
	serversDir   string
	buildServers = sync.OnceValue(func() (err error) {
		serversDir, err = os.MkdirTemp("", "bench")
		if err != nil {
			return err
		}
		return bench{dir: serversDir}.build(context.Background())
	})
)

func TestMain(m *testing.M) {
	defer func() { _ = os.RemoveAll(serversDir) }()
	// The scenarios often wait, so several can run at once. The command line still overrides this.
	_ = flag.Set("test.parallel", "4")
	m.Run()
}

// smallBench returns a bench of the smallest size, with its servers built.
func smallBench(t *testing.T) bench {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the bench reads /proc")
	}
	outside.SkipIfShort(t)
	require.NoError(t, buildServers())
	return bench{
		Connections: fewestConnections, Duration: 20 * time.Millisecond, Think: 5 * time.Millisecond,
		Games: 2, Rounds: 3, Moves: 10, MaxMemory: 2, dir: serversDir,
	}
}

func TestEveryScenarioRunsInMiniature(t *testing.T) {
	t.Parallel()
	lastRows := map[string]string{
		"crowd":   "against the peak .* (met|MISSED): under a third",
		"openssh": `pings off +\d`,
	}
	b := smallBench(t)
	for name := range scenarios {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := b
			switch name {
			case "cluster":
				servers.Require(t)
			case "openssh":
				b.SSH = outside.RecentSSH(t)
			}
			var report strings.Builder
			require.NoError(t, b.measure(t.Context(), name, &report))
			assert.Regexp(t, cmp.Or(lastRows[name], "met: |MISSED: "), report.String())
			assert.NotContains(t, report.String(), "NaN")
		})
	}
}

func TestACrowdCanHaveAClockAtEveryTable(t *testing.T) {
	t.Parallel()
	b := smallBench(t)
	b.AllClocks = true
	r, err := b.crowd(t.Context())
	require.NoError(t, err)
	assert.Contains(t, r.about, "5 tables (5 with a clock)")
}

func TestTheServerAnswersPingsOnlyWhenOpenSSHSendsThem(t *testing.T) {
	t.Parallel()
	client := outside.RecentSSH(t)
	b := smallBench(t)
	b.SSH, b.Connections = client, 2
	with, err := b.keyCostsOf(t.Context(), floor, true)
	require.NoError(t, err)
	without, err := b.keyCostsOf(t.Context(), floor, false)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, without.writes, 2.0, "a move is drawn on two screens")
	assert.Greater(t, with.writes, 2*without.writes)
}

func TestAMissingClientIsRefusedBeforeAnythingIsMeasured(t *testing.T) {
	t.Parallel()
	b := bench{Scenarios: []string{"compare", "openssh"}, Think: time.Second, Games: 1, Rounds: 1, Moves: 10}
	b.SSH = filepath.Join(t.TempDir(), "ssh")
	var report strings.Builder
	assert.ErrorContains(t, b.run(t.Context(), &report), "--ssh PATH")
	assert.Empty(t, report.String())
}

func TestMemoryIsFormattedInAUnitThatSuitsIt(t *testing.T) {
	t.Parallel()
	assert.Equal(t, "276 MiB", memory(276*kibPerMiB))
	assert.Equal(t, "2.50 GiB", memory(2560*kibPerMiB))
	assert.Equal(t, "MISSED: at most 400 MiB", memoryAtMost(2*kibPerGiB, 400*kibPerMiB))
	assert.Equal(t, "met: at most 3 GiB", memoryAtMost(900*kibPerMiB, 3*kibPerGiB))
}

func TestTheLongGameDoesNotEnd(t *testing.T) {
	t.Parallel()
	s := gametest.Play(t, connect4.Game, strings.Join(strings.Split(longGame, ""), " "))
	assert.NotEmpty(t, s.ToAct())
}
