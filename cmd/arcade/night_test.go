package main

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"arcade/internal/testkit/arcadetest"
)

// TestGameNight plays a team's whole tournament, including a crash, over SSH with the real program.
func TestGameNight(t *testing.T) {
	t.Parallel()
	chat, data := arcadetest.NewTeamChat(t), t.TempDir()
	admins := arcadetest.KeysFile(t, arcadetest.Listed("host"))
	flags := []string{"--members-only", "--admins", admins, "--webhook", chat.URL}
	server := binary.Serve(t, data, flags...)
	host := server.Dial(t, "host")

	invitation := regexp.MustCompile(`invite-\w+\+`).FindString(host.Must("admin invite").FirstLine())
	code := host.Must("tournament new tictactoe format=knockout").FirstLine()
	names := strings.Fields("ada grace linus ken barbara edsger margaret donald")
	for _, name := range names {
		client := server.DialWith(t, invitation+name, ssh.PublicKeys(arcadetest.Key(name)))
		assert.Contains(t, client.Must("whoami").Stdout, name)
	}
	keptOut := func() {
		stranger := server.DialWith(t, "stranger", ssh.PublicKeys(arcadetest.Key("stranger")),
			ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil }))
		assert.Equal(t, 1, stranger.Run("tournament join "+code).Status)
	}
	keptOut()

	team := connect(t, server, names)
	for _, player := range team {
		player.Must(`{"op":"tournament_join","tournament":%q}`, code)
	}
	host.Must("tournament start " + code)
	for _, table := range team.awaitTables() {
		team.play(table, "a1 a2 b1 b2 c1")
	}
	chat.Expect(t, "`host` is hosting a Tic-Tac-Toe knockout.")
	chat.Expect(t, "Tic-Tac-Toe knockout: Quarter-finals.")
	chat.Expect(t, "Tic-Tac-Toe knockout: Semi-finals.")

	semis := showTournament(t, host, code).Rounds[1]
	team.play(team[names[0]].Do("get", semis[0].Tables[0]), "a1 a2 b1")
	server.Kill()
	before := server.Output.String()

	server = binary.Serve(t, data, flags...)
	host, team = server.Dial(t, "host"), connect(t, server, names)
	keptOut()
	team.play(team["ada"].Do("get", semis[0].Tables[0]), "b2 c1")
	drawn := team.play(team["ada"].Do("get", semis[1].Tables[0]), "a1 b2 c3 b1 b3 a3 c1 c2 a2")
	replay := team[drawn.Seats[1].Name].AwaitTable(func(t arcadetest.Table) bool {
		return t.Code != drawn.Code && t.Status == "playing"
	})
	require.Equal(t, drawn.Seats[1].Name, replay.Seats[0].Name, "a draw is replayed with sides swapped")
	team.play(replay, "a1 a2 b1 b2 c1")

	final := team[replay.Seats[0].Name].AwaitTable(func(t arcadetest.Table) bool {
		return t.Code != replay.Code && t.Status == "playing"
	})
	winner := team.play(final, "a1 a2 b1 b2 c1").Seats[0].Name
	chat.Expect(t, "Tic-Tac-Toe knockout: Final.")
	chat.Expect(t, "`"+winner+"` wins the Tic-Tac-Toe knockout!")
	assert.Equal(t, winner, showTournament(t, host, code).Winner)
	server.Dial(t, "ken").Screen("", 80, 24).Expect(winner + " won the Tic-Tac-Toe knockout")

	assert.Equal(t, 5, strings.Count(chat.String(), "Tic-Tac-Toe knockout"), "nothing is posted twice:\n%s", chat)
	assert.Equal(t, 4+2+1, strings.Count(chat.String(), "` v `"))
	assert.NotContains(t, before+server.Output.String(), "s3cret")
}

// team is each player's connection, by name.
type team map[string]*arcadetest.API

func connect(t *testing.T, server *arcadetest.Process, names []string) team {
	all := team{}
	for _, name := range names {
		all[name] = server.Dial(t, name).Enter()
	}
	return all
}

// awaitTables waits until every player has a seat, and returns their tables by code.
func (all team) awaitTables() map[string]arcadetest.Table {
	tables := map[string]arcadetest.Table{}
	for _, player := range all {
		table := player.AwaitTable(func(t arcadetest.Table) bool { return len(t.You) == 1 })
		tables[table.Code] = table
	}
	return tables
}

func (all team) play(table arcadetest.Table, moves string) arcadetest.Table {
	for move := range strings.FieldsSeq(moves) {
		table = all[table.Seats[table.ToAct[0]].Name].Move(table.Code, move)
	}
	return table
}

type shownTournament struct {
	Rounds [][]struct{ Tables []string }
	Winner string
}

func showTournament(t *testing.T, client *arcadetest.Client, code string) shownTournament {
	var reply struct{ Tournament shownTournament }
	require.NoError(t, json.Unmarshal([]byte(client.Must("tournament show "+code+" --json").Stdout), &reply))
	return reply.Tournament
}

func TestABadWebhookIsRefusedWithoutBeingRepeated(t *testing.T) {
	t.Parallel()
	result := finish(t, arcade(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(),
		"--webhook", "127.0.0.1/hooks/s3cret"))
	assert.NotZero(t, result.Status)
	assert.Contains(t, result.Stderr, "--webhook")
	assert.NotContains(t, result.Stdout+result.Stderr, "s3cret")
}
