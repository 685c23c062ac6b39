package sshd_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/testkit/arcadetest"
)

func TestAPIRepliesHaveTheDocumentedShape(t *testing.T) {
	t.Parallel()
	api := arcadetest.Serve(t).Dial(t, "ada").API()

	made := api.Must(`{"id":"first","op":"new","game":"Connect4",` +
		`"options":{"cols":4,"rows":"4","seats":"me,me","private":true}}`)
	assert.True(t, strings.HasPrefix(made.Raw, `{"id":"first","ok":true,"table":{"code":"`), made.Raw)
	assert.Contains(t, made.Raw, `"options":{"clock":"none","cols":4,"line":4,"private":true,"rated":false,"rows":4}`)
	assert.Regexp(t, `^[2-9A-Z]{8}$`, made.Table.Code)

	moved := api.Move(strings.ToLower(made.Table.Code), " 2 ")
	assert.Greater(t, moved.Seq, made.Table.Seq)
	assert.Equal(t, []int{0, 1}, moved.You)
	assert.Equal(t, []int{1}, moved.ToAct)
	assert.Equal(t, "2", moved.Last)
	assert.Equal(t, []string{"1", "2", "3", "4"}, moved.Legal)
	assert.Contains(t, string(moved.View), `"rows":["....","....","....",".0.."]`)

	refused := api.Call(`{"id":2,"op":"move","table":%q,"move":"9"}`, moved.Code)
	assert.JSONEq(t,
		`{"id":2,"ok":false,"error":{"code":"illegal_move","message":"There is no column 9. Choose 1 to 4."}}`,
		refused.Raw)
	assert.JSONEq(t, `{"ok":true,"whoami":{"name":"ada","kind":"player"}}`, api.Must(`{"op":"whoami"}`).Raw)
	assert.JSONEq(t, `{"ok":true,"who":[{"name":"ada","kind":"player"}]}`, api.Must(`{"op":"who"}`).Raw)
}

func TestAnEmptyListIsThereAndIsNotNull(t *testing.T) {
	t.Parallel()
	api := newAdminServer(t).admin.API()
	for request, field := range map[string]string{
		`"op":"tables"`:             "tables",
		`"op":"turns"`:              "turns",
		`"op":"history"`:            "history",
		`"op":"mute"`:               "muted",
		`"op":"tokens"`:             "tokens",
		`"op":"top"`:                "top",
		`"op":"top","game":"chess"`: "top",
		`"op":"top","game":"snakes","period":"week"`: "top",
		`"op":"tournament_list"`:                     "tournaments",
		`"op":"admin_invitations"`:                   "invitations",
		`"op":"admin_members","page":2`:              "members",
	} {
		assert.JSONEq(t, fmt.Sprintf(`{"ok":true,%q:[]}`, field), api.Must("{%s}", request).Raw, request)
	}
	assert.Contains(t, api.Must(`{"op":"profile"}`).Raw, `"records":[]`)
	assert.Contains(t, api.Must(`{"op":"get","table":%q}`, api.New("chess", "").Code).Raw, `"moves":[]`)
}

func TestABadLineIsNamedAndTheConnectionCarriesOn(t *testing.T) {
	t.Parallel()
	api := arcadetest.Serve(t).Dial(t, "ada").API()
	for line, says := range map[string]string{
		`{"op":"who"`:                     "not JSON",
		`{"op":"who"} {"op":"who"}`:       "not JSON",
		"\xff\x1b[2J":                     "not JSON",
		`["who"]`:                         "object",
		`null`:                            "object",
		`{}`:                              `"op" is missing`,
		`{"op":7}`:                        `"op" must be a string`,
		`{"op":"fly"}`:                    `"fly"`,
		`{"op":"who","colour":"red"}`:     `"colour"`,
		`{"op":"get"}`:                    `"table"`,
		`{"op":"get","table":null}`:       `"table"`,
		`{"op":"get","table":7}`:          `"table" must be a string`,
		`{"op":"history","page":1.5}`:     `"page" must be a whole number`,
		`{"op":"settings","options":[1]}`: `"options" must be an object`,
		`{"op":"new","game":"chess","options":{"fen":{}}}`: `"fen"`,
		strings.Repeat("x", 3<<20):                         "too long",
	} {
		api.Send(line)
		reply := api.Reply()
		assert.Equal(t, "bad_request", reply.Error.Code, reply.Raw)
		assert.Contains(t, reply.Error.Message, says)
	}
	api.Must(`{"op":"who"}`)
}

