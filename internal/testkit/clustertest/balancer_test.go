package clustertest

import (
	"net"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside/servers"
)

// balancer runs the example's HAProxy in front of the first two nodes.
func (cl *cluster) balancer(t *testing.T) (front arcadetest.Server, log *arcadetest.Transcript) {
	port := func(n *node) string { return strings.TrimPrefix(n.MetricsAddr, "127.0.0.1:") }
	log = new(arcadetest.Transcript)
	front.Addr = servers.OwnHAProxy(t, "../../../examples/cluster/haproxy.cfg", log,
		"NODE1_SSH="+cl.a.Addr, "NODE1_METRICS_PORT="+port(cl.a),
		"NODE2_SSH="+cl.b.Addr, "NODE2_METRICS_PORT="+port(cl.b))
	return front, log
}

func aKilledNodesPlayersPlayOn(t *testing.T, cl *cluster) {
	front, _ := cl.balancer(t)
	d := newDuel(front.Dial(t, "hedy").Enter(), cl.c.enter(t, "grace"), "tictactoe", `,"rated":true`)
	d.play("a1 a2 b1 b2")
	failing := cl.a
	if strings.Contains(cl.b.Output.String(), "player=hedy") {
		// Kill the node to which the balancer sent hedy, which is the one that logged her new account.
		failing = cl.b
	}
	failing.awaitLog(t, "player=hedy")
	other := newDuel(d.players[0], d.players[1], "chess", "")
	other.play("e4 e5")

	// This is the winning move. The kill may come before or after it is stored.
	d.players[0].Send(moveRequest(d.Code, "c1"))
	killed := time.Now()
	failing.Kill()
	hedy := front.Dial(t, "hedy").API()
	other.players[0] = hedy
	hedy.Do("join", other.Code)
	other.play("Nf3")
	t.Logf("from the kill until the opponent saw the next move: %s", time.Since(killed))
	assert.Equal(t, []string{"e2e4", "e7e5", "g1f3"}, hedy.Do("get", other.Code).Moves)

	again := hedy.Call("%s", moveRequest(d.Code, "c1"))
	if !again.OK {
		assert.Equal(t, "game_over", again.Error.Code)
	}
	assert.Equal(t, strings.Fields(firstSeatWins), d.players[1].Do("get", d.Code).Moves)
	assertRatedOnce(t, hedy, "tictactoe", "hedy", "grace")
}

func haproxyPassesOnAddresses(t *testing.T, cl *cluster) {
	front, _ := cl.balancer(t)
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	conn, err := dialer.Dial("tcp", front.Addr)
	if runtime.GOOS != "linux" && err != nil {
		t.Skip("this test needs a second loopback address")
	}
	require.NoError(t, err)
	defer conn.Close()
	client, err := arcadetest.Handshake(conn, "ken")
	require.NoError(t, err)
	session, err := client.NewSession()
	require.NoError(t, err)
	require.NoError(t, session.Run("whoami"))
	eventually(t, func(t *assert.CollectT) {
		assert.Contains(t, cl.a.Output.String()+cl.b.Output.String(), "from=127.0.0.2")
	})
}
