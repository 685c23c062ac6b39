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
	"golang.org/x/crypto/ssh"

	"arcade/internal/sshd"
	"arcade/internal/testkit/arcadetest"
)

// impatient serves with some time-outs cut short. The others are out of a slow machine's reach.
func impatient(t *testing.T, shorten func(*sshd.Patience)) arcadetest.Server {
	patience := sshd.Patience{Sweep: 10 * time.Millisecond, Greeting: time.Hour, Handshake: time.Hour, Quiet: time.Hour, Answer: time.Hour, Write: time.Hour}
	shorten(&patience)
	return arcadetest.ServeWith(t, sshd.Config{Patience: patience})
}

func TestAHandshakeThatNeverEndsIsCutOff(t *testing.T) {
	t.Parallel()
	for greeting, shorten := range map[string]func(*sshd.Patience){
		"":                 func(p *sshd.Patience) { p.Greeting = 50 * time.Millisecond },
		"SSH-2.0-slow\r\n": func(p *sshd.Patience) { p.Handshake = 50 * time.Millisecond },
	} {
		conn, err := net.Dial("tcp", impatient(t, shorten).Addr)
		require.NoError(t, err)
		defer conn.Close()
		require.NoError(t, conn.SetDeadline(time.Now().Add(arcadetest.Patience)))
		_, _ = io.WriteString(conn, greeting)
		_, err = io.Copy(io.Discard, conn)
		assert.NotErrorIs(t, err, os.ErrDeadlineExceeded)
	}
}

// wire is a connection that can be pulled out with neither end being told.
type wire struct {
	net.Conn
	pulled atomic.Bool
	writes atomic.Int32
}

func (w *wire) Write(p []byte) (int, error) {
	if w.writes.Add(1); w.pulled.Load() {
		return len(p), nil
	}
	return w.Conn.Write(p)
}

// sitOnWire enters the lobby over a wire.
func sitOnWire(t *testing.T, server arcadetest.Server, name string) *wire {
	conn, err := net.Dial("tcp", server.Addr)
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	w := &wire{Conn: conn}
	secured, channels, requests, err := ssh.NewClientConn(w, "", &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{ssh.PublicKeys(keyOf(name))}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	require.NoError(t, err)
	session, err := ssh.NewClient(secured, channels, requests).NewSession()
	require.NoError(t, err)
	_, err = session.StdinPipe()
	require.NoError(t, err)
	var shown arcadetest.Transcript
	session.Stdout = &shown
	require.NoError(t, session.Shell())
	shown.Expect(t, "This is the lobby")
	return w
}

func isHere(t *testing.T, server arcadetest.Server, name string) bool {
	client := server.DialGuest(t)
	defer client.Close()
	return strings.Contains(client.Must("who").Stdout, name)
}

func TestAVanishedClientIsDroppedAndAQuietOneStays(t *testing.T) {
	t.Parallel()
	server := impatient(t, func(p *sshd.Patience) { p.Quiet, p.Answer = 20*time.Millisecond, 3*time.Second })
	quiet, vanished := sitOnWire(t, server, "ada"), sitOnWire(t, server, "grace")
	answers := quiet.writes.Load()
	vanished.pulled.Store(true)

	eventually(t, func() bool { return !isHere(t, server, "grace") })
	assert.True(t, isHere(t, server, "ada"))
	assert.Greater(t, quiet.writes.Load(), answers, "it has been asked, and has answered")
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	t.Parallel()
	server := impatient(t, func(p *sshd.Patience) { p.Write = 2 * time.Second })
	ada := server.Dial(t, "ada")
	session, err := ada.NewSession()
	require.NoError(t, err)
	_, err = session.StdoutPipe() // never read
	require.NoError(t, err)
	session.Stdin = strings.NewReader(strings.Repeat(`{"op":"games"}`+"\n", 2000))
	require.NoError(t, session.Start("api"))

	awaitHangUp(t, ada)
	eventually(t, func() bool { return !isHere(t, server, "ada") })
}

func TestSessionsOnOneConnectionCountAgainstItsAddress(t *testing.T) {
	t.Parallel()
	ada := arcadetest.ServeWith(t, sshd.Config{MaxPerAddress: 2}).Dial(t, "ada")
	first, _ := stay(ada), stay(ada)
	_, err := ada.NewSession()
	require.ErrorContains(t, err, "The limit is 2")
	require.NoError(t, first.Session.Close())
	eventually(t, func() bool {
		_, err := ada.NewSession()
		return err == nil
	})
}
