package clustertest

import (
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

func everyNodeHasOneHostKey(t *testing.T, all *cluster) {
	for _, n := range all.nodes() {
		var presented string
		enough := errors.New("the key has been seen")
		_, err := ssh.Dial("tcp", n.Addr, &ssh.ClientConfig{HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			presented = ssh.FingerprintSHA256(key)
			return enough
		}})
		require.ErrorIs(t, err, enough)
		assert.Equal(t, all.a.printed("Host key:"), presented)
	}
}

func aNodeHearsOnlyOfItsOwnTables(t *testing.T, all *cluster) {
	linus := all.c.enter(t, "linus")
	linus.Must(`{"op":"browse"}`)
	d := newDuel(all.a.enter(t, "ada"), all.b.enter(t, "grace"), "connect4", `,"private":true`)
	d.play("1 2")
	all.awaitNodesAtTables(t, 2)
	linus.Do("watch", d.Code)
	all.awaitNodesAtTables(t, 3)
	linus.Do("leave", d.Code)
	linus.Do("get", d.Code)
	all.awaitNodesAtTables(t, 2)
	for _, player := range d.players {
		require.NoError(t, player.Session.Close())
	}
	all.awaitNodesAtTables(t, 0)
}

// awaitNodesAtTables asks NATS how many nodes have a subscription that could match a table's news.
func (all *cluster) awaitNodesAtTables(t *testing.T, want int) {
	t.Helper()
	eventually(t, func(t *assert.CollectT) {
		var report struct {
			Connections []struct {
				Subjects []string `json:"subscriptions_list"`
			}
		}
		_, page := fetch(t, all.nats.Monitor+"/connz?subs=1")
		require.NoError(t, json.Unmarshal([]byte(page), &report))
		hearing := 0
		for _, conn := range report.Connections {
			if slices.ContainsFunc(conn.Subjects, func(s string) bool { return strings.Contains(s, ".table.") || strings.ContainsAny(s, "*>") }) {
				hearing++
			}
		}
		assert.Equal(t, want, hearing, page)
	})
}

func aDeadNodesPlayersGoAndItsClocksRunOut(t *testing.T, all *cluster) {
	doomed := all.start(t)
	ada, grace, linus := doomed.enter(t, "ada"), doomed.enter(t, "grace"), all.b.enter(t, "linus")
	watched := newDuel(ada, linus, "chess", "")
	awaitWho(t, linus, "ada", "grace", "linus")
	unwatched := newDuel(ada, grace, "connect4", `,"clock":"2s","rated":true`)
	ada.Move(unwatched.Code, "1")
	grace.Move(unwatched.Code, "2")
	doomed.Kill()

	// A request would wake the table, so only the logs are read.
	eventually(t, func(t *assert.CollectT) {
		assert.Contains(t, doomed.Output.String()+all.a.Output.String()+all.b.Output.String()+all.c.Output.String(), "reason=timeout")
	})
	assertRatedOnce(t, linus, "connect4", "grace", "ada")
	linus.AwaitTable(func(t table) bool { return t.Code == watched.Code && !t.Seats[0].Online })
	awaitWho(t, linus, "linus")
}

func sigtermDrainsANode(t *testing.T, all *cluster) {
	slow, brief := all.start(t, "--drain", "3600"), all.start(t, "--drain", "1")
	d := newDuel(slow.enter(t, "ada"), all.b.enter(t, "grace"), "tictactoe", "")
	slow.awaitHealth(t, http.StatusOK, "ok")
	require.NoError(t, slow.Cmd.Process.Signal(syscall.SIGTERM))
	slow.awaitHealth(t, http.StatusServiceUnavailable, "draining")
	all.b.awaitHealth(t, http.StatusOK, "ok")
	d.play("a1 a2")

	screen := brief.Dial(t, "linus").Screen("watch "+d.Code, 80, 24)
	screen.Expect("ada", "grace")
	awaitWho(t, d.players[1], "ada", "grace", "linus")
	require.NoError(t, brief.Cmd.Process.Signal(syscall.SIGTERM))
	screen.Expect("This server is stopping. Connect again")
	require.NoError(t, brief.Wait())
	awaitWho(t, d.players[1], "ada", "grace")
}
