package sshd_test

import (
	"io"
	"net"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/limit"
	"arcade/internal/sshd"
	"arcade/internal/testkit/arcadetest"
)

// serveWithTimeouts starts a server with some timeouts shortened. The others are too long for even a slow machine.
func serveWithTimeouts(t *testing.T, shorten func(*sshd.Timeouts)) arcadetest.Server {
	timeouts := sshd.Timeouts{
		Sweep:     10 * time.Millisecond,
		Greeting:  time.Hour,
		Handshake: time.Hour,
		Idle:      time.Hour,
		KeepAlive: time.Hour,
		Write:     time.Hour,
	}
	shorten(&timeouts)
	return arcadetest.ServeWith(t, sshd.Config{Timeouts: timeouts})
}

func TestAHandshakeThatNeverEndsIsCutOff(t *testing.T) {
	t.Parallel()
	for greeting, shorten := range map[string]func(*sshd.Timeouts){
		"":                 func(p *sshd.Timeouts) { p.Greeting = 50 * time.Millisecond },
		"SSH-2.0-slow\r\n": func(p *sshd.Timeouts) { p.Handshake = 50 * time.Millisecond },
	} {
		conn, err := net.Dial("tcp", serveWithTimeouts(t, shorten).Addr)
		require.NoError(t, err)
		defer conn.Close()
		require.NoError(t, conn.SetDeadline(time.Now().Add(arcadetest.Timeout)))
		_, _ = io.WriteString(conn, greeting)
		_, err = io.Copy(io.Discard, conn)
		assert.NotErrorIs(t, err, os.ErrDeadlineExceeded)
	}
}

// lossyConn is a connection that can start to drop what is written to it, without either end being told.
type lossyConn struct {
	net.Conn
	dropping atomic.Bool
	writes   atomic.Int32
}

func (w *lossyConn) Write(p []byte) (int, error) {
	w.writes.Add(1)
	if w.dropping.Load() {
		return len(p), nil
	}
	return w.Conn.Write(p)
}

// enterOverLossyConn enters the lobby over a lossyConn.
func enterOverLossyConn(t *testing.T, server arcadetest.Server, name string) *lossyConn {
	conn, err := net.Dial("tcp", server.Addr)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	w := &lossyConn{Conn: conn}
	client, err := arcadetest.Handshake(w, name)
	require.NoError(t, err)
	session, err := client.NewSession()
	require.NoError(t, err)
	_, err = session.StdinPipe()
	require.NoError(t, err)
	var shown arcadetest.Transcript
	session.Stdout = &shown
	require.NoError(t, session.Shell())
	shown.Expect(t, "This is the lobby")
	return w
}

func isOnline(t *testing.T, server arcadetest.Server, name string) bool {
	client := server.DialGuest(t)
	defer client.Close()
	return strings.Contains(client.Must("who").Stdout, name)
}

func TestAVanishedClientIsDroppedAndAQuietOneStays(t *testing.T) {
	t.Parallel()
	server := serveWithTimeouts(t, func(p *sshd.Timeouts) { p.Idle, p.KeepAlive = 20*time.Millisecond, 3*time.Second })
	quiet, vanished := enterOverLossyConn(t, server, "ada"), enterOverLossyConn(t, server, "grace")
	answers := quiet.writes.Load()
	vanished.dropping.Store(true)

	eventually(t, func() bool { return !isOnline(t, server, "grace") })
	assert.True(t, isOnline(t, server, "ada"))
	assert.Greater(t, quiet.writes.Load(), answers, "it has been asked, and has answered")
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	server := serveWithTimeouts(t, func(p *sshd.Timeouts) { p.Write = 2 * time.Second })
	ada := server.Dial(t, "ada")
	session, err := ada.NewSession()
	require.NoError(t, err)
	_, err = session.StdoutPipe() // The pipe is never read.
	require.NoError(t, err)
	session.Stdin = strings.NewReader(strings.Repeat(`{"op":"games"}`+"\n", 2000))
	require.NoError(t, session.Start("api"))

	awaitHangUp(t, ada)
	eventually(t, func() bool { return !isOnline(t, server, "ada") })
}

func TestSessionsOnOneConnectionCountAgainstItsAddress(t *testing.T) {
	t.Parallel()
	ada := arcadetest.ServeWith(t, sshd.Config{Slots: limit.NewSlots(0, 2)}).Dial(t, "ada")
	first, _ := ada.Enter(), ada.Enter()
	_, err := ada.NewSession()
	require.ErrorContains(t, err, "The limit is 2")
	require.NoError(t, first.Session.Close())
	eventually(t, func() bool {
		_, err := ada.NewSession()
		return err == nil
	})
}
