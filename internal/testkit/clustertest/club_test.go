package clustertest

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/testkit/arcadetest"
)

// traces matches the names that leaveTraces gives its account.
const traces = "(?i)firstname|secondname|thirdname|mergedname"

// leaveTraces has an account take its names to every place that can keep one. It returns a finished game's code.
func leaveTraces(t *testing.T, dial func(name string) *arcadetest.Client) (finished string) {
	leaver, merged, friend, admin := dial("firstname"), dial("mergedname"), dial("friend"), dial("host")
	friend.Must("mute " + leaver.Must("whoami").FirstLine())
	finished = leaver.Must("new tictactoe rated=true order=listed").FirstLine()
	friend.Must("join " + finished + " --json")
	for i, move := range strings.Fields("a1 a2 b1 b2 c1") {
		[]*arcadetest.Client{leaver, friend}[i%2].Must("move " + finished + " " + move)
	}
	leaver.Must("close " + leaver.Must("new chess").FirstLine())
	leaver.Must("decline " + friend.Must("new chess seats=me,@firstname").FirstLine())
	stoodUp := friend.Must("new snakes seats=me,open,open").FirstLine()
	leaver.Must("join " + stoodUp + " --json")
	leaver.Must("leave " + stoodUp)
	require.Zero(t, leaver.Pipe("import", "[White \"firstname\"]\n\n1. e4 1-0\n").Status)
	leaver.Must("daily chess")

	friend.Must("join " + merged.Must("new connect4").FirstLine() + " --json")
	merged.Must("link " + leaver.Must("link").FirstLine())
	leaver.Must("confirm " + ssh.FingerprintSHA256(arcadetest.Key("mergedname").PublicKey()))
	leaver.Must("name secondname")
	leaver.Must("tournament cancel " + leaver.Must("tournament new chess name=secondname cup").FirstLine())
	cup := friend.Must("tournament new chess").FirstLine()
	for _, client := range []*arcadetest.Client{leaver, friend, admin} {
		client.Must("tournament join " + cup)
	}
	friend.Must("tournament start " + cup)
	admin.Must("admin rename secondname thirdname")
	admin.Must("admin recover thirdname")
	admin.Must("admin mute thirdname reason=firstname was rude")
	return finished
}

func TestErasingLeavesNoNameInSQLitesFiles(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := binary.Serve(t, data, "--admins", arcadetest.KeysFile(t, arcadetest.Listed("host")))
	finished := leaveTraces(t, func(name string) *arcadetest.Client { return server.Dial(t, name) })
	readFiles := func() (all string) {
		for _, name := range []string{"arcade.db", "arcade.db-wal"} {
			content, err := os.ReadFile(filepath.Join(data, name))
			require.NoError(t, err)
			all += string(content)
		}
		return all
	}
	require.Contains(t, readFiles(), "firstname")

	server.Dial(t, "firstname").Must("erase thirdname")
	server.Dial(t, "friend").Must("rematch " + finished + " --json") // This writes the table's row from memory.

	assert.Empty(t, regexp.MustCompile(traces).FindAllString(readFiles(), -1))
	assert.NotContains(t, readFiles(), ssh.FingerprintSHA256(arcadetest.Key("firstname").PublicKey()))
}

func erasingReachesEveryNodeAndRow(t *testing.T, cl *cluster) {
	finished := leaveTraces(t, func(name string) *arcadetest.Client { return cl.a.Dial(t, name) })
	visit, friend := cl.b.enter(t, "firstname"), cl.c.enter(t, "friend")
	friend.Do("watch", finished)

	cl.a.Dial(t, "host").Must("admin erase thirdname")

	visit.Expect("has been erased")
	friend.AwaitTable(func(table arcadetest.Table) bool { return table.Seats[0].Name == "former player" })
	friend.Do("rematch", finished)
	db, err := sql.Open("pgx", cl.databaseURL)
	require.NoError(t, err)
	defer db.Close()
	var everyRow string
	require.NoError(t, db.QueryRowContext(t.Context(), `SELECT schema_to_xml('public', true, false, '')`).Scan(&everyRow))
	require.Contains(t, everyRow, "former player")
	assert.Empty(t, regexp.MustCompile(".{0,80}"+traces).FindAllString(everyRow, -1))
}

func exactlyOneScheduledTournamentStarts(t *testing.T, cl *cluster) {
	host := cl.a.Dial(t, "organiser")
	var players []*api
	for i, n := range cl.nodes() {
		players = append(players, n.enter(t, fmt.Sprint("regular", i)))
	}
	cup := host.Must("tournament new tictactoe format=swiss private=true every=week at=3s").FirstLine()
	for _, player := range players {
		player.Must(`{"op":"tournament_join","tournament":%q}`, cup)
	}
	for _, player := range players {
		player.Await(func(m arcadetest.Message) bool { return strings.Contains(m.Raw, `"status":"playing"`) })
	}
	listed := host.Must("tournament list").Stdout
	assert.Equal(t, 2, strings.Count(listed, "hosted by organiser"), listed)
	assert.Equal(t, 1, strings.Count(host.Must("tournament export "+cup).Stdout, "round 1"))
}
