package web_test

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/place"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/webclient"
	"arcade/internal/web"
	"arcade/tui"
)

// serveHere runs a server in this process, whose public URL is https://play.example.com. It returns its real URL.
func serveHere(t *testing.T, config web.Config) string {
	t.Helper()
	config.Lobby, config.Screens, config.Meter = arcadetest.Lobby(t), tui.NewHost(), metrics.New()
	config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	config.PublicURL = &url.URL{Scheme: "https", Host: "play.example.com"}
	config.Slots = cmp.Or(config.Slots, limit.NewSlots(0, 0))
	server, err := web.New(config)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	go func() { _ = server.Serve(smallBuffers{listener}) }() // If it fails, so does every client.
	t.Cleanup(server.Close)
	return "http://" + listener.Addr().String()
}

// smallBuffers lets a client that stops reading block the server soon.
type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return conn, conn.(*net.TCPConn).SetWriteBuffer(16 << 10)
}

func connect(t *testing.T, client *webclient.Client, h webclient.Hello) *webclient.Socket {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*arcadetest.Timeout) // It outlasts a wait for the server to hang up.
	t.Cleanup(cancel)
	socket, err := client.Connect(ctx, h)
	require.NoError(t, err)
	return socket
}

func next(t *testing.T, socket *webclient.Socket) webclient.Message {
	t.Helper()
	message, err := socket.Next()
	require.NoError(t, err)
	return message
}

func named(name string) webclient.Hello { return webclient.Hello{Confirmed: true, Name: name} }

// screenOf draws a socket's cells in a terminal. It also counts the bytes of its messages.
func screenOf(t *testing.T, socket *webclient.Socket) (*arcadetest.Screen, *atomic.Int64) {
	screen, sent := arcadetest.NewScreen(t, 80, 24, socket), new(atomic.Int64)
	go func() {
		for message, err := socket.Next(); err == nil; message, err = socket.Next() {
			escapes, err := message.Escapes()
			assert.NoError(t, err)
			sent.Add(int64(message.Bytes))
			_, _ = io.WriteString(screen, escapes)
		}
	}()
	return screen, sent
}

func request(t *testing.T, client *webclient.Client, method, path string) webclient.Response {
	t.Helper()
	response, err := client.Request(t.Context(), method, path)
	require.NoError(t, err)
	return response
}

func TestHostAndOriginAreChecked(t *testing.T) {
	t.Parallel()
	base := serveHere(t, web.Config{})
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"", base, http.StatusNoContent},
		{"", "https://play.example.com", http.StatusNoContent},
		{"play.example.com", "https://play.example.com", http.StatusNoContent},
		{"localhost:8080", "http://localhost:8080", http.StatusNoContent},
		{"[::1]:8080", "http://[::1]:8080", http.StatusNoContent},
		{"play.example.com", "http://play.example.com", http.StatusForbidden},
		{"play.example.com", "https://other.example.com", http.StatusForbidden},
		{"", "http://127.0.0.1:1", http.StatusForbidden},
		{"", "null", http.StatusForbidden},
		{"", "", http.StatusForbidden},
		{"other.example.com", "http://other.example.com", http.StatusMisdirectedRequest},
	} {
		client := webclient.New(base)
		client.Header = http.Header{"Host": {c.host}, "Origin": {c.origin}}
		assert.Equal(t, c.status, request(t, client, http.MethodPost, "/key").Status, c)
		if c.status != http.StatusNoContent {
			assert.Equal(t, c.status, request(t, client, http.MethodGet, "/ws").Status, c)
		}
	}
}

func TestEveryLinkHasATitleAPolicyAndNoCookie(t *testing.T) {
	t.Parallel()
	client := webclient.New(serveHere(t, web.Config{}))
	for path, title := range map[string]string{
		"/": "Arcade", "/join/K7QX2MRD": "Take a seat", "/watch/K7QX2MRD/": "Watch a game", "/daily": "Today",
		"/tournament/K7QX2MRD": "A tournament", "/invite/": "You are invited", `/join/"><b>`: "Take a seat",
	} {
		page := request(t, client, http.MethodGet, path)
		assert.Contains(t, page.Body, `og:title" content="`+title, path)
		assert.NotContains(t, page.Body, "<b>")
		assert.Contains(t, page.Header.Get("Content-Security-Policy"), "default-src 'none'")
		assert.Equal(t, "no-referrer", page.Header.Get("Referrer-Policy"))
		assert.Empty(t, page.Header.Values("Set-Cookie"))
	}
	for _, path := range []string{"/nothing", "/page/index.html", "/page/messages.d.ts", "/v1/games"} {
		assert.Equal(t, http.StatusNotFound, request(t, client, http.MethodGet, path).Status, path)
	}
}

