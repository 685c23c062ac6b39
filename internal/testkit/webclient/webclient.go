// Package webclient speaks to the arcade's WebSocket as its page does, for tests and benchmarks that need no browser.
package webclient

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"arcade/internal/place"
)

// Hello is the page's first message. Connect fills in what is left out of its version and size.
type Hello struct {
	Version       string      `json:"version"`
	Place         place.Place `json:"place"`
	Watch         bool        `json:"watch"`
	Lines         bool        `json:"lines"`
	Invitation    string      `json:"invitation"`
	Confirmed     bool        `json:"confirmed"`
	Name          string      `json:"name"`
	Size          Size        `json:"size"`
	ReducedMotion bool        `json:"reducedMotion"`
}

// Size is a window's size.
type Size struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
}

// Message is what the server sends.
type Message struct {
	Bytes    int `json:"-"`
	Reload   bool
	Question *struct {
		Name    bool
		Problem string
	}
	End *struct {
		Message   string
		Reconnect bool
	}
	Text  string
	Size  *Size
	Cells []json.RawMessage
}

// Client is one browser, with its cookies.
type Client struct {
	URL    string
	Header http.Header // sent with each request; it begins with the page's origin
	http   *http.Client
}

// New returns a client that has no cookie yet.
func New(url string) *Client {
	jar, _ := cookiejar.New(nil) // It never fails.
	transport := &http.Transport{DisableKeepAlives: true}
	return &Client{URL: url, Header: http.Header{"Origin": {url}}, http: &http.Client{Jar: jar, Transport: transport}}
}

// Response is a reply that has been read.
type Response struct {
	Status int
	Header http.Header
	Body   string
}

// Request makes one HTTP request.
func (c *Client) Request(ctx context.Context, method, path string) (Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, nil)
	if err != nil {
		return Response{}, err
	}
	request.Header, request.Host = c.Header.Clone(), c.Header.Get("Host")
	response, err := c.http.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return Response{response.StatusCode, response.Header, string(body)}, err
}

var versionPattern = regexp.MustCompile(`data-version="(\w+)"`)

// Connect loads the page and says hello. If the hello is confirmed, it first asks for a key, as the page does.
func (c *Client) Connect(ctx context.Context, h Hello) (*Socket, error) {
	page, err := c.Request(ctx, http.MethodGet, "/")
	if err == nil && h.Confirmed {
		_, err = c.Request(ctx, http.MethodPost, "/key")
	}
	if err != nil {
		return nil, err
	}
	if version := versionPattern.FindStringSubmatch(page.Body); version != nil {
		h.Version = cmp.Or(h.Version, version[1])
	}
	h.Size = cmp.Or(h.Size, Size{Columns: 80, Rows: 24})
	s, err := c.Dial(ctx)
	if err != nil {
		return nil, err
	}
	return s, wsjson.Write(ctx, s.Conn, h)
}

// Dial opens a WebSocket, and sends nothing.
func (c *Client) Dial(ctx context.Context) (*Socket, error) {
	options := &websocket.DialOptions{HTTPClient: c.http, HTTPHeader: c.Header}
	conn, _, err := websocket.Dial(ctx, c.URL+"/ws", options) //nolint:bodyclose // The library closes it.
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	return &Socket{Conn: conn, ctx: ctx}, nil
}

// Socket is an open WebSocket. It closes when the context that opened it ends.
type Socket struct {
	Conn *websocket.Conn
	ctx  context.Context
}

// Write types keys.
func (s *Socket) Write(keys []byte) (int, error) {
	return len(keys), s.Conn.Write(s.ctx, websocket.MessageBinary, keys)
}

// Next waits for a message.
func (s *Socket) Next() (Message, error) {
	_, data, err := s.Conn.Read(s.ctx)
	if err != nil {
		return Message{}, err
	}
	m := Message{Bytes: len(data)}
	return m, json.Unmarshal(data, &m)
}

// Escapes spells a message's cells for a terminal, without their colours.
func (m Message) Escapes() (string, error) {
	var out strings.Builder
	if m.Size != nil {
		out.WriteString(ansi.EraseEntireScreen)
	}
	for _, step := range m.Cells {
		var err error
		var text struct{ Glyph string }
		var numbers []int
		switch step[0] {
		case '0':
			text.Glyph = ansi.EraseLineRight
		case '"':
			err = json.Unmarshal(step, &text.Glyph)
		case '{':
			err = json.Unmarshal(step, &text)
		default:
			err = json.Unmarshal(step, &numbers)
		}
		if err != nil {
			return "", fmt.Errorf("the step %s: %w", step, err)
		}
		if len(numbers) == 2 {
			text.Glyph = ansi.CursorPosition(numbers[0]+1, numbers[1]+1)
		}
		out.WriteString(text.Glyph)
	}
	return out.String(), nil
}
