package clustertest

import (
	"net"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside/servers"
)

// balancer runs the example's HAProxy in front of the first two nodes.
func (all *cluster) balancer(t *testing.T) (front arcadetest.Server, log *arcadetest.Transcript) {
	port := func(n *node) string { return strings.TrimPrefix(n.metrics, "127.0.0.1:") }
	log = new(arcadetest.Transcript)
	front.Addr = servers.OwnHAProxy(t, "../../../examples/cluster/haproxy.cfg", log,
		"NODE1_SSH="+all.a.Addr, "NODE1_METRICS_PORT="+port(all.a), "NODE2_SSH="+all.b.Addr, "NODE2_METRICS_PORT="+port(all.b))
	return front, log
}

func aKilledNodesPlayersPlayOn(t *testing.T, all *cluster) {
	front, _ := all.balancer(t)
	d := newDuel(enter(front.Dial(t, "hedy")), all.c.enter(t, "grace"), "tictactoe", `,"rated":true`)
	d.play("a1 a2 b1 b2")
	doomed := all.a
	if strings.Contains(all.b.Output.String(), "player=hedy") { // where the account was made
		doomed = all.b
	}
	doomed.awaitLog(t, "player=hedy")
	other := newDuel(d.players[0], d.players[1], "chess", "")
	other.play("e4 e5")

	d.players[0].Send(moveRequest(d.Code, "c1")) // the winning move, which may or may not be stored
	killed := time.Now()
	doomed.Kill()
	hedy := front.Dial(t, "hedy").API()
	other.players[0] = hedy
	hedy.Do("join", other.Code)
	other.play("Nf3")
	t.Logf("from the kill until the opponent saw the next move: %s", time.Since(killed))
	assert.Equal(t, []string{"e2e4", "e7e5", "g1f3"}, hedy.Do("get", other.Code).Moves)

	if again := hedy.Call("%s", moveRequest(d.Code, "c1")); !again.OK {
		assert.Equal(t, "game_over", again.Error.Code)
	}
	assert.Equal(t, strings.Fields(firstSeatWins), d.players[1].Do("get", d.Code).Moves)
	assertRatedOnce(t, hedy, "tictactoe", "hedy", "grace")
}

func haproxyPassesOnAddresses(t *testing.T, all *cluster) {
	front, _ := all.balancer(t)
	conn, err := (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}).Dial("tcp", front.Addr)
	if runtime.GOOS != "linux" && err != nil {
		t.Skip("this test needs a second loopback address")
	}
	require.NoError(t, err)
	defer conn.Close()
	secured, channels, requests, err := ssh.NewClientConn(conn, front.Addr, &ssh.ClientConfig{
		User: "ken", Auth: []ssh.AuthMethod{ssh.PublicKeys(arcadetest.Key("ken"))}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	require.NoError(t, err)
	session, err := ssh.NewClient(secured, channels, requests).NewSession()
	require.NoError(t, err)
	require.NoError(t, session.Run("whoami"))
	eventually(t, func(t *assert.CollectT) {
		assert.Contains(t, all.a.Output.String()+all.b.Output.String(), "from=127.0.0.2")
	})
}
