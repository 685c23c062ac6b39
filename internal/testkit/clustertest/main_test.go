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
	_ = flag.Set("test.parallel", "16") // they mostly wait; the command line still overrides this
	m.Run()
}

// A scene is a test on a cluster that others use too, since many clusters at once would starve a small machine.
type scene func(*testing.T, *cluster)

func TestThreeNodesAreOneArcade(t *testing.T) {
	t.Parallel()
	all := newCluster(t, postgres.Database(t))
	all.inTurn(t, everyNodeHasOneHostKey, aNodeHearsOnlyOfItsOwnTables, aTournamentIsPlayedAndPostedOnce, games, oneLobby, admins)
}

func TestNodesComeAndGo(t *testing.T) {
	t.Parallel()
	all := newCluster(t, postgres.Database(t))
	all.inTurn(t, aDeadNodesPlayersGoAndItsClocksRunOut, sigtermDrainsANode, haproxyPassesOnAddresses, aKilledNodesPlayersPlayOn)
}

func TestNATSAndThenPostgreSQLStopAndComeBack(t *testing.T) {
	t.Parallel()
	database := servers.OwnPostgres(t)
	all := newCluster(t, database.Database(t))
	all.database = database
	all.inTurn(t, withoutNATSGamesGoOnAndTheRestCatchesUp, withoutPostgreSQLGamesWaitAndClocksAreRefunded, aCallOutlastsAnOutage)
}

func (all *cluster) inTurn(t *testing.T, scenes ...scene) {
	for _, s := range scenes {
		t.Run(s.name(), func(t *testing.T) { s(t, all) })
	}
}

func (all *cluster) together(t *testing.T, scenes ...scene) {
	for _, s := range scenes {
		t.Run(s.name(), func(t *testing.T) {
			t.Parallel()
			s(t, all)
		})
	}
}

func (s scene) name() string {
	full := runtime.FuncForPC(reflect.ValueOf(s).Pointer()).Name()
	return full[strings.LastIndex(full, ".")+1:]
}