func TestThePageIsUnder40KBBeforeCompression(t *testing.T) {
	t.Parallel()
	client := webclient.New(serveHere(t, web.Config{}))
	reference := regexp.MustCompile(`"(?:\.|/page)/(\w+\.(?:js|css|svg))"(?:;|>)`)
	paths, total := []string{"/"}, 0
	for i := 0; i < len(paths); i++ {
		file := request(t, client, http.MethodGet, paths[i])
		require.Equal(t, http.StatusOK, file.Status, paths[i])
		total += len(file.Body)
		for _, found := range reference.FindAllStringSubmatch(file.Body, -1) {
			if !slices.Contains(paths, "/page/"+found[1]) {
				paths = append(paths, "/page/"+found[1])
			}
		}
	}
	t.Logf("%d bytes in %d files", total, len(paths))
	assert.Contains(t, paths, "/page/pieces.js")
	assert.Less(t, total, 40_000)
}

func TestAMoveOfChessIsUnder2KB(t *testing.T) {
	t.Parallel()
	screen, sent := screenOf(t, connect(t, webclient.New(serveHere(t, web.Config{})), named("ada")))
	screen.Expect(inLobby)
	screen.Type("h")
	screen.Expect("Your turn")
	screen.Type("/e4")
	screen.Expect("Move › e4")
	before := sent.Load()
	screen.Type("\r")
	screen.Expect("1. e4")
	t.Log(sent.Load()-before, "bytes")
	assert.Less(t, sent.Load()-before, int64(2000))
}

func TestOpeningALinkTakesNoSeatAndStartsNoDaily(t *testing.T) {
	t.Parallel()
	s := serve(t)
	grace, client := s.Dial(t, "grace"), webclient.New(s.url)
	code, cup := grace.Must("new chess").FirstLine(), grace.Must("tournament new chess").FirstLine()
	next(t, connect(t, client, named("ada")))
	for at, text := range map[place.Place]string{
		{Page: place.Table, ID: code}:          "grace has a seat free",
		{Page: place.Tournament, ID: cup}:      "y enter it",
		{Page: place.Today}:                    "The stopwatch starts",
		{Page: place.Daily, ID: "chess"}:       "The stopwatch starts",
		{Page: place.Table, ID: "NOSUCH"}:      "no table",
		{Page: place.Leaders, ID: "connect4"}:  "Leaders",
		{Page: place.Profile, ID: "grace"}:     "grace",
		{Page: place.Tournaments, ID: "chess"}: "Tournaments",
		{Page: place.Puzzle, ID: "gomoku"}:     "Gomoku · puzzle",
		{Page: place.Import}:                   "Paste your games",
	} {
		screen, _ := screenOf(t, connect(t, client, webclient.Hello{Place: at}))
		screen.Expect(text)
	}
	assert.Equal(t, "waiting", grace.API().Do("get", code).Status)
	assert.NotContains(t, grace.Must("tournament show "+cup).Stdout, "ada")
}

func TestAHelloThatCanNotBeServedIsToldWhy(t *testing.T) {
	t.Parallel()
	base := serveHere(t, web.Config{})
	first := func(h webclient.Hello) webclient.Message { return next(t, connect(t, webclient.New(base), h)) }
	assert.True(t, first(webclient.Hello{Version: "older"}).Reload)
	assert.True(t, first(webclient.Hello{Name: "ada"}).Question.Name, "a name counts only after a press")
	assert.Contains(t, first(named("bot")).Question.Problem, "reserved")
	assert.Contains(t, first(webclient.Hello{Invitation: "AB"}).End.Message, "incomplete")
	assert.Contains(t, first(webclient.Hello{Invitation: "K7QX2MRDK7QX2MRD"}).End.Message, "invitation")
	huge := named("ada")
	huge.Size = webclient.Size{Columns: 1 << 30, Rows: 1 << 30}
	assert.Equal(t, &webclient.Size{Columns: 400, Rows: 150}, first(huge).Size)

	forgetful := webclient.New(base)
	forgetful.Header.Set("Cookie", "arcade=SHORT")
	assert.Contains(t, next(t, connect(t, forgetful, named("alan"))).End.Message, "cookie")
}

