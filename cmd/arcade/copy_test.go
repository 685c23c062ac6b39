package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/backup"
	"arcade/internal/testkit/arcadetest"
)

func TestACopiedArcadeIsTheSameFromPostgres(t *testing.T) {
	t.Parallel()
	url, data := postgres.Database(t), t.TempDir()
	flags := []string{"--admins", arcadetest.KeysFile(t, arcadetest.Listed("ada")), "--http", "127.0.0.1:0"}
	server := binary.Serve(t, data, flags...)
	names := []string{"ada", "grace", "linus", "barbara"}
	ada, players := server.Dial(t, "ada"), connect(t, server, names)
	cup := ada.Must("tournament new tictactoe format=knockout").FirstLine()
	for _, player := range players {
		player.Must(`{"op":"tournament_join","tournament":%q}`, cup)
	}
	ada.Must("tournament start " + cup)
	semis, finalist := players.awaitTables(), ""
	for _, table := range semis {
		finalist = players.play(table, "a1 a2 b1 b2 c1").Seats[0].Name
	}
	final := players[finalist].AwaitTable(func(t arcadetest.Table) bool {
		return semis[t.Code].Code == "" && t.Status == "playing"
	})
	begin := func(game, options, moves string) arcadetest.Table {
		code := players["ada"].New(game, `"order":"listed",`+options).Code
		return players.play(players["grace"].Do("join", code), moves)
	}
	begin("connect4", `"rated":true`, "4 5 4 5 4 5 4")
	mate := begin("chess", `"rated":true`, "f3 e5 g4 Qh4")
	unfinished := begin("chess", `"clock":"30+0"`, "e4 e5 Nf3")
	token := ada.Must("token").FirstLine()
	server.Dial(t, "ken").Must("whoami")
	ada.Must("admin ban ken")
	seen := func(ada *arcadetest.Client) (printed []string) {
		for _, command := range []string{
			"top chess", "top connect4", "history grace", "export " + mate.Code, "tournament show " + cup,
			"tokens", "keys", "admin members",
		} {
			reply := ada.Must(command + " --json").Stdout
			printed = append(printed, regexp.MustCompile(`"online":\w+`).ReplaceAllString(reply, ""))
		}
		return printed
	}
	before := seen(ada)
	server.Kill()

	said := succeed(t, arcade(t, "copy", "--data", data, "--database", url))
	assert.Regexp(t, `(?m)^100%  \d+ of \d+ rows\nCopied the arcade`, said)
	assert.NotContains(t, said, "\x1b")
	moved := binary.Serve(t, t.TempDir(), append(flags, "--database", url)...)
	assert.Equal(t, server.Fingerprint, moved.Fingerprint)
	assert.Equal(t, before, seen(moved.Dial(t, "ada")))
	assert.Equal(t, 1, moved.Dial(t, "ken").Run("whoami").Status)

	again := moved.WithToken(t, token).Must("GET /v1/tables/"+unfinished.Code, "").Table
	assert.Equal(t, []string{"e2e4", "e7e5", "g1f3"}, again.Moves)
	assert.Equal(t, *unfinished.Seats[0].ClockMS, *again.Seats[0].ClockMS)
	assert.InDelta(t, *unfinished.Seats[1].ClockMS, *again.Seats[1].ClockMS, 5*60_000)
	players = connect(t, moved, names)
	players.play(again, "Nc6")
	winner, watcher := players.play(final, "a1 a2 b1 b2 c1").Seats[0].Name, moved.Dial(t, "ada")
	hasWinner := func() bool { return showTournament(t, watcher, cup).Winner == winner }
	assert.Eventually(t, hasWinner, arcadetest.Timeout, 50*time.Millisecond)
}

func TestCopyChangesNothingWhenItRefuses(t *testing.T) {
	t.Parallel()
	url, data, empty := postgres.Database(t), t.TempDir(), t.TempDir()
	refusal := func(data, url string, flags ...string) string {
		return errorLine(t, arcade(t, append([]string{"copy", "--data", data, "--database", url}, flags...)...), 1)
	}
	server := binary.Serve(t, data)
	server.Dial(t, "ada").Must("new chess")
	assert.Contains(t, refusal(data, url), "stop it first")
	server.Kill()
	before, err := os.ReadFile(filepath.Join(data, backup.Database))
	require.NoError(t, err)

	assert.Contains(t, refusal(empty, url), "there is no arcade in")
	assert.NoFileExists(t, filepath.Join(empty, backup.Database+".lock"))
	assert.Contains(t, refusal(data, url, "--host-key", filepath.Join(empty, "key")), "can't read the host key")
	assert.Contains(t, refusal(data, "arcade.db"), "not a PostgreSQL URL")
	other := binary.Serve(t, empty, "--database", url)
	code := other.Dial(t, "grace").Must("new connect4").FirstLine()
	assert.Contains(t, refusal(data, url), "another arcade is using it")
	other.Kill()
	assert.Contains(t, refusal(data, url), "already holds an arcade")

	restarted := binary.Serve(t, empty, "--database", url)
	assert.Equal(t, "connect4", restarted.Dial(t, "grace").API().Do("get", code).Game)
	after, err := os.ReadFile(filepath.Join(data, backup.Database))
	require.NoError(t, err)
	assert.Equal(t, before, after)
}