func TestPipedRequestsAreAllAnsweredInOrder(t *testing.T) {
	t.Parallel()
	const count = 500
	input := "\ufeff"
	for id := range count {
		input += fmt.Sprintf("  {\"id\":%d,\"op\":\"whoami\"}\r\n\r\n", id)
	}

	result := arcadetest.Serve(t).Dial(t, "ada").Pipe("api", strings.TrimSpace(input))

	assert.Zero(t, result.Status)
	lines := strings.Split(strings.TrimSpace(result.Stdout), "\n")
	require.Len(t, lines, count)
	for id, line := range lines {
		assert.True(t, strings.HasPrefix(line, fmt.Sprintf(`{"id":%d,"ok":true`, id)), line)
	}
}

func TestQuickMatchAndRematchArriveAsEvents(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada, grace := server.Dial(t, "ada").API(), server.DialGuest(t).API()
	ada.Must(`{"op":"seek","game":"tictactoe"}`)
	grace.Must(`{"op":"seek","game":"tictactoe"}`)

	match := ada.AwaitTable(func(arcadetest.Table) bool { return true })
	grace.AwaitTable(func(t arcadetest.Table) bool { return t.Code == match.Code })
	assert.Equal(t, "guest", match.Seats[1-match.You[0]].Kind)
	assert.Equal(t, int64(30_000), *match.Seats[0].ClockMS)

	grace.Do("resign", match.Code)
	assert.Equal(t, match.You, ada.AwaitTable(func(t arcadetest.Table) bool { return t.Result != nil }).Result.Winners)
	assert.Equal(t, match.Code, ada.Do("rematch", match.Code).Code)
	next := grace.Do("rematch", match.Code)
	rematch := ada.AwaitTable(func(t arcadetest.Table) bool { return t.Code == next.Code })
	assert.Equal(t, []int{1 - match.You[0]}, rematch.You)
}

func TestOfTwoMovesSentAtOnceOneCounts(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	desk, laptop := server.Dial(t, "ada").API(), server.Dial(t, "ada").API()
	for range 10 {
		code := desk.New("tictactoe", `"order":"listed"`).Code
		server.Dial(t, "grace").Must("join " + code)

		desk.Send(fmt.Sprintf(`{"op":"move","table":%q,"move":"a1"}`, code))
		laptop.Send(fmt.Sprintf(`{"op":"move","table":%q,"move":"b2"}`, code))

		refusals := []string{desk.Reply().Error.Code, laptop.Reply().Error.Code}
		assert.ElementsMatch(t, []string{"", "not_your_turn"}, refusals)
		assert.Len(t, desk.Do("get", code).Moves, 1)
	}
}

func TestAClientThatStopsReadingHoldsUpNobody(t *testing.T) {
	t.Parallel()
	server := arcadetest.Serve(t)
	ada := server.Dial(t, "ada").API()
	code := ada.New("tictactoe", `"size":100,"line":100,"seats":"me,me"`).Code

	stalled, err := server.Dial(t, "grace").NewSession()
	require.NoError(t, err)
	requests, err := stalled.StdinPipe()
	require.NoError(t, err)
	_, err = stalled.StdoutPipe() // The pipe is never read.
	require.NoError(t, err)
	require.NoError(t, stalled.Start("api"))
	// At 10 KB each, these replies are twice what SSH lets go unread.
	_, err = fmt.Fprint(requests, strings.Repeat(fmt.Sprintf(`{"op":"watch","table":%q}`+"\n", code), 400))
	require.NoError(t, err)
	ada.Await(func(m arcadetest.Message) bool { return strings.Contains(m.Raw, `"watchers":1`) })

	for col := range 30 {
		assert.Equal(t, "playing", ada.Move(code, fmt.Sprintf("%d,1", col+1)).Status)
	}
}

func TestGamesDescribesOptionsWhoseDefaultsMakeATable(t *testing.T) {
	t.Parallel()
	api := arcadetest.Serve(t).Dial(t, "ada").API()
	var reply struct {
		Games []struct {
			ID, Title string
			Options   []struct {
				Name    string
				Default json.RawMessage
			}
		}
	}
	require.NoError(t, json.Unmarshal([]byte(api.Must(`{"op":"games"}`).Raw), &reply))
	require.Len(t, reply.Games, len(catalog.New(catalog.Resources{})))
	for _, g := range reply.Games {
		var options []string
		for _, o := range g.Options {
			options = append(options, fmt.Sprintf("%q:%s", o.Name, o.Default))
		}
		assert.Equal(t, "waiting", api.New(g.ID, strings.Join(options, ",")).Status, g.Title)
	}
}
