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
	"golang.org/x/crypto/ssh"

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
	b := &ongoingGame{t: t, Process: binary.Serve(t, t.TempDir(), append(flags, "--metrics", "127.0.0.1:0")...)}
	b.players = [2]*arcadetest.API{b.Dial(t, "ada").API(), b.Dial(t, "grace").API()}
	b.code = b.players[0].New("tictactoe", `"size":30,"line":30,"order":"listed"`).Code
	b.players[1].Do("join", b.code)
	b.play()
	b.idleGoroutines = b.metric("go_goroutines")
	return b
}

// play makes a move, and waits for the other player to see it.
func (b *ongoingGame) play() {
	b.t.Helper()
	made := b.players[b.moves%2].Move(b.code, fmt.Sprintf("%d,%d", b.moves%29+1, b.moves/29+1))
	b.moves++
	b.players[b.moves%2].AwaitTable(func(seen arcadetest.Table) bool { return seen.Seq >= made.Seq })
}

// playDuring keeps making moves until a disturbance has ended. It fails the test if that takes 150 moves.
func (b *ongoingGame) playDuring(disturbance func()) {
	b.t.Helper()
	over := make(chan struct{})
	go func() {
		defer close(over)
		disturbance()
	}()
	for range 150 {
		b.play()
		select {
		case <-over:
			return
		case <-time.After(200 * time.Millisecond):
		}
	}
	require.FailNow(b.t, "the server never took all that it was sent")
}

// assertIdle waits for the server to return to its state before the disturbance. It allows one goroutine for each
// table, because tables may stay in memory for a minute.
func (b *ongoingGame) assertIdle() {
	b.t.Helper()
	// The slack is for the goroutines that serve the metrics.
	const slack, window = 3, 200 * time.Millisecond
	for end := time.Now().Add(arcadetest.Timeout); ; {
		before := b.metric("process_cpu_seconds_total")
		time.Sleep(window)
		busy := b.metric("process_cpu_seconds_total")-before > window.Seconds()/10
		alone := b.metric("arcade_players") == 2
		mostGoroutines := b.idleGoroutines + b.metric("arcade_tables") - 1 + slack
		if !busy && alone && b.metric("go_goroutines") <= mostGoroutines {
			break
		}
		if time.Now().After(end) {
			_, stacks := scrape(b.t, b.Process, "/debug/pprof/goroutine?debug=1")
			require.FailNow(b.t, "the server never came to rest", "busy: %t\n%s", busy, stacks)
		}
	}
	b.play()
	assert.Len(b.t, b.players[0].Do("get", b.code).Moves, b.moves)
	assert.NotRegexp(b.t, `panic|level=ERROR`, b.Output.String())
}

// heap is the memory that the server still holds after a collection.
func (b *ongoingGame) heap() float64 {
	scrape(b.t, b.Process, "/debug/pprof/heap?gc=1")
	return b.metric("go_memstats_heap_alloc_bytes")
}

func (b *ongoingGame) metric(name string) float64 {
	b.t.Helper()
	_, page := scrape(b.t, b.Process, "/metrics")
	match := regexp.MustCompile(`\n` + name + ` (\S+)\n`).FindStringSubmatch(page)
	require.NotNil(b.t, match, name)
	value, err := strconv.ParseFloat(match[1], 64)
	require.NoError(b.t, err)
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

// handshake logs in over a raw connection, and returns the error. It is for a connection that may be refused, or that
// the test will cut off.
func handshake(conn net.Conn, name string) (*ssh.Client, error) {
	secured, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{
		User:            name,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(arcadetest.Key(name))},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(secured, channels, requests), nil
}
