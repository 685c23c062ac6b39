package arcadetest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Message is a reply or an event.
// It is declared apart from the server's types, so that a change to the JSON fails a test.
type Message struct {
	Raw string `json:"-"`

	Event string `json:"event"`
	OK    bool   `json:"ok"`
	Error struct {
		Code    string `json:"code"`
		Message string `json:"message"`
	} `json:"error"`
	Table  Table  `json:"table"`
	Move   string `json:"move"`
	Secret string `json:"secret"`
}

// Table is a table in JSON.
type Table struct {
	Code   string `json:"code"`
	Game   string `json:"game"`
	Status string `json:"status"`
	Seq    int    `json:"seq"`
	Seats  []struct {
		Name    string `json:"name"`
		Kind    string `json:"kind"`
		Online  bool   `json:"online"`
		ClockMS *int64 `json:"clock_ms"`
	} `json:"seats"`
	You    []int           `json:"you"`
	ToAct  []int           `json:"to_act"`
	Last   string          `json:"last"`
	Legal  []string        `json:"legal"`
	Moves  []string        `json:"moves"`
	View   json.RawMessage `json:"view"`
	Result *struct {
		Winners []int  `json:"winners"`
		Reason  string `json:"reason"`
	} `json:"result"`

	Premove        string                                `json:"premove"`
	DroppedPremove *struct{ Move, Code, Message string } `json:"dropped_premove"`
}

// API is a session of JSON lines.
type API struct {
	*Lines
	// Stderr is kept apart because a client copies the two streams separately, so its text could overtake a reply.
	Stderr Transcript

	t      testing.TB
	events []Message // that came while a reply was awaited
}

// API runs the api command.
func (c *Client) API() *API {
	c.t.Helper()
	a, session := &API{t: c.t}, c.session()
	session.Stderr = &a.Stderr
	a.Lines = c.lines(session, "api")
	return a
}

// Enter is API, but returns only once the lobby has let the session in.
func (c *Client) Enter() *API {
	c.t.Helper()
	a := c.API()
	a.Must(`{"op":"whoami"}`)
	return a
}

// Call sends a request, and returns its reply.
func (a *API) Call(format string, args ...any) Message {
	a.t.Helper()
	a.Send(fmt.Sprintf(format, args...))
	return a.Reply()
}

// Reply waits for the next reply.
func (a *API) Reply() Message {
	a.t.Helper()
	for {
		message := a.read()
		if message.Event == "" {
			return message
		}
		a.events = append(a.events, message)
	}
}

// Must is Call for a request that has to succeed.
func (a *API) Must(format string, args ...any) Message {
	a.t.Helper()
	reply := a.Call(format, args...)
	require.True(a.t, reply.OK, reply.Raw)
	return reply
}

// New makes a table from options written as the inside of a JSON object.
func (a *API) New(game, options string) Table {
	a.t.Helper()
	return a.Must(`{"op":"new","game":%q,"options":{%s}}`, game, options).Table
}

// Do sends an op that takes only a table, and has to succeed.
func (a *API) Do(op, code string) Table {
	a.t.Helper()
	return a.Must(`{"op":%q,"table":%q}`, op, code).Table
}

// Move makes moves that have to succeed, and returns the table after the last.
func (a *API) Move(code string, moves ...string) (t Table) {
	a.t.Helper()
	for _, move := range moves {
		t = a.Must(`{"op":"move","table":%q,"move":%q}`, code, move).Table
	}
	return t
}

// Await waits for an event that passes a test, and drops those before it.
func (a *API) Await(passes func(Message) bool) Message {
	a.t.Helper()
	for {
		if len(a.events) == 0 {
			a.events = append(a.events, a.read())
		}
		event := a.events[0]
		a.events = a.events[1:]
		if passes(event) {
			return event
		}
	}
}

// AwaitEvent is Await for an event of a kind whose JSON has some text in it.
func (a *API) AwaitEvent(kind, text string) Message {
	a.t.Helper()
	return a.Await(func(m Message) bool { return m.Event == kind && strings.Contains(m.Raw, text) })
}

// AwaitTable is Await for news of a table.
func (a *API) AwaitTable(passes func(Table) bool) Table {
	a.t.Helper()
	return a.Await(func(m Message) bool { return m.Event == "table" && passes(m.Table) }).Table
}

func (a *API) read() Message {
	a.t.Helper()
	message := Message{Raw: a.Expect("\n")}
	require.NoError(a.t, json.Unmarshal([]byte(message.Raw), &message), message.Raw)
	return message
}
