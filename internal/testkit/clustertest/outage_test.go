package clustertest

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func withoutNATSGamesGoOnAndTheRestCatchesUp(t *testing.T, all *cluster) {
	host, banned, challenged := all.a.enter(t, "host"), all.b.enter(t, "linus"), all.c.enter(t, "ken")
	d := newDuel(all.a.enter(t, "ada"), all.b.enter(t, "grace"), "connect4", "")
	twin := all.c.enter(t, "ada")
	entrants := []*api{all.b.enter(t, "barbara"), all.c.enter(t, "edsger"), all.b.enter(t, "alan"), all.c.enter(t, "claude")}
	tournament := newTournament(t, host, entrants...)
	screen := all.c.Dial(t, "donald").Screen("", 80, 24)
	screen.Expect("online")

	all.nats.Stop()
	screen.Expect("lost touch")
	for _, n := range all.nodes() {
		n.awaitHealth(t, http.StatusOK, "degraded: NATS")
		n.awaitLog(t, "NATS is out of")
	}
	moves := []string{"1", "2"}
	first := moves[race(t, "not_your_turn", []*api{d.players[0], twin}, moveRequest(d.Code, moves[0]), moveRequest(d.Code, moves[1]))]
	d.table = d.players[1].AwaitTable(func(t table) bool { return t.Last == first })
	assert.True(t, d.Seats[0].Online)
	d.play("3")
	challenge := host.New("chess", `"seats":"me,@ken"`).Code
	host.New("tictactoe", `"seats":"me,@donald"`)
	host.Must(`{"op":"tournament_start","tournament":%q}`, tournament)
	host.Must(`{"op":"admin_ban","name":"linus"}`)
	twin.Must(`{"op":"name","name":"lovelace"}`)

	require.NoError(t, all.nats.Start())
	screen.Expect("host challenges you")
	awaitEvent(host, "announcement", "in touch again")
	banned.Expect("An admin has banned you")
	awaitEvent(challenged, "challenge", challenge)
	for _, entrant := range entrants {
		awaitEvent(entrant, "table", "You play")
	}
	awaitWho(t, host, "alan", "barbara", "claude", "donald", "edsger", "grace", "host", "ken", "lovelace")
	d.table = twin.Do("get", d.Code)
	assert.Equal(t, []string{first, "3"}, d.Moves)
	d.play("4 5")
	all.a.awaitHealth(t, http.StatusOK, "ok")
	assert.Equal(t, 1, strings.Count(challenged.Output.String(), `"event":"challenge"`))
}

func withoutPostgreSQLGamesWaitAndClocksAreRefunded(t *testing.T, all *cluster) {
	d := newDuel(all.a.enter(t, "hedy"), all.b.enter(t, "grace"), "connect4", `,"clock":"10+0"`)
	d.play("1 2")
	screen := all.c.Dial(t, "donald").Screen("watch "+d.Code, 80, 24)
	screen.Expect("hedy", "grace")

	front, balancerLog := all.balancer(t)

	asked := time.Now()
	left := clockOf(d.players[0].Do("get", d.Code))
	all.database.Stop()
	stopped := time.Now()
	screen.Expect("The database is down")
	for _, n := range all.nodes() {
		n.awaitLog(t, "PostgreSQL is out of reach")
		n.awaitHealth(t, http.StatusServiceUnavailable, "database")
	}
	refused := d.players[0].Call("%s", moveRequest(d.Code, "3")).Error
	assert.Equal(t, "unavailable", refused.Code)
	assert.Contains(t, refused.Message, "can't reach its database")
	balancerLog.Expect(t, "backend healthy has no server available")
	assert.Contains(t, front.Dial(t, "ken").Run("whoami").Stderr, "can't reach its database")
	d.players[0].Must(`{"op":"say","table":%q,"text":"still there?"}`, d.Code)
	awaitEvent(d.players[1], "table", "still there?")

	time.Sleep(time.Until(stopped.Add(shortestRefunded)))
	down := time.Since(stopped)
	require.NoError(t, all.database.Start())
	screen.ExpectGone("The database is down")
	for _, player := range d.players {
		awaitEvent(player, "announcement", "database is back")
	}
	charged := left - clockOf(d.players[0].Do("get", d.Code))
	assert.LessOrEqual(t, charged, time.Since(asked)-down+10*time.Millisecond, "only the time that the database was up")
	d.play("4 5")
	assert.Equal(t, strings.Fields("1 2 4 5"), all.c.enter(t, "ken").Do("get", d.Code).Moves)
	all.a.awaitHealth(t, http.StatusOK, "ok")
}

// shortestRefunded is an outage long enough to count as one.
const shortestRefunded = 3100 * time.Millisecond

func clockOf(t table) time.Duration { return time.Duration(*t.Seats[0].ClockMS) * time.Millisecond }
