package clustertest

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func everyNodeHasOneHostKey(t *testing.T, cl *cluster) {
	for _, n := range cl.nodes() {
		assert.Equal(t, cl.a.Fingerprint, n.PresentedKey(t))
	}
}

func aNodeSubscribesOnlyToItsOwnTables(t *testing.T, cl *cluster) {
	linus := cl.c.enter(t, "linus")
	linus.Must(`{"op":"browse"}`)
	d := newDuel(cl.a.enter(t, "ada"), cl.b.enter(t, "grace"), "connect4", `,"private":true`)
	d.play("1 2")
	cl.awaitNodesAtTables(t, 2)
	linus.Do("watch", d.Code)
	cl.awaitNodesAtTables(t, 3)
	linus.Do("leave", d.Code)
	linus.Do("get", d.Code)
	cl.awaitNodesAtTables(t, 2)
	for _, player := range d.players {
		require.NoError(t, player.Session.Close())
	}
	cl.awaitNodesAtTables(t, 0)
}

// awaitNodesAtTables polls NATS until the given number of nodes have a subscription that could match a table's
// events.
func (cl *cluster) awaitNodesAtTables(t *testing.T, want int) {
	t.Helper()
	eventually(t, func(t *assert.CollectT) {
		var report struct {
			Connections []struct {
				Subjects []string `json:"subscriptions_list"`
			}
		}
		_, page := fetch(t, cl.nats.Monitor+"/connz?subs=1")
		require.NoError(t, json.Unmarshal([]byte(page), &report))
		matchesTables := func(s string) bool { return strings.Contains(s, ".table.") || strings.ContainsAny(s, "*>") }
		subscribed := 0
		for _, conn := range report.Connections {
			if slices.ContainsFunc(conn.Subjects, matchesTables) {
				subscribed++
			}
		}
		assert.Equal(t, want, subscribed, page)
	})
}

func aDeadNodesPlayersGoAndItsClocksRunOut(t *testing.T, cl *cluster) {
	failing := cl.start(t)
	ada, grace, linus := failing.enter(t, "ada"), failing.enter(t, "grace"), cl.b.enter(t, "linus")
	watched := newDuel(ada, linus, "chess", "")
	awaitWho(t, linus, "ada", "grace", "linus")
	unwatched := newDuel(ada, grace, "connect4", `,"clock":"2s","rated":true`)
	ada.Move(unwatched.Code, "1")
	grace.Move(unwatched.Code, "2")
	failing.Kill()

	// A request would wake the table, so only the logs are read.
	eventually(t, func(t *assert.CollectT) {
		logs := failing.Output.String() + cl.a.Output.String() + cl.b.Output.String() + cl.c.Output.String()
		assert.Contains(t, logs, "reason=timeout")
	})
	assertRatedOnce(t, linus, "connect4", "grace", "ada")
	linus.AwaitTable(func(t table) bool { return t.Code == watched.Code && !t.Seats[0].Online })
	awaitWho(t, linus, "linus")
}

func sigtermDrainsANode(t *testing.T, cl *cluster) {
	slow, brief := cl.start(t, "--drain", "3600"), cl.start(t, "--drain", "1")
	d := newDuel(slow.enter(t, "ada"), cl.b.enter(t, "grace"), "tictactoe", "")
	slow.awaitHealth(t, http.StatusOK, "ok")
	require.NoError(t, slow.Cmd.Process.Signal(syscall.SIGTERM))
	slow.awaitHealth(t, http.StatusServiceUnavailable, "draining")
	cl.b.awaitHealth(t, http.StatusOK, "ok")
	d.play("a1 a2")

	screen := brief.Dial(t, "linus").Screen("watch "+d.Code, 80, 24)
	screen.Expect("ada", "grace")
	awaitWho(t, d.players[1], "ada", "grace", "linus")
	require.NoError(t, brief.Cmd.Process.Signal(syscall.SIGTERM))
	screen.Expect("This server is stopping. Connect again")
	require.NoError(t, brief.Wait())
	awaitWho(t, d.players[1], "ada", "grace")
}