func TestLimitsCountTheAddressThatATrustedProxyGives(t *testing.T) {
	t.Parallel()
	slots := limit.NewSlots(0, 1)
	loopback := []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	// A few plain connections are enough, since one that becomes a WebSocket gives its place back.
	base := serveHere(t, web.Config{Slots: slots, Proxies: loopback, MaxConnections: 4})
	from := func(forwarded, name string) *webclient.Socket {
		client := webclient.New(base)
		client.Header.Set("X-Forwarded-For", forwarded)
		return connect(t, client, named(name))
	}
	first := from("192.0.2.1", "ada")
	assert.NotNil(t, next(t, first).Size)
	for i := range 6 {
		assert.NotNil(t, next(t, from(fmt.Sprint("198.51.100.", i), "alan")).Size)
	}
	refused := next(t, from("203.0.113.9, 192.0.2.1", "grace")).End
	assert.Contains(t, refused.Message, "The limit is 1")
	assert.True(t, refused.Reconnect)

	require.NoError(t, first.Conn.CloseNow())
	awaitTaken(t, slots, 6)
}

func awaitTaken(t *testing.T, slots *limit.Slots, count int) {
	t.Helper()
	require.Eventually(t, func() bool { return slots.Taken() == count }, arcadetest.Timeout, time.Millisecond)
}

func TestASocketThatMisbehavesIsClosed(t *testing.T) {
	t.Parallel()
	const long, short = time.Hour, 50 * time.Millisecond
	for name, c := range map[string]struct {
		timeouts web.Timeouts
		act      func(*webclient.Socket)
	}{
		"no reply to a ping": {web.Timeouts{Hello: long, Ping: short, Pong: short, Write: long}, func(*webclient.Socket) {}},
		"a huge message":     {act: func(s *webclient.Socket) { _, _ = s.Write(make([]byte, 17<<10)) }},
		"not JSON": {act: func(s *webclient.Socket) {
			_ = s.Conn.Write(t.Context(), websocket.MessageText, []byte("{"))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			slots := limit.NewSlots(0, 0)
			c.act(connect(t, webclient.New(serveHere(t, web.Config{Slots: slots, Timeouts: c.timeouts})), named("ada")))
			awaitTaken(t, slots, 0)
		})
	}
	t.Run("no hello", func(t *testing.T) {
		timeouts := web.Timeouts{Hello: short, Ping: long, Pong: long, Write: long}
		socket, err := webclient.New(serveHere(t, web.Config{Timeouts: timeouts})).Dial(t.Context())
		require.NoError(t, err)
		_, err = socket.Next()
		assert.Error(t, err)
	})
}

func TestAStalledTabHoldsUpNobodyAndIsClosed(t *testing.T) {
	t.Parallel()
	slots := limit.NewSlots(0, 0)
	timeouts := web.Timeouts{Hello: time.Hour, Ping: time.Hour, Pong: time.Hour, Write: time.Second}
	base := serveHere(t, web.Config{Slots: slots, Timeouts: timeouts})
	ada, _ := screenOf(t, connect(t, webclient.New(base), named("ada")))
	ada.Expect(inLobby)
	stalled := connect(t, webclient.New(base), named("alan"))
	ada.Expect("2 online")

	// It asks for the whole screen again and again, and reads none of it.
	go func() {
		const repaint = "\x0c"
		for {
			if _, err := io.WriteString(stalled, repaint); err != nil {
				return
			}
		}
	}()
	ada.Type("h", "/e4\r")
	ada.Expect("1. e4")
	awaitTaken(t, slots, 1)
}
