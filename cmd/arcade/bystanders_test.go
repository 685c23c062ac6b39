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

// bystanders are a game that must go on unharmed at a real server, whatever its other clients do.
type bystanders struct {
	*arcadetest.Process
	t       *testing.T
	players [2]*arcadetest.API
	code    string
	moves   int
	rest    float64 // the server's goroutines with only them there
}

func amidAGame(t *testing.T, flags ...string) *bystanders {
	t.Helper()
	b := &bystanders{t: t, Process: binary.Serve(t, t.TempDir(), append(flags, "--metrics", "127.0.0.1:0")...)}
	b.players = [2]*arcadetest.API{b.Dial(t, "ada").API(), b.Dial(t, "grace").API()}
	b.code = b.players[0].New("tictactoe", `"size":30,"line":30,"order":"listed"`).Code
	b.players[1].Do("join", b.code)
	b.play()
	b.rest = b.metric("go_goroutines")
	return b
}

// play makes a move, and waits for the other player to see it.
func (b *bystanders) play() {
	b.t.Helper()
	made := b.players[b.moves%2].Move(b.code, fmt.Sprintf("%d,%d", b.moves%29+1, b.moves/29+1))
	b.moves++
	b.players[b.moves%2].AwaitTable(func(seen arcadetest.Table) bool { return seen.Seq >= made.Seq })
}

// playThrough keeps playing, for as long as the board lasts, until some trouble is over.
func (b *bystanders) playThrough(trouble func()) {
	b.t.Helper()
	over := make(chan struct{})
	go func() {
		defer close(over)
		trouble()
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

// assertAtRest waits for the server to be as it was before the trouble. Tables may stay in memory for a minute.
func (b *bystanders) assertAtRest() {
	b.t.Helper()
	const slack, window = 3, 200 * time.Millisecond // the scrape has goroutines of its own
	for end := time.Now().Add(arcadetest.Patience); ; {
		before := b.metric("process_cpu_seconds_total")
		time.Sleep(window)
		busy := b.metric("process_cpu_seconds_total")-before > window.Seconds()/10
		if !busy && b.metric("arcade_players") == 2 && b.metric("go_goroutines") <= b.rest+b.metric("arcade_tables")-1+slack {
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
func (b *bystanders) heap() float64 {
	scrape(b.t, b.Process, "/debug/pprof/heap?gc=1")
	return b.metric("go_memstats_heap_alloc_bytes")
}

func (b *bystanders) metric(name string) float64 {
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
	_, _ = conn.Write([]byte(greeting)) // the server may have hung up already
	return conn
}

// handshake is for a connection that may be refused, or that is to be cut off.
func handshake(conn net.Conn, name string) (*ssh.Client, error) {
	secured, channels, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(arcadetest.Key(name))}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(secured, channels, requests), nil
}
