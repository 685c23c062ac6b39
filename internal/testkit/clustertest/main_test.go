// Package clustertest tests three nodes of the real program as one arcade, with real PostgreSQL, NATS and HAProxy.
package clustertest

import (
	"flag"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside/servers"
)

var (
	binary   arcadetest.Binary
	postgres servers.SharedPostgres
)

func TestMain(m *testing.M) {
	defer binary.Remove()
	defer postgres.Close()
	// These tests mostly wait, so many can run at once. The command line still overrides this.
	_ = flag.Set("test.parallel", "16")
	m.Run()
}

// A subtest runs on a cluster that it shares with others, because many clusters at once would overload a small
// machine.
type subtest func(*testing.T, *cluster)

func TestThreeNodesAreOneArcade(t *testing.T) {
	t.Parallel()
	cl := newCluster(t, postgres.Database(t))
	cl.runInOrder(t, everyNodeHasOneHostKey, aNodeSubscribesOnlyToItsOwnTables, aTournamentIsPlayedAndPostedOnce,
		games, oneLobby, admins, erasingReachesEveryNodeAndRow, exactlyOneScheduledTournamentStarts)
}

func TestNodesComeAndGo(t *testing.T) {
	t.Parallel()
	cl := newCluster(t, postgres.Database(t))
	cl.runInOrder(t, aDeadNodesPlayersGoAndItsClocksRunOut, sigtermDrainsANode,
		haproxyPassesOnAddresses, aKilledNodesPlayersPlayOn)
}

func TestAnUnheardNodeIsToldFromADeadOne(t *testing.T) {
	t.Parallel()
	cl := newCluster(t, postgres.Database(t))
	cl.runInOrder(t, nodesThatStartStopAndDieAreNoOutage, anUnheardNodeIsAnOutageUntilItDies)
}

func TestNATSAndThenPostgreSQLStopAndComeBack(t *testing.T) {
	t.Parallel()
	database := servers.OwnPostgres(t)
	cl := newCluster(t, database.Database(t))
	cl.database = database
	cl.runInOrder(t, withoutNATSGamesGoOnAndTheRestCatchesUp, withoutPostgreSQLGamesWaitAndClocksAreRefunded,
		aRedirectOutlastsAnOutage)
}

func (cl *cluster) runInOrder(t *testing.T, subtests ...subtest) {
	for _, s := range subtests {
		t.Run(s.name(), func(t *testing.T) { s(t, cl) })
	}
}

func (cl *cluster) runInParallel(t *testing.T, subtests ...subtest) {
	for _, s := range subtests {
		t.Run(s.name(), func(t *testing.T) {
			t.Parallel()
			s(t, cl)
		})
	}
}

func (s subtest) name() string {
	full := runtime.FuncForPC(reflect.ValueOf(s).Pointer()).Name()
	return full[strings.LastIndex(full, ".")+1:]
}
