package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"arcade/internal/testkit/arcadetest"
)

func TestUnfinishedHandshakesGiveWayToPlayers(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t, "--max-connections", "52")
	var unfinished []net.Conn
	greetings := []string{"S", "SSH-2.0-", "SSH-2.0-slow\r\n", "GET / HTTP/1.1\r\n", "SSH-2.0-slow\r\n\x00\x00"}
	for i := range 50 {
		conn := dialTCP(t, b.Process, greetings[i%5])
		_, err := conn.Read(make([]byte, 1)) // Once the server replies, it has counted the connection.
		require.NoError(t, err)
		unfinished = append(unfinished, conn)
	}
	b.playDuring(func() {
		assert.Eventually(t, func() bool {
			conn := dialTCP(t, b.Process, "")
			defer conn.Close()
			_, err := handshake(conn, "ken")
			return err == nil
		}, arcadetest.Timeout, 200*time.Millisecond)
	})
	for _, conn := range unfinished {
		_ = conn.Close()
	}
	b.assertIdle()
}

func TestAFullArcadeSaysSo(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t, "--max-connections", "2")
	_, err := handshake(dialTCP(t, b.Process, ""), "ken")
	assert.ErrorContains(t, err, "The arcade is full.")
	b.play()
}

func TestAFloodOfConnectionsIsRefusedInWords(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t, "--max-per-address", "10")
	var flood []net.Conn
	for i := range 300 {
		flood = append(flood, dialTCP(t, b.Process, ""))
		_, err := handshake(flood[i], "ken")
		if i < 8 {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "Too many connections are open from your address. The limit is 10.")
			_ = flood[i].Close()
		}
	}
	b.play()
	assert.Less(t, strings.Count(b.Output.String(), "refused a connection"), 150, "the log is not flooded too")

	for _, conn := range flood {
		_ = conn.Close()
	}
	b.assertIdle()
	b.Dial(t, "ken").Must("whoami")
}

func TestAFloodOfChannelsIsRefusedAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t)
	ken := b.Dial(t, "ken")
	b.idleGoroutines += 6 // The connection stays open, as with ControlMaster, and keeps its goroutines.
	var sessions []*ssh.Session
	for i := range 500 {
		session, err := ken.NewSession()
		if i >= 32 {
			require.ErrorContains(t, err, "32 sessions")
			continue
		}
		require.NoError(t, err)
		sessions = append(sessions, session)
		startSession(t, session, i)
	}
	b.play()
	for _, session := range sessions {
		require.NoError(t, session.Close())
	}
	b.assertIdle()
	ken.Must("whoami")
}

// startSession starts a screen, an API session, line mode or nothing, depending on the turn. It leaves the session's
// input open.
func startSession(t *testing.T, session *ssh.Session, turn int) {
	input, err := session.StdinPipe()
	assert.NoError(t, err)
	if turn%4 == 0 {
		assert.NoError(t, session.RequestPty("xterm", 24, 80, nil))
	}
	if turn%4 < 3 {
		// The fourth kind of session never sends a command.
		assert.NoError(t, session.Start([]string{"", "api", ""}[turn%4]))
		_, _ = io.WriteString(input, "half a li")
	}
}

func TestTheServerRestsAfterAThousandAbruptDisconnects(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t)
	b.playDuring(func() {
		var clients errgroup.Group
		clients.SetLimit(8)
		for i := range 1000 {
			clients.Go(func() error {
				conn := dialTCP(t, b.Process, "")
				defer conn.Close()
				_ = conn.(*net.TCPConn).SetLinger(0) // Closing the connection now resets it.
				client, err := handshake(conn, fmt.Sprint("player", i%10))
				if err != nil {
					return err
				}
				session, err := client.NewSession()
				if err == nil {
					startSession(t, session, i)
				}
				return err
			})
		}
		assert.NoError(t, clients.Wait())
	})
	b.assertIdle()
}

func TestAClientThatHasStoppedReadingCanBeKicked(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t, "--admins", arcadetest.KeysFile(t, arcadetest.Listed("ada")), "--max-rate", "0")
	ken := b.Dial(t, "ken")
	session, err := ken.NewSession()
	require.NoError(t, err)
	_, err = session.StdoutPipe() // The test never reads this.
	require.NoError(t, err)
	session.Stdin = strings.NewReader(strings.Repeat(`{"op":"games"}`+"\n", 2000))
	require.NoError(t, session.Start("api"))
	require.Eventually(t, func() bool {
		_, stacks := scrape(t, b.Process, "/debug/pprof/goroutine?debug=1")
		return strings.Contains(stacks, "(*window).reserve")
	}, arcadetest.Timeout, 50*time.Millisecond, "the server has more to write than the client will take")
	b.play()

	b.players[0].Must(`{"op":"admin_kick","name":"ken"}`)
	b.playDuring(func() { _ = ken.Wait() })
	b.assertIdle()
}

