package clustertest

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/hosting"
	"arcade/internal/store"
	"arcade/internal/testkit/arcadetest"
)

func withoutNATSGamesGoOnAndTheRestCatchesUp(t *testing.T, cl *cluster) {
	host, banned, challenged := cl.a.enter(t, "host"), cl.b.enter(t, "linus"), cl.c.enter(t, "ken")
	d := newDuel(cl.a.enter(t, "ada"), cl.b.enter(t, "grace"), "connect4", "")
	duplicate := cl.c.enter(t, "ada")
	entrants := []*api{
		cl.b.enter(t, "barbara"), cl.c.enter(t, "edsger"), cl.b.enter(t, "alan"), cl.c.enter(t, "claude"),
	}
	tournament := newTournament(t, host, entrants...)
	screen := cl.c.Dial(t, "donald").Screen("", 80, 24)
	screen.Expect("online")

	cl.nats.Stop()
	screen.Expect("lost touch")
	for _, n := range cl.nodes() {
		n.awaitHealth(t, http.StatusOK, "degraded: NATS")
		n.awaitLog(t, "NATS is out of")
	}
	moves := []string{"1", "2"}
	winner := race(t, "not_your_turn", []*api{d.players[0], duplicate},
		moveRequest(d.Code, moves[0]), moveRequest(d.Code, moves[1]))
	first := moves[winner]
	d.table = d.players[1].AwaitTable(func(t table) bool { return t.Last == first })
	assert.True(t, d.Seats[0].Online)
	d.play("3")
	challenge := host.New("chess", `"seats":"me,@ken"`).Code
	host.New("tictactoe", `"seats":"me,@donald"`)
	host.Must(`{"op":"tournament_start","tournament":%q}`, tournament)
	host.Must(`{"op":"admin_ban","name":"linus"}`)
	duplicate.Must(`{"op":"name","name":"lovelace"}`)

	require.NoError(t, cl.nats.Start())
	screen.Expect("host challenges you")
	host.AwaitEvent("announcement", "in touch again")
	banned.Expect("An admin has banned you")
	challenged.AwaitEvent("challenge", challenge)
	for _, entrant := range entrants {
		entrant.AwaitEvent("table", "You play")
	}
	awaitWho(t, host, "alan", "barbara", "claude", "donald", "edsger", "grace", "host", "ken", "lovelace")
	d.table = duplicate.Do("get", d.Code)
	assert.Equal(t, []string{first, "3"}, d.Moves)
	d.play("4 5")
	cl.a.awaitHealth(t, http.StatusOK, "ok")
	assert.Equal(t, 1, strings.Count(challenged.Output.String(), `"event":"challenge"`))
}

func withoutPostgreSQLGamesWaitAndClocksAreRefunded(t *testing.T, cl *cluster) {
	d := newDuel(cl.a.enter(t, "hedy"), cl.b.enter(t, "grace"), "connect4", `,"clock":"10+0"`)
	d.play("1 2")
	screen := cl.c.Dial(t, "donald").Screen("watch "+d.Code, 80, 24)
	screen.Expect("hedy", "grace")

	front, balancerLog := cl.balancer(t)

	asked := time.Now()
	left := clockOf(d.players[0].Do("get", d.Code))
	cl.database.Stop()
	stopped := time.Now()
	screen.Expect("The database is down")
	for _, n := range cl.nodes() {
		n.awaitLog(t, "PostgreSQL is out of reach")
		n.awaitHealth(t, http.StatusServiceUnavailable, "database")
	}
	refused := d.players[0].Call("%s", moveRequest(d.Code, "3")).Error
	assert.Equal(t, "unavailable", refused.Code)
	assert.Contains(t, refused.Message, "can't reach its database")
	balancerLog.Expect(t, "backend healthy has no server available")
	assert.Contains(t, front.Dial(t, "ken").Run("whoami").Stderr, "can't reach its database")
	d.players[0].Must(`{"op":"say","table":%q,"text":"still there?"}`, d.Code)
	d.players[1].AwaitEvent("table", "still there?")

	time.Sleep(time.Until(stopped.Add(shortestRefunded)))
	down := time.Since(stopped)
	require.NoError(t, cl.database.Start())
	screen.ExpectGone("The database is down")
	for _, player := range d.players {
		player.AwaitEvent("announcement", "database is back")
	}
	charged := left - clockOf(d.players[0].Do("get", d.Code))
	assert.LessOrEqual(t, charged, time.Since(asked)-down+10*time.Millisecond,
		"only the time that the database was up")
	d.play("4 5")
	assert.Equal(t, strings.Fields("1 2 4 5"), cl.c.enter(t, "ken").Do("get", d.Code).Moves)
	cl.a.awaitHealth(t, http.StatusOK, "ok")
}

// shortestRefunded is just long enough for an outage to be refunded on the players' clocks.
const shortestRefunded = 3100 * time.Millisecond

func clockOf(t table) time.Duration { return time.Duration(*t.Seats[0].ClockMS) * time.Millisecond }

// aRedirectOutlastsAnOutage runs its lobby in this process, because only there can a test choose when a player's
// events are read.
func aRedirectOutlastsAnOutage(t *testing.T, cl *cluster) {
	db, err := store.OpenPostgres(t.Context(), cl.database.Database(t), false)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	arcade := arcadetest.Lobby(t, func(config *hosting.Config) { config.Store = db })
	ada, grace := arcadetest.Enter(t, arcade, "ada"), arcadetest.Enter(t, arcade, "grace")
	require.NoError(t, ada.Seeks.Seek(t.Context(), "chess"))
	require.NoError(t, grace.Seeks.Seek(t.Context(), "chess"))

	cl.database.Stop()
	ctx, cancel := context.WithTimeout(t.Context(), 2*arcadetest.Timeout)
	defer cancel()
	news, err := ada.News.Next(ctx)
	require.NoError(t, err)
	assert.Empty(t, news.Redirects)
	require.NoError(t, cl.database.Start())
	for len(news.Redirects) == 0 {
		news, err = ada.News.Next(ctx)
		require.NoError(t, err)
	}
}
