package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"arcade/tui"
)

const (
	// maxMessage is twice the size of the pieces into which the page cuts a paste.
	maxMessage = 16 << 10
	// These are far above any typist, wheel or resized window. A page that goes faster is read more slowly.
	messagesPerSecond, messageBurst = 250, 1000
)

// errPageGone is the cause of every failure to reach the page, which is no fault of the arcade's.
var errPageGone = errors.New("the page has gone")

// Timeouts say how long the server waits for a page before it hangs up.
type Timeouts struct {
	Hello time.Duration // for its first message
	Ping  time.Duration // between two pings
	Pong  time.Duration // for the reply to a ping
	Write time.Duration // for it to read what it is sent
}

func defaultTimeouts() Timeouts {
	return Timeouts{Hello: 10 * time.Second, Ping: 40 * time.Second, Pong: 20 * time.Second, Write: 30 * time.Second}
}

// socket is the WebSocket of one page. As a reader it gives what the player types.
type socket struct {
	conn     *websocket.Conn
	timeouts Timeouts
	limiter  *rate.Limiter
	ctx      context.Context // ends when the socket must close
	hangUp   context.CancelFunc

	pingTimer *time.Timer
	onResize  func(tui.Size) // set, if at all, before the first Read
	unread    []byte
}

func newSocket(ctx context.Context, timeouts Timeouts) *socket {
	s := &socket{timeouts: timeouts, limiter: rate.NewLimiter(messagesPerSecond, messageBurst)}
	s.ctx, s.hangUp = context.WithCancel(ctx)
	return s
}

func (s *socket) start(conn *websocket.Conn) {
	s.conn = conn
	conn.SetReadLimit(maxMessage)
	context.AfterFunc(s.ctx, func() { _ = conn.CloseNow() }) // It fails only if the socket is closed already.
	s.pingTimer = time.AfterFunc(time.Hour, s.ping)
	s.pingTimer.Reset(s.timeouts.Ping) // Only now may ping read the field.
}

// ping hangs up unless the browser replies in time. Browsers reply even for a tab whose scripts are asleep.
func (s *socket) ping() {
	ctx, cancel := context.WithTimeout(s.ctx, s.timeouts.Pong)
	defer cancel()
	if s.conn.Ping(ctx) != nil {
		s.hangUp()
	} else {
		s.pingTimer.Reset(s.timeouts.Ping)
	}
}

// close gives the page a moment to read the last message.
func (s *socket) close() {
	s.pingTimer.Stop()
	timeout := time.AfterFunc(hangUpDelay, s.hangUp)
	defer timeout.Stop()
	_ = s.conn.Close(websocket.StatusNormalClosure, "") // This fails only if the page has gone.
	s.hangUp()
}

// throttle waits until the page may send another message.
func (s *socket) throttle() error { return s.limiter.Wait(s.ctx) }

func (s *socket) readHello() (hello, error) {
	ctx, cancel := context.WithTimeout(s.ctx, s.timeouts.Hello)
	defer cancel()
	var h hello
	_, message, err := s.conn.Read(ctx)
	if err != nil {
		return h, fmt.Errorf("%w: %w", errPageGone, err)
	}
	if json.Unmarshal(message, &h) != nil {
		return hello{}, nil //nolint:nilerr // It has no version, so the page is told to reload.
	}
	return h, nil
}

// Read acts on the page's other messages while it waits for typing.
func (s *socket) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		if err := s.readMessage(); err != nil {
			s.hangUp()
			return 0, io.EOF
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *socket) readMessage() error {
	if err := s.throttle(); err != nil {
		return err
	}
	kind, data, err := s.conn.Read(context.Background()) // Hanging up ends this, at no cost for each message.
	if err != nil {
		return err
	}
	if kind == websocket.MessageBinary {
		s.unread = data
		return nil
	}
	var message pageMessage
	if err := json.Unmarshal(data, &message); err != nil {
		return err
	}
	if message.Size != nil && s.onResize != nil {
		s.onResize(message.Size.forScreens())
	}
	if message.Ping {
		return s.send(serverMessage{})
	}
	return nil
}

// send blocks only the visit that it belongs to, and hangs up if the page stops reading.
func (s *socket) send(message serverMessage) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(s.ctx, s.timeouts.Write)
	defer cancel()
	if err := s.conn.Write(ctx, websocket.MessageText, data); err != nil {
		return fmt.Errorf("%w: %w", errPageGone, err)
	}
	return nil
}
