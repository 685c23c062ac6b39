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
	game := startOngoingGame(t, "--max-connections", "52")
	var unfinished []net.Conn
	greetings := []string{"S", "SSH-2.0-", "SSH-2.0-slow\r\n", "GET / HTTP/1.1\r\n", "SSH-2.0-slow\r\n\x00\x00"}
	for i := range 50 {
		conn := dialTCP(t, game.Process, greetings[i%5])
		_, err := conn.Read(make([]byte, 1)) // Once the server replies, it has counted the connection.
		require.NoError(t, err)
		unfinished = append(unfinished, conn)
	}
	game.playDuring(func() {
		assert.Eventually(t, func() bool {
			conn := dialTCP(t, game.Process, "")
			defer conn.Close()
			_, err := arcadetest.Handshake(conn, "ken")
			return err == nil
		}, arcadetest.Timeout, 200*time.Millisecond)
	})
	for _, conn := range unfinished {
		_ = conn.Close()
	}
	game.assertIdle()
}

func TestAFullArcadeSaysSo(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t, "--max-connections", "2")
	_, err := arcadetest.Handshake(dialTCP(t, game.Process, ""), "ken")
	assert.ErrorContains(t, err, "The arcade is full.")
	game.play()
}

func TestAFloodOfConnectionsIsRefusedInWords(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t, "--max-per-address", "10")
	var flood []net.Conn
	for i := range 300 {
		flood = append(flood, dialTCP(t, game.Process, ""))
		_, err := arcadetest.Handshake(flood[i], "ken")
		if i < 8 {
			require.NoError(t, err)
		} else {
			require.ErrorContains(t, err, "Too many connections are open from your address. The limit is 10.")
			_ = flood[i].Close()
		}
	}
	game.play()
	assert.Less(t, strings.Count(game.Output.String(), "refused a connection"), 150, "the log is not flooded too")

	for _, conn := range flood {
		_ = conn.Close()
	}
	game.assertIdle()
	game.Dial(t, "ken").Must("whoami")
}

func TestAFloodOfChannelsIsRefusedAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	ken := game.Dial(t, "ken")
	game.idleGoroutines += 6 // The connection stays open, as with ControlMaster, and keeps its goroutines.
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
	game.play()
	for _, session := range sessions {
		require.NoError(t, session.Close())
	}
	game.assertIdle()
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
	game := startOngoingGame(t)
	game.playDuring(func() {
		var clients errgroup.Group
		clients.SetLimit(8)
		for i := range 1000 {
			clients.Go(func() error {
				conn := dialTCP(t, game.Process, "")
				defer conn.Close()
				_ = conn.(*net.TCPConn).SetLinger(0) // Closing the connection now resets it.
				client, err := arcadetest.Handshake(conn, fmt.Sprint("player", i%10))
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
	game.assertIdle()
}

func TestAClientThatHasStoppedReadingCanBeKicked(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t, "--admins", arcadetest.KeysFile(t, arcadetest.Listed("ada")), "--max-rate", "0")
	ken := game.Dial(t, "ken")
	session, err := ken.NewSession()
	require.NoError(t, err)
	_, err = session.StdoutPipe() // The test never reads this.
	require.NoError(t, err)
	session.Stdin = strings.NewReader(strings.Repeat(`{"op":"games"}`+"\n", 2000))
	require.NoError(t, session.Start("api"))
	require.Eventually(t, func() bool {
		_, stacks := scrape(t, game.Process, "/debug/pprof/goroutine?debug=1")
		return strings.Contains(stacks, "(*window).reserve")
	}, arcadetest.Timeout, 50*time.Millisecond, "the server has more to write than the client will take")
	game.play()

	game.players[0].Must(`{"op":"admin_kick","name":"ken"}`)
	game.playDuring(func() { _ = ken.Wait() })
	game.assertIdle()
}

func TestThereIsNoShellFileTransferOrForwarding(t *testing.T) {
	t.Parallel()
	game := startOngoingGame(t)
	ken := game.Dial(t, "ken")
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
	_, err = ken.Dial("tcp", game.Addr)
	refused, _ := errors.AsType[*ssh.OpenChannelError](err)
	require.NotNil(t, refused, err)
	assert.Equal(t, ssh.UnknownChannelType, refused.Reason)
	_, err = ken.Listen("tcp", "127.0.0.1:0")
	assert.ErrorContains(t, err, "denied")

	require.NoError(t, ken.Close())
	game.assertIdle()
}

func TestOnlyATrustedProxyIsBelieved(t *testing.T) {
	t.Parallel()
	allow := arcadetest.KeysFile(t, `from="192.0.2.*" `+arcadetest.Listed("ada"),
		`from="127.0.0.1" `+arcadetest.Listed("grace"))
	getsIn := func(server *arcadetest.Process, name, header string) bool {
		_, err := arcadetest.Handshake(dialTCP(t, server, header), name)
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

	_, err = arcadetest.Handshake(dialTCP(t, server, "PROXY TCP4 192.0.2.1 127.0.0.1 50000 22\r\n"), "ada")
	require.NoError(t, err)
	for _, header := range []string{"", "PROXY nonsense\r\n"} {
		_, err = arcadetest.Handshake(dialTCP(t, server, header), "ada")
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
		last = server.Dial(t, fmt.Sprint("colleague", i)).Enter()
	}
	assert.Equal(t, 200, strings.Count(last.Must(`{"op":"who"}`).Raw, `"kind":"player"`))
}
