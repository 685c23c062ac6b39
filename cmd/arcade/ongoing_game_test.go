package main

import (
	"fmt"
	"net"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// ongoingGame is a game at a real server that must go on unharmed, whatever the server's other clients do.
type ongoingGame struct {
	*arcadetest.Process
	t              *testing.T
	players        [2]*arcadetest.API
	code           string
	moves          int
	idleGoroutines float64 // how many goroutines the server has with only these two players
}

func startOngoingGame(t *testing.T, flags ...string) *ongoingGame {
	t.Helper()
	g := &ongoingGame{t: t, Process: binary.Serve(t, t.TempDir(), append(flags, "--metrics", "127.0.0.1:0")...)}
	g.players = [2]*arcadetest.API{g.Dial(t, "ada").API(), g.Dial(t, "grace").API()}
	g.code = g.players[0].New("tictactoe", `"size":30,"line":30,"order":"listed"`).Code
	g.players[1].Do("join", g.code)
	g.play()
	g.idleGoroutines = g.metric("go_goroutines")
	return g
}

// play makes a move, and waits for the other player to see it.
func (g *ongoingGame) play() {
	g.t.Helper()
	made := g.players[g.moves%2].Move(g.code, fmt.Sprintf("%d,%d", g.moves%29+1, g.moves/29+1))
	g.moves++
	g.players[g.moves%2].AwaitTable(func(seen arcadetest.Table) bool { return seen.Seq >= made.Seq })
}

// playDuring keeps making moves until a disturbance has ended. It fails the test if that takes 150 moves.
func (g *ongoingGame) playDuring(disturbance func()) {
	g.t.Helper()
	over := make(chan struct{})
	go func() {
		defer close(over)
		disturbance()
	}()
	for range 150 {
		g.play()
		select {
		case <-over:
			return
		case <-time.After(200 * time.Millisecond):
		}
	}
	require.FailNow(g.t, "the server never took all that it was sent")
}

// assertIdle waits for the server to return to its state before the disturbance. It allows one goroutine for each
// table, because tables may stay in memory for a minute.
func (g *ongoingGame) assertIdle() {
	g.t.Helper()
	// The slack is for the goroutines that serve the metrics.
	const slack, window = 3, 200 * time.Millisecond
	for end := time.Now().Add(arcadetest.Timeout); ; {
		before := g.metric("process_cpu_seconds_total")
		time.Sleep(window)
		busy := g.metric("process_cpu_seconds_total")-before > window.Seconds()/10
		alone := g.metric("arcade_players") == 2
		mostGoroutines := g.idleGoroutines + g.metric("arcade_tables") - 1 + slack
		if !busy && alone && g.metric("go_goroutines") <= mostGoroutines {
			break
		}
		if time.Now().After(end) {
			_, stacks := scrape(g.t, g.Process, "/debug/pprof/goroutine?debug=1")
			require.FailNow(g.t, "the server never came to rest", "busy: %t\n%s", busy, stacks)
		}
	}
	g.play()
	assert.Len(g.t, g.players[0].Do("get", g.code).Moves, g.moves)
	assert.NotRegexp(g.t, `panic|level=ERROR`, g.Output.String())
}

// heap is the memory that the server still holds after a collection.
func (g *ongoingGame) heap() float64 {
	scrape(g.t, g.Process, "/debug/pprof/heap?gc=1")
	return g.metric("go_memstats_heap_alloc_bytes")
}

func (g *ongoingGame) metric(name string) float64 {
	g.t.Helper()
	_, page := scrape(g.t, g.Process, "/metrics")
	match := regexp.MustCompile(`\n` + name + ` (\S+)\n`).FindStringSubmatch(page)
	require.NotNil(g.t, match, name)
	value, err := strconv.ParseFloat(match[1], 64)
	require.NoError(g.t, err)
	return value
}

func dialTCP(t *testing.T, server *arcadetest.Process, greeting string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", server.Addr)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	_, _ = conn.Write([]byte(greeting)) // The server may have closed the connection already.
	return conn
}
