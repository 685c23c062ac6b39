package httpd_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/command"
	"arcade/internal/testkit/arcadetest"
)

// described checks real requests and replies against the description that the server gives of itself.
type described struct {
	t        *testing.T
	document *openapi3.T
	code     string
}

func describe(t *testing.T, server arcadetest.Server) *described {
	text := server.WithToken(t, "").Must("GET /v1/openapi.json", "").Raw
	document, err := openapi3.NewLoader().LoadFromData([]byte(text))
	require.NoError(t, err)
	require.NoError(t, document.Validate(t.Context()))
	// The description lets later releases add fields. This one must have none that it leaves out.
	for _, schema := range document.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.WithoutAdditionalProperties()
		}
	}
	return &described{t: t, document: document}
}

func (d *described) call(who *arcadetest.Bearer, route, body string) arcadetest.Response {
	d.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	require.NotNil(d.t, d.document.Paths.Value(path), route)
	operation := d.document.Paths.Value(path).GetOperation(method)
	if body != "" {
		d.check(operation.RequestBody.Value.Content["application/json"].Schema, body)
	}
	reply := who.Call(strings.Replace(route, "{code}", d.code, 1), body)
	response := operation.Responses.Status(reply.HTTP.StatusCode)
	if response == nil {
		response = operation.Responses.Default()
	}
	d.check(response.Value.Content["application/json"].Schema, reply.Raw)
	return reply
}

func (d *described) must(who *arcadetest.Bearer, route, body string) arcadetest.Response {
	d.t.Helper()
	reply := d.call(who, route, body)
	require.True(d.t, reply.OK, "%s: %s", route, reply.Raw)
	return reply
}

func (d *described) check(schema *openapi3.SchemaRef, text string) {
	d.t.Helper()
	var value any
	require.NoError(d.t, json.Unmarshal([]byte(text), &value))
	assert.NoError(d.t, schema.Value.VisitJSON(value), text)
}

func TestRealRepliesMatchTheDescription(t *testing.T) {
	server := arcadetest.Serve(t)
	d, ada, grace := describe(t, server), server.Bearer(t, "ada"), server.Bearer(t, "grace")
	const at = "POST /v1/tables/{code}/"

	for _, g := range catalog.New(catalog.Resources{}).Games() {
		game := g.Info().ID
		request := `{"game":"` + game + `","options":{"rated":true,"clock":"5+3","order":"listed"}}`
		d.code = d.must(ada, "POST /v1/tables", request).Table.Code
		events := grace.Follow("/v1/tables/" + d.code + "/events")
		d.must(grace, "GET /v1/tables", "")
		d.must(grace, at+"join", "")
		move := "clear"
		if legal := d.must(ada, "GET /v1/tables/{code}", "").Table.Legal; len(legal) > 0 {
			move = legal[0]
		}
		d.call(ada, at+"move", `{"move":"`+move+`"}`)
		d.must(ada, at+"say", `{"text":"good luck"}`)
		d.must(grace, "POST /v1/turns", "")
		for _, op := range []string{"draw", "decline", "pause", "export", "resign", "rematch"} {
			d.must(ada, at+op, "")
		}
		d.must(grace, at+"replay", `{"step":0}`)
		events.Await(func(m arcadetest.Message) bool {
			d.check(d.document.Components.Schemas["Event"], m.Raw)
			return m.Table.Result != nil
		})
	}
	for _, op := range []string{
		"games", "who", "whoami", "top", "history", "profile", "help", "settings", "mute", "keys", "tokens", "browse",
		"subscribe",
	} {
		d.must(ada, "POST /v1/"+op, "")
	}
	d.code = d.must(ada, "POST /v1/import", `{"pgn":"1. e4 e5 1-0"}`).Table.Code
	d.must(ada, at+"export", `{"marks":false}`)
	d.must(ada, at+"unimport", "")
	for _, game := range []string{"", "chess", "tiles"} {
		d.must(ada, "POST /v1/daily", `{"game":"`+game+`"}`)
	}
	var opened struct{ Puzzle struct{ ID string } }
	require.NoError(t, json.Unmarshal([]byte(d.must(ada, "POST /v1/puzzle", `{"game":"gomoku"}`).Raw), &opened))
	d.must(ada, "POST /v1/give_up", `{"puzzle":"`+opened.Puzzle.ID+`"}`)
	d.must(ada, "POST /v1/profile", "")
	d.must(ada, "POST /v1/name", `{"name":"lovelace"}`)
	assert.False(t, d.call(ada, at+"move", `{"move":"e4"}`).OK)
	assert.False(t, d.call(server.WithToken(t, "wrong"), "GET /v1/games", "").OK)
}

func TestEveryCommandIsDescribed(t *testing.T) {
	document := describe(t, arcadetest.Serve(t)).document
	var summaries []string
	for _, path := range document.Paths.Map() {
		for _, operation := range path.Operations() {
			summaries = append(summaries, operation.Summary)
		}
	}
	for _, c := range command.All() {
		assert.Contains(t, summaries, c.Summary)
	}
	table := document.Components.Schemas["Table"].Value
	assert.Error(t, table.VisitJSON(map[string]any{"code": "K7QX2MRD"}), "the schemas are not empty")
}

// Generated clients use the schemas' names, and those come from the names of Go types and their packages. So moving or
// renaming such a type needs a case in schemaName.
func TestSchemasKeepTheirPublishedNames(t *testing.T) {
	schemas := describe(t, arcadetest.Serve(t)).document.Components.Schemas
	for _, name := range []string{
		"AccountInvitation", "AccountKey", "AccountProfile", "AccountRecord", "AccountSettings",
		"AccountStanding", "AccountToken", "AdminInvited", "AdminMember", "Entrant", "Event", "Game",
		"GameOutcome", "Line", "Link", "Lobby", "Match", "Option", "Person", "RefusalError", "Refused", "Seat",
		"Table", "TableOffer", "Tournament", "TournamentSummary",
	} {
		assert.Contains(t, schemas, name)
	}
}
