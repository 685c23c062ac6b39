package httpd_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

func anyTable(arcadetest.Table) bool { return true }

func TestAStreamShowsATableNowAndAsItChanges(t *testing.T) {
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada").API()
	code := ada.New("connect4", `"seats":"me,me"`).Code
	ada.Move(code, "4")

	events := server.Bearer(t, "grace").Follow("/v1/tables/" + code + "/events")
	assert.Equal(t, "4", events.AwaitTable(anyTable).Last)
	ada.Move(code, "5", "4", "5", "4", "5", "4")

	assert.Equal(t, "line", events.AwaitTable(func(t arcadetest.Table) bool { return t.Result != nil }).Result.Reason)
}

func TestAStreamKeepsItsPlayerOnline(t *testing.T) {
	server := arcadetest.Serve(t)
	code := server.Dial(t, "ada").Must("new chess order=listed").FirstLine()
	grace := server.Dial(t, "grace").API()
	require.False(t, grace.Do("join", code).Seats[0].Online)

	events := server.Bearer(t, "ada").Follow("/v1/events")
	assert.Equal(t, code, events.AwaitTable(anyTable).Code)
	grace.AwaitTable(func(t arcadetest.Table) bool { return t.Seats[0].Online })

	require.NoError(t, events.Close())
	grace.AwaitTable(func(t arcadetest.Table) bool { return !t.Seats[0].Online })
}

func TestMatchesAndChallengesArriveOnYourStream(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace := server.Bearer(t, "ada"), server.Dial(t, "grace").API()
	events := ada.Follow("/v1/events?lobby=true")

	ada.Must("POST /v1/seek", `{"game":"chess"}`)
	grace.Must(`{"op":"seek","game":"chess"}`)
	match := events.AwaitTable(anyTable)
	assert.Equal(t, grace.AwaitTable(anyTable).Code, match.Code)
	assert.Len(t, match.You, 1)

	challenge := grace.New("gomoku", `"seats":"me,@ada"`)
	event := events.Await(func(m arcadetest.Message) bool { return m.Event == "challenge" })
	assert.Equal(t, challenge.Code, event.Table.Code)

	grace.Must(`{"op":"chat","text":"anyone for tiles?"}`)
	events.Await(func(m arcadetest.Message) bool {
		return m.Event == "lobby" && strings.Contains(m.Raw, "anyone for tiles?")
	})
}

func TestRacksStayHiddenOverHTTP(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, watcher := server.Dial(t, "ada").API(), server.Bearer(t, "grace")
	made := ada.New("tiles", `"seats":"me","deal":"QZXJKVWYFHBMPGD"`)
	var view struct{ Rack string }
	require.NoError(t, json.Unmarshal(made.View, &view))
	require.Equal(t, "QZXJKVW", view.Rack)
	ada.Move(made.Code, "place c4 Q", "place d4 Z")

	at := "/v1/tables/" + made.Code
	for _, seen := range []string{
		watcher.Must("GET "+at, "").Raw,
		watcher.Must("GET /v1/tables", "").Raw,
		watcher.Must("POST "+at+"/export", "").Raw,
		watcher.Must("POST "+at+"/get", `{"seat":0}`).Raw,
		watcher.Follow(at + "/events").Await(func(arcadetest.Message) bool { return true }).Raw,
	} {
		assert.NotRegexp(t, `QZ|YFHB|place c4`, seen)
	}
}
