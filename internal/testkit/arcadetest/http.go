package arcadetest

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Bearer is a client of the HTTP API.
type Bearer struct {
	Token       string
	LastEventID string // sent with each request, unless it is empty

	t      testing.TB
	url    string
	client *http.Client
}

// Bearer gets a token over SSH for the user who holds the Key of that name.
func (s Server) Bearer(t testing.TB, name string) *Bearer {
	t.Helper()
	client := s.Dial(t, name)
	defer client.Close()
	return s.WithToken(t, client.Must("token").FirstLine())
}

// WithToken is a client that sends any token, or none.
func (s Server) WithToken(t testing.TB, token string) *Bearer {
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	return &Bearer{Token: token, t: t, url: s.URL, client: &http.Client{Transport: transport, Timeout: 2 * Timeout}}
}

// Response is a reply over HTTP.
type Response struct {
	Message
	HTTP *http.Response // with its body read
}

// Call sends a request such as "POST /v1/tables".
func (b *Bearer) Call(route, body string) Response {
	b.t.Helper()
	response := b.send(route, body)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(b.t, err)
	reply := Response{Message: Message{Raw: string(text)}, HTTP: response}
	require.NoError(b.t, json.Unmarshal(text, &reply.Message), reply.Raw)
	return reply
}

// Must is Call for a request that has to succeed.
func (b *Bearer) Must(route, body string) Response {
	b.t.Helper()
	reply := b.Call(route, body)
	require.Equal(b.t, http.StatusOK, reply.HTTP.StatusCode, reply.Raw)
	return reply
}

func (b *Bearer) send(route, body string) *http.Response {
	b.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.url+path, strings.NewReader(body))
	require.NoError(b.t, err)
	if b.Token != "" {
		request.Header.Set("Authorization", "Bearer "+b.Token)
	}
	if b.LastEventID != "" {
		request.Header.Set("Last-Event-ID", b.LastEventID)
	}
	response, err := b.client.Do(request)
	require.NoError(b.t, err)
	return response
}

// Stream is a stream of Server-Sent Events.
type Stream struct {
	io.Closer
	t     testing.TB
	lines *bufio.Reader
}

// Follow opens a stream, which lasts until it is closed or the test ends.
func (b *Bearer) Follow(path string) *Stream {
	b.t.Helper()
	response := b.send("GET "+path, "") //nolint:bodyclose // closed with the test
	b.t.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(b.t, http.StatusOK, response.StatusCode)
	require.Equal(b.t, "text/event-stream", response.Header.Get("Content-Type"))
	return &Stream{Closer: response.Body, t: b.t, lines: bufio.NewReader(response.Body)}
}

// Await waits for an event that passes a test, and drops those before it.
func (s *Stream) Await(passes func(Message) bool) Message {
	s.t.Helper()
	for {
		line, err := s.lines.ReadString('\n')
		require.NoError(s.t, err)
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			event := Message{Raw: data}
			require.NoError(s.t, json.Unmarshal([]byte(data), &event))
			if passes(event) {
				return event
			}
		}
	}
}

// AwaitID waits for the next id, which ends the events that are sent together.
func (s *Stream) AwaitID() string {
	s.t.Helper()
	for {
		line, err := s.lines.ReadString('\n')
		require.NoError(s.t, err)
		if id, ok := strings.CutPrefix(line, "id: "); ok {
			return strings.TrimSpace(id)
		}
	}
}

// AwaitTable is Await for news of a table.
func (s *Stream) AwaitTable(passes func(Table) bool) Table {
	s.t.Helper()
	return s.Await(func(m Message) bool { return m.Event == "table" && passes(m.Table) }).Table
}
