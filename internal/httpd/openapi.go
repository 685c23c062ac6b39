package httpd

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	"github.com/invopop/jsonschema"

	"arcade/internal/command"
)

const descriptionPath = "/v1/openapi.json"

// The types below are the parts of OpenAPI 3.1 that the description uses. Their fields are in alphabetical order,
// like the keys of the maps among them.

type document struct {
	Components components            `json:"components"`
	Info       info                  `json:"info"`
	OpenAPI    string                `json:"openapi"`
	Paths      map[string]pathItem   `json:"paths"`
	Security   []securityRequirement `json:"security"`
}

type components struct {
	Schemas         jsonschema.Definitions    `json:"schemas"`
	SecuritySchemes map[string]securityScheme `json:"securitySchemes"`
}

type securityScheme struct {
	Scheme string `json:"scheme"`
	Type   string `json:"type"`
}

// securityRequirement maps the name of a security scheme to the scopes that are needed.
type securityRequirement map[string][]string

type info struct {
	Description string `json:"description"`
	Title       string `json:"title"`
	Version     string `json:"version"`
}

// pathItem maps a method, in lower case, to its operation.
type pathItem map[string]operation

type operation struct {
	ID          string                `json:"operationId"`
	Parameters  []parameter           `json:"parameters,omitempty"`
	RequestBody *body                 `json:"requestBody,omitempty"`
	Responses   map[string]body       `json:"responses"`
	Security    []securityRequirement `json:"security,omitzero"`
	Summary     string                `json:"summary"`
	Tags        []command.Topic       `json:"tags,omitempty"`
}

type parameter struct {
	Description string             `json:"description"`
	In          string             `json:"in"`
	Name        string             `json:"name"`
	Required    bool               `json:"required,omitempty"`
	Schema      *jsonschema.Schema `json:"schema"`
}

// body is the body of a request or of a response.
type body struct {
	Content     map[string]media `json:"content"`
	Description string           `json:"description"`
	Required    *bool            `json:"required,omitempty"` // only for a request
}

type media struct {
	Schema *jsonschema.Schema `json:"schema"`
}

func serveDescription() http.Handler {
	described := sync.OnceValues(describe)
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		description, err := described()
		if err != nil {
			refuse(w, err)
			return
		}
		setContent(w, "application/json")
		_, _ = w.Write(description) // This fails only if the client has gone.
	})
}

// describe makes the OpenAPI description from the table of commands and the types of their inputs and outputs.
func describe() ([]byte, error) {
	schemas := newSchemaSet()
	paths := pathsWithoutCommands()
	for _, r := range allRoutes() {
		if paths[r.path] == nil {
			paths[r.path] = pathItem{}
		}
		paths[r.path][strings.ToLower(r.method)] = commandOperation(r, schemas)
	}
	description, err := json.MarshalIndent(document{
		OpenAPI:  "3.1.0",
		Info:     info{Title: "Arcade", Version: "1", Description: "Board games. Get a token with: ssh HOST token"},
		Security: []securityRequirement{{"token": {}}},
		Paths:    paths,
		Components: components{
			Schemas:         schemas.definitions,
			SecuritySchemes: map[string]securityScheme{"token": {Type: "http", Scheme: "bearer"}},
		},
	}, "", " ")
	// JSON Schema and OpenAPI keep named schemas in different places.
	return bytes.ReplaceAll(description, []byte("#/$defs/"), []byte("#/components/schemas/")), err
}

// pathsWithoutCommands describes the two streams, and the description itself.
func pathsWithoutCommands() map[string]pathItem {
	tableEvents := streamOperation("tableEvents", "One table, now and as it changes.", codeParameter())
	events := streamOperation("events", "All of your tables and challenges, now and as they change.", parameter{
		Name:        "lobby",
		In:          "query",
		Description: "Send the lobby's chat and changes too.",
		Schema:      &jsonschema.Schema{Type: "boolean"},
	})
	events.Parameters = append(events.Parameters, parameter{
		Name:        "Last-Event-ID",
		In:          "header",
		Description: "The last id from an earlier stream. The tables that have ended since are sent first.",
		Schema:      &jsonschema.Schema{Type: "string"},
	})
	description := operation{
		ID:       "openapi",
		Summary:  "This description.",
		Security: []securityRequirement{}, // It needs no token.
		Responses: map[string]body{
			"200": newBody("The description.", "application/json", &jsonschema.Schema{Type: "object"}),
		},
	}
	return map[string]pathItem{
		tableEventsPath: {"get": tableEvents},
		eventsPath:      {"get": events},
		descriptionPath: {"get": description},
	}
}

func commandOperation(r route, schemas *schemaSet) operation {
	c, _ := command.Find(r.op) // Every route's op is a command.
	op := operation{
		ID:        r.operationID,
		Summary:   c.Summary,
		Tags:      []command.Topic{c.Topic},
		Responses: responses(newBody("Done.", "application/json", schemas.replySchema(c))),
	}
	fields := c.Fields
	if c.TakesTable() {
		op.Parameters = []parameter{codeParameter()}
		fields = fields[1:]
	}
	if r.method == http.MethodPost && len(fields) > 0 {
		request := requestSchema(fields)
		op.RequestBody = new(newBody("What the op is given.", "application/json", request))
		op.RequestBody.Required = new(len(request.Required) > 0)
	}
	return op
}

func streamOperation(id, summary string, p parameter) operation {
	const description = "Server-Sent Events. The data of each is an Event."
	return operation{
		ID:         id,
		Summary:    summary,
		Parameters: []parameter{p},
		Responses:  responses(newBody(description, "text/event-stream", &jsonschema.Schema{Type: "string"})),
	}
}

func codeParameter() parameter {
	return parameter{
		Name:        "code",
		In:          "path",
		Required:    true,
		Description: "The table's code.",
		Schema:      &jsonschema.Schema{Type: "string"},
	}
}

// responses describes an operation that either succeeds with the given body or is refused.
func responses(success body) map[string]body {
	refused := &jsonschema.Schema{Ref: "#/$defs/Refused"}
	return map[string]body{
		"200":     success,
		"default": newBody("Refused: 400, 401, 403, 404, 409, 429 or 503.", "application/json", refused),
	}
}

func newBody(description, mediaType string, schema *jsonschema.Schema) body {
	return body{Description: description, Content: map[string]media{mediaType: {Schema: schema}}}
}
