package httpd_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// A person on a screen has seat 0, a program on SSH has seat 1, and a watcher follows over HTTP.
func TestAScreenAProgramAndAWatcherSeeTheSameGame(t *testing.T) {
	for _, c := range []struct {
		game, options string
		moves         []string // the person's first, and then in turn
		onScreen      []string
		reason        string
	}{
		{"tictactoe", ``, []string{"a1", "a2", "b1", "b2", "c1"}, []string{"a1", "a2", "b1", "b2", "c1"}, "line"},
		{"connect4", ``, []string{"4", "5", "4", "6", "4", "7", "4"}, []string{"3. 4", "4. 4"}, "line"},
		{
			"chess", ``,
			[]string{"e2e4", "f7f6", "d2d4", "g7g5", "d1h5"}, []string{"e4", "f6", "d4", "g5", "Qh5#"}, "checkmate",
		},
		{
			"snakes", `,"dice":"1,0,0,0,0,0","board":"2-100"`,
			[]string{"roll", "roll", "roll"}, []string{"1, ladder to 100"}, "finish",
		},
		{"tiles", `,"deal":"RETAINSODGLETAO"`, tilesCalls, []string{"15"}, "finish"},
	} {
		t.Run(c.game, func(t *testing.T) {
			t.Parallel()
			server := arcadetest.Serve(t)
			program := server.Dial(t, "grace").API()
			code := program.New(c.game, `"seats":"open,me","order":"listed"`+c.options).Code
			watcher := server.Bearer(t, "linus")
			events := watcher.Follow("/v1/tables/" + code + "/events")
			screen := server.Dial(t, "ada").Screen("join "+code, 120, 36)
			screen.Expect("grace")
			told := program.AwaitTable(func(t arcadetest.Table) bool { return t.Status == "playing" })

			for i, move := range c.moves {
				if i%2 == 0 {
					screen.Type("/", move, arcadetest.Return)
				} else {
					program.Move(code, move)
				}
				before := told.Seq
				told = program.AwaitTable(func(t arcadetest.Table) bool { return t.Seq > before })
				watched := events.AwaitTable(func(t arcadetest.Table) bool { return t.Seq == told.Seq })
				assert.Equal(t, firstWord(move), firstWord(told.Last))
				assert.Equal(t, firstWord(move), firstWord(watched.Last))
				assert.Equal(t, told.Result, watched.Result)
			}

			require.NotNil(t, told.Result)
			assert.Equal(t, []int{0}, told.Result.Winners)
			assert.Equal(t, c.reason, told.Result.Reason)
			screen.Expect(slices.Concat(c.onScreen, []string{"You win"})...)
			overSSH, overHTTP := program.Do("get", code), watcher.Must("GET /v1/tables/"+code, "").Table
			assert.Len(t, overSSH.Moves, len(c.moves))
			assert.Equal(t, overSSH.Moves, overHTTP.Moves)
			assert.Subset(t, fieldsOf(t, overSSH.View), fieldsOf(t, overHTTP.View))
		})
	}
}

// tilesCalls solve RETAINSODGLETAO at each count from 7 to 15.
var tilesCalls = []string{
	"go RETAINS",
	"go RETAINS/......O",
	"go RETAINS/......O/......D",
	"go RETAINS/...G..O/......D",
	"go RETAINS/...G..O/......L/......D",
	"go RETAINS/...G..O/...E..L/......D",
	"go RETAINS/.T.G..O/...E..L/......D",
	"go RETAINS/.A.G..O/.T.E..L/......D",
	"go RETAINS/.A.G..O/.T.E..L/.....OD",
}

// firstWord is all that others see of a call at Speed Tiles.
func firstWord(move string) string {
	word, _, _ := strings.Cut(move, " ")
	return word
}

func fieldsOf(t *testing.T, view json.RawMessage) (fields map[string]json.RawMessage) {
	require.NoError(t, json.Unmarshal(view, &fields))
	return fields
}
