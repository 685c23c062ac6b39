package sshd

import (
	"context"
	"io"
	"regexp"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"arcade/tui"
)

// channel wraps one session channel before the SSH library gets it, to filter its requests and limit its writes.
// The library is also given it as the session's context, which is how serveSession finds it.
type channel struct {
	ssh.Context
	gossh.NewChannel
	conn *connection
	// open ends when the channel closes. The connection's context lasts longer if the client keeps the connection, as
	// OpenSSH's ControlMaster does.
	open   context.Context
	window window

	// Accept sets these.
	raw      io.Writer
	requests <-chan *gossh.Request
}

func (s *Server) serveChannel(
	server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context,
) {
	c := connectionOf(ctx)
	if err := s.limiter.addChannel(c); err != nil {
		s.recordRefusal(c.from, err)
		_ = request.Reject(gossh.ResourceShortage, err.Error()) // This fails only if the client has gone.
		return
	}
	defer s.limiter.removeChannel(c)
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
		_ = request.Reply(ok || request.Type == "env", nil) // This fails only if the client has gone.
	}
}

// Accept puts our limits between the client and the library. By itself, the library would keep any number of
// environment variables, and wait for ever on a write.
func (ch *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := ch.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	limited := newLimitedChannel(accepted, ch.conn)
	ch.raw, ch.requests = limited, requests
	forwarded := make(chan *gossh.Request)
	go ch.filterRequests(forwarded)
	return limited, forwarded, nil
}

// filterRequests passes on the requests that set a session up, until one starts it. It answers the rest itself.
func (ch *channel) filterRequests(forwarded chan<- *gossh.Request) {
	defer close(forwarded)
	variables := 0
	for request := range ch.requests {
		switch kind := request.Type; {
		case kind == "shell" || kind == "exec":
			forwarded <- request
			return
		case kind == "pty-req":
			forwarded <- request
		case kind == "env" && variables < maxVariables && isScreenVariable(request.Payload):
			variables++
			forwarded <- request
		case kind == "window-change":
			ok := ch.window.resize(request.Payload)
			replyInOrder(request, ok, forwarded)
		default:
			replyInOrder(request, kind == "env", forwarded) // Some clients give up when a variable is refused.
		}
	}
}

// replyInOrder replies to a request after the library has replied to all earlier ones, as SSH requires. It waits by
// sending an empty request, which the library takes only once it has finished with the one before.
func replyInOrder(request *gossh.Request, ok bool, forwarded chan<- *gossh.Request) {
	if request.WantReply {
		forwarded <- &gossh.Request{}
		_ = request.Reply(ok, nil) // This fails only if the client has gone.
	}
}

// window passes the changes in a terminal's size to its screens, and keeps the newest until they have started.
type window struct {
	mu      sync.Mutex
	newest  *tui.Size
	resized func(tui.Size)
}

// resize handles a window-change request, and reports whether it could be parsed.
func (w *window) resize(payload []byte) bool {
	var request struct{ Columns, Rows, Width, Height uint32 }
	if err := gossh.Unmarshal(payload, &request); err != nil {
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

// maxVariables is the most environment variables that a session may set.
const maxVariables = 32

// Libraries below the screens run programs and open files by what they find in the environment,
// so a client may set only these variables, and only to plain words.
var (
	termPattern     = regexp.MustCompile(`^[A-Za-z0-9][\w.+-]{0,63}$`)
	variablePattern = regexp.MustCompile(
		`^(NO_COLOR|COLORTERM|LANG|LC_[A-Z_]{1,24}|ARCADE_THEME|ARCADE_MOTION)=[\w.@+ -]{0,64}$`)
)

func isScreenVariable(request []byte) bool {
	var variable struct{ Name, Value string }
	err := gossh.Unmarshal(request, &variable)
	return err == nil && variablePattern.MatchString(variable.Name+"="+variable.Value)
}

// screenEnv adds TERM to the variables that isScreenVariable has let through.
func screenEnv(term string, sent []string) []string {
	if !termPattern.MatchString(term) {
		term = "xterm"
	}
	return append(sent, "TERM="+term)
}