func TestThereIsNoShellFileTransferOrForwarding(t *testing.T) {
	t.Parallel()
	b := startOngoingGame(t)
	ken := b.Dial(t, "ken")
	for _, command := range []string{"sh -c id", "scp -t .", "whoami; id", "$(id)"} {
		result := ken.Run(command)
		assert.Equal(t, 2, result.Status, command)
		assert.Empty(t, result.Stdout, command)
	}
	session, err := ken.NewSession()
	require.NoError(t, err)
	assert.Error(t, session.RequestSubsystem("sftp"))
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		granted, err := session.SendRequest(request, true, nil)
		require.NoError(t, err)
		assert.False(t, granted, request)
	}
	_, err = ken.Dial("tcp", b.Addr)
	refused, _ := errors.AsType[*ssh.OpenChannelError](err)
	require.NotNil(t, refused, err)
	assert.Equal(t, ssh.UnknownChannelType, refused.Reason)
	_, err = ken.Listen("tcp", "127.0.0.1:0")
	assert.ErrorContains(t, err, "denied")

	require.NoError(t, ken.Close())
	b.assertIdle()
}

func TestOnlyATrustedProxyIsBelieved(t *testing.T) {
	t.Parallel()
	allow := arcadetest.KeysFile(t, `from="192.0.2.*" `+arcadetest.Listed("ada"),
		`from="127.0.0.1" `+arcadetest.Listed("grace"))
	getsIn := func(server *arcadetest.Process, name, header string) bool {
		_, err := handshake(dialTCP(t, server, header), name)
		return err == nil
	}
	from := func(address string) string { return "PROXY TCP4 " + address + " 127.0.0.1 50000 22\r\n" }

	behind := binary.Serve(t, t.TempDir(), "--allow", allow, "--trusted-proxy", "10.0.0.0/8,127.0.0.1",
		"--max-per-address", "1")
	assert.True(t, getsIn(behind, "ada", from("192.0.2.1")))
	assert.False(t, getsIn(behind, "ada", from("192.0.2.1")), "the limit is the client's")
	const binaryHeader = "\r\n\r\n\x00\r\nQUIT\n\x21\x11\x00\x0c\xc0\x00\x02\x02\x7f\x00\x00\x01\xc3\x50\x00\x16"
	assert.True(t, getsIn(behind, "ada", binaryHeader), "version 2")
	assert.False(t, getsIn(behind, "grace", from("192.0.2.3")))
	assert.NotContains(t, behind.Output.String(), "no PROXY header")
	assert.True(t, getsIn(behind, "grace", ""))
	behind.Output.Expect(t, "a trusted proxy sent no PROXY header")

	direct := binary.Serve(t, t.TempDir(), "--allow", allow, "--trusted-proxy", "10.0.0.0/8")
	assert.False(t, getsIn(direct, "ada", from("192.0.2.1")))
}

func TestAProxyHeaderCanBeRequired(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir(), "--trusted-proxy", "127.0.0.1", "--require-proxy-header",
		"--metrics", "127.0.0.1:0")
	healthCheck := dialTCP(t, server, "")
	require.NoError(t, healthCheck.(*net.TCPConn).CloseWrite())
	_, err := io.ReadAll(healthCheck)
	require.NoError(t, err)

	_, err = handshake(dialTCP(t, server, "PROXY TCP4 192.0.2.1 127.0.0.1 50000 22\r\n"), "ada")
	require.NoError(t, err)
	for _, header := range []string{"", "PROXY nonsense\r\n"} {
		_, err = handshake(dialTCP(t, server, header), "ada")
		assert.ErrorContains(t, err, "sent no PROXY header")
	}
	server.Output.Expect(t, "sent no PROXY header")
	_, page := scrape(t, server, "/metrics")
	assert.Contains(t, page, `arcade_refusals_total{code="forbidden"} 2`, "the health check is not counted")

	elsewhere := binary.Serve(t, t.TempDir(), "--trusted-proxy", "10.0.0.0/8", "--require-proxy-header")
	elsewhere.Dial(t, "ada").Must("whoami")
}

func TestTwoHundredPeopleBehindOneAddressCanPlay(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir())
	var last *arcadetest.API
	for i := range 200 {
		last = server.Dial(t, fmt.Sprint("colleague", i)).API()
		last.Must(`{"op":"whoami"}`)
	}
	assert.Equal(t, 200, strings.Count(last.Must(`{"op":"who"}`).Raw, `"kind":"player"`))
}
