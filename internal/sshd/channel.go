package sshd

import (
	"context"
	"io"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/tui"
)

// channel is what the library leaves to us of one session channel. It stands in for the connection's context,
// which outlives the session when a client such as OpenSSH's ControlMaster keeps the connection.
type channel struct {
	ssh.Context
	gossh.NewChannel
	conn   *connection
	open   context.Context // ends when the channel closes
	window window

	// Accept sets these.
	raw      io.Writer
	requests <-chan *gossh.Request
}

func (s *Server) serveChannel(server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	if err := s.census.addChannel(c); err != nil {
		s.turnedAway(c, err)
		_ = request.Reject(gossh.ResourceShortage, err.Error()) // fails only if the client has gone
		return
	}
	defer s.census.removeChannel(c)
	c.output.channels.Add(1)
	defer c.output.channels.Add(-1)
	open, closed := context.WithCancel(ctx)
	defer closed()
	ch := &channel{Context: ctx, NewChannel: request, conn: c, open: open}
	ssh.DefaultSessionHandler(server, conn, ch, ch)
	if ch.requests == nil {
		return
	}
	// The library has started the session and returned, so this goroutine can answer the rest of the requests.
	for request := range ch.requests {
		ok := request.Type == "window-change" && ch.window.resize(request.Payload)
		_ = request.Reply(ok || request.Type == "env", nil) // It fails only if the client has gone.
	}
}

// Accept puts us between the client and the library, which would keep any number of variables and wait on a write for ever.
func (ch *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := ch.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	limited := limitedChannel{accepted, ch.conn}
	ch.raw, ch.requests = limited, requests
	passed := make(chan *gossh.Request)
	go ch.sift(passed)
	return limited, passed, nil
}

// sift passes on the requests that set a session up, until one starts it. It answers the rest itself.
func (ch *channel) sift(passed chan<- *gossh.Request) {
	defer close(passed)
	variables := 0
	for request := range ch.requests {
		switch kind := request.Type; {
		case kind == "shell" || kind == "exec":
			passed <- request
			return
		case kind == "pty-req":
			passed <- request
		case kind == "env" && variables < maxVariables && isScreenVariable(request.Payload):
			variables++
			passed <- request
		case kind == "window-change":
			answer(request, ch.window.resize(request.Payload), passed)
		default:
			answer(request, kind == "env", passed) // Some clients give up when a variable is refused.
		}
	}
}

// answer keeps replies in order: once the library has taken an empty request, it has answered all before it.
func answer(request *gossh.Request, ok bool, passed chan<- *gossh.Request) {
	if request.WantReply {
		passed <- &gossh.Request{}
		_ = request.Reply(ok, nil) // It fails only if the client has gone.
	}
}

// window passes the changes in a terminal's size to its screens, and keeps the newest until there are any.
type window struct {
	mu      sync.Mutex
	newest  *tui.Size
	resized func(tui.Size)
}

// resize reports whether a request to change the size could be read.
func (w *window) resize(payload []byte) bool {
	var request struct{ Columns, Rows, Width, Height uint32 }
	if gossh.Unmarshal(payload, &request) != nil {
		return false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.newest = &tui.Size{Width: int(request.Columns), Height: int(request.Rows)}
	if w.resized != nil {
		w.resized(*w.newest)
	}
	return true
}

func (w *window) onResize(resized func(tui.Size)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.resized = resized
	if w.newest != nil {
		resized(*w.newest)
	}
}
