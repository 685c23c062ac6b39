package main

import (
	"encoding/json"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

func TestMetricsCountAGame(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir(), "--metrics", "127.0.0.1:0")
	ada := server.Dial(t, "ada")
	api := ada.API()
	code := api.New("tictactoe", `"seats":"me,me"`).Code
	api.Move(code, "a1")
	api.Call(`{"op":"move","table":%q,"move":"a1"}`, code)
	lines := ada.Lines("join " + code)
	lines.Send("z9")
	lines.Expect("off the board")
	screen := ada.Screen("join "+code, 80, 24)
	screen.Expect("Moves")
	screen.Type("/z9", arcadetest.Return)
	screen.Expect("off the board")
	ada.Run("new no-such-game")
	api.Move(code, "a2", "b1", "b2", "c1")

	_, page := scrape(t, server, "/metrics")
	for _, line := range []string{
		`arcade_players 1`, `arcade_tables 1`, `arcade_visits_total 4`,
		`arcade_games_started_total{game="tictactoe"} 1`,
		`arcade_games_finished_total{game="tictactoe",reason="line"} 1`,
		`arcade_moves_total{game="tictactoe"} 5`, `arcade_move_duration_seconds_count 5`,
		`arcade_refusals_total{code="illegal_move"} 3`, `arcade_refusals_total{code="unknown_game"} 1`,
	} {
		assert.Contains(t, page, "\n"+line+"\n")
	}
	assert.NotContains(t, page, "no-such-game")
	for path, want := range map[string]int{
		"/healthz":             http.StatusOK,
		"/debug/pprof/heap":    http.StatusOK,
		"/debug/pprof/cmdline": http.StatusNotFound,
	} {
		status, _ := scrape(t, server, path)
		assert.Equal(t, want, status, path)
	}
}

func TestEverySeriesStartsAtZero(t *testing.T) {
	t.Parallel()
	_, page := scrape(t, binary.Serve(t, t.TempDir(), "--metrics", "127.0.0.1:0"), "/metrics")

	series := []string{`arcade_games_started_total{game="chess"}`, `arcade_moves_total{game="tiles"}`}
	for _, code := range constantsIn(t, "../../internal/refusal/refusal.go", "Code") {
		series = append(series, `arcade_refusals_total{code=`+code+`}`)
	}
	for _, reason := range constantsIn(t, "../../internal/game/outcome.go", "Reason") {
		series = append(series, `arcade_games_finished_total{game="chess",reason=`+reason+`}`)
	}
	for _, name := range series {
		assert.Contains(t, page, "\n"+name+" 0\n")
	}
}

// constantsIn reads the quoted values of a type's constants from the source, so that a new one can't be overlooked.
func constantsIn(t *testing.T, path, typeName string) (values []string) {
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	for _, match := range regexp.MustCompile(` `+typeName+` += ("\w+")`).FindAllSubmatch(source, -1) {
		values = append(values, string(match[1]))
	}
	require.NotEmpty(t, values)
	return values
}

func TestTheLogHoldsNoCodeSecretOrTypedText(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, t.TempDir(), "--log-level", "debug", "--log-format", "json")
	ada, guest := server.Dial(t, "ada\x1b[31m\nforged").API(), server.DialGuest(t).API()
	code := ada.New("tictactoe", `"private":true`).Code
	secret := guest.Must(`{"op":"join","table":%q}`, code).Secret
	require.NotEmpty(t, secret)
	guest.Must(`{"op":"say","table":%q,"text":"whispered"}`, code)
	guest.Call(`{"op":"mistyped"}`)
	guest.Do("resign", code)
	server.Output.Expect(t, "a game ended")
	server.Output.Expect(t, "\n")

	log := server.Output.String()
	for _, private := range []string{code, secret, "whispered", "mistyped", "\x1b", `\u001b`, `\n`} {
		assert.NotContains(t, log, private)
	}
	var messages []string
	for line := range strings.Lines(log) {
		var entry struct{ Msg string }
		if json.Unmarshal([]byte(line), &entry) == nil {
			messages = append(messages, entry.Msg)
		}
	}
	assert.Subset(t, messages, []string{"a player made an account", "a visit began", "a game ended"})
}
