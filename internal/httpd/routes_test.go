package httpd_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestAGameOverHTTP(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace := server.Bearer(t, "ada"), server.Bearer(t, "grace")

	made := ada.Must("POST /v1/tables", `{"game":"tictactoe","options":{"order":"listed"}}`).Table
	at := "/v1/tables/" + strings.ToLower(made.Code)
	assert.Contains(t, grace.Must("GET /v1/tables", "").Raw, made.Code)
	assert.Equal(t, "playing", grace.Must("POST "+at+"/join", "").Table.Status)
	for i, move := range []string{"a1", "a2", "b1", "b2", "c1"} {
		[]*arcadetest.Bearer{ada, grace}[i%2].Must("POST "+at+"/move", `{"move":"`+move+`"}`)
	}

	played := grace.Must("GET "+at, "").Table
	assert.Equal(t, []string{"a1", "a2", "b1", "b2", "c1"}, played.Moves)
	assert.Equal(t, []int{0}, played.Result.Winners)
	assert.True(t, played.Seats[0].Online, "a request shows its player online")
	assert.Contains(t, grace.Must("POST /v1/history", "").Raw, made.Code)
}

func TestEachRefusalHasItsStatus(t *testing.T) {
	server := arcadetest.Serve(t)
	ada, grace := server.Bearer(t, "ada"), server.Bearer(t, "grace")
	at := "POST /v1/tables/" + ada.Must("POST /v1/tables", `{"game":"connect4","options":{"seats":"me,me"}}`).Table.Code

	for _, c := range []struct {
		who         *arcadetest.Bearer
		route, body string
		status      int
		code, says  string
	}{
		{ada, at + "/move", `{"move":`, 400, "bad_request", "not JSON"},
		{ada, at + "/move", `{"move":4}`, 400, "bad_request", `"move"`},
		{ada, at + "/move", `{"move":"4","table":"OTHER"}`, 400, "bad_request", `"table"`},
		{ada, at + "/fly", ``, 400, "bad_request", `"fly"`},
		{ada, at + "/say", `{"text":"` + strings.Repeat("a", 200_000) + `"}`, 400, "bad_request", "too long"},
		{ada, "POST /v1/tables", `{"game":"go"}`, 400, "unknown_game", `"go"`},
		{ada, "POST /v1/tables", `{"game":"connect4","options":{"cols":99}}`, 400, "bad_option", "cols"},
		{ada, at + "/move", `{"move":"left"}`, 400, "bad_move", ""},
		{server.WithToken(t, ""), "GET /v1/games", ``, 401, "forbidden", "Bearer"},
		{server.WithToken(t, ada.Token+"X"), "GET /v1/events", ``, 401, "forbidden", "wrong"},
		{grace, at + "/start", ``, 403, "forbidden", "host"},
		{grace, at + "/move", `{"move":"4"}`, 403, "not_seated", ""},
		{ada, "GET /v1/tables/AAAAAAAA", ``, 404, "no_such_table", ""},
		{ada, "GET /v1/tables/AAAAAAAA/events", ``, 404, "no_such_table", ""},
		{ada, "GET /", ``, 404, "bad_request", "/v1/openapi.json"},
		{ada, "GET /v1/fly", ``, 404, "bad_request", "no such route"},
		{ada, "GET /v1/who", ``, 405, "bad_request", "takes POST."},
		{ada, "DELETE /v1/tables", ``, 405, "bad_request", "takes GET or POST."},
		{grace, at + "/join", ``, 409, "table_full", ""},
		{ada, at + "/move", `{"move":"4","seq":1}`, 409, "stale", ""},
		{ada, at + "/move", `{"move":"9"}`, 409, "illegal_move", "column 9"},
	} {
		reply := c.who.Call(c.route, c.body)
		assert.Equal(t, c.status, reply.HTTP.StatusCode, reply.Raw)
		assert.Equal(t, c.code, reply.Error.Code, reply.Raw)
		assert.Contains(t, reply.Error.Message, c.says)
	}
	assert.Empty(t, ada.Must(at+"/get", `{"op":"get"}`).Table.Moves)
}

func TestAPlayersRateIsSharedWithSSH(t *testing.T) {
	server := arcadetest.Serve(t, func(c *hosting.Config) { c.MaxRate = 3 })
	ada := server.Bearer(t, "ada")
	overSSH := server.Dial(t, "ada").API()

	// A slow machine refills the allowance, so try until HTTP finds it spent by SSH alone.
	for range 100 {
		for range 10 {
			overSSH.Call(`{"op":"whoami"}`)
		}
		if reply := ada.Call("GET /v1/games", ""); !reply.OK {
			assert.Equal(t, http.StatusTooManyRequests, reply.HTTP.StatusCode)
			assert.Equal(t, "1", reply.HTTP.Header.Get("Retry-After"))
			return
		}
	}
	require.Fail(t, "HTTP was never limited")
}
