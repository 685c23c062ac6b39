package clustertest

import (
	"net/http"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside/servers"
)

const unheard = "alive in the database but unheard on NATS"

func anUnheardNodeIsAnOutageUntilItDies(t *testing.T, cl *cluster) {
	apart := cl.start(t, "--nats", servers.OwnNATS(t).URL)
	screen := apart.Dial(t, "donald").Screen("", 80, 24)
	for _, n := range append(cl.nodes(), apart) {
		n.awaitHealth(t, http.StatusOK, unheard)
		n.awaitLog(t, unheard)
		n.awaitLog(t, "moves are read from the database")
	}
	screen.Expect("lost touch")

	d := newDuel(cl.a.enter(t, "ada"), apart.enter(t, "grace"), "connect4", `,"clock":"10+0"`)
	d.play("1 2 3")
	for _, player := range d.players {
		seats := player.Do("get", d.Code).Seats
		assert.True(t, seats[0].Online && seats[1].Online, "nobody is absent")
	}

	apart.Kill()
	d.players[0].AwaitTable(func(t table) bool { return t.Code == d.Code && t.Seq >= d.Seq && !t.Seats[1].Online })
	for _, n := range cl.nodes() {
		n.awaitHealth(t, http.StatusOK, "ok\n")
		n.awaitLog(t, "heard on NATS again")
	}
}

func nodesThatStartStopAndDieAreNoOutage(t *testing.T, cl *cluster) {
	stopping, dying := cl.start(t, "--drain", "0"), cl.start(t)
	linus := cl.a.enter(t, "linus")
	stopping.enter(t, "ken")
	dying.enter(t, "hedy")
	awaitWho(t, linus, "hedy", "ken", "linus")
	require.NoError(t, stopping.Cmd.Process.Signal(syscall.SIGTERM))
	dying.Kill()
	awaitWho(t, linus, "linus")
	for _, n := range append(cl.nodes(), stopping, dying) {
		assert.NotContains(t, n.Output.String(), unheard)
	}
}
