package sshd

import (
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

const (
	// maxPacket is the most data in one packet. For each channel, x/crypto keeps two buffers as large as the largest
	// packet that it has ever sent. With its header and tag, one of this size fits in 1 KiB, and still holds a move.
	maxPacket = 980

	// maxPong is the size of the answer to OpenSSH's ping, under the cipher that makes it largest.
	maxPong = 96
	// Answers to pings are held back for at most pongDelay, or until there are maxHeld bytes of them.
	pongDelay, maxHeld = 500 * time.Millisecond, 1400
)

// limitedChannel writes in small packets, and hangs up on a client that has stopped reading.
type limitedChannel struct {
	gossh.Channel
	stdout, stderr limitedStream
}

func newLimitedChannel(c gossh.Channel, conn *connection) *limitedChannel {
	return &limitedChannel{
		Channel: c,
		stdout:  limitedStream{ReadWriter: c, conn: conn},
		stderr:  limitedStream{ReadWriter: c.Stderr(), conn: conn},
	}
}

func (c *limitedChannel) Write(p []byte) (int, error) { return c.stdout.Write(p) }

func (c *limitedChannel) Stderr() io.ReadWriter { return &c.stderr }

type limitedStream struct {
	io.ReadWriter
	conn *connection
	// writing lets one goroutine write at a time. x/crypto builds all of a stream's packets in one buffer, so the echo
	// of a key would corrupt a reply that was being sent at that moment.
	writing sync.Mutex
}

func (s *limitedStream) Write(p []byte) (written int, err error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	// Closing the connection is the only way to interrupt a write that is waiting for the client.
	timeout := time.AfterFunc(s.conn.timeouts.Write, s.conn.hangUp)
	defer timeout.Stop()
	s.conn.output.dataWrites.Add(1)
	defer s.conn.output.dataWrites.Add(-1)
	for packet := range slices.Chunk(p, maxPacket) {
		n, err := s.ReadWriter.Write(packet)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

// sendsPings reports whether a client may hide the timing of keys. OpenSSH 9.5 and later do so by sending a ping
// every 20 ms for up to three seconds after each key.
func sendsPings(clientVersion string) bool {
	return strings.HasPrefix(clientVersion, "SSH-2.0-OpenSSH")
}

// output writes a connection's packets to its socket, and gathers the answers to pings into fewer writes.
//
// x/crypto answers every ping and can't be told not to, and packets are encrypted by the time they get here. But
// while a screen is the connection's only session, a small packet that holds none of its data is one that nobody is
// waiting for. Such packets are held back, in order, until the next other packet or for a short time.
type output struct {
	socket     io.Writer
	dataWrites atomic.Int32 // how many writes of a session's data are under way
	channels   atomic.Int32
	screens    atomic.Int32 // how many screens are running, counted only for a client that sends pings

	mu   sync.Mutex
	held []byte
}

func (o *output) Write(packet []byte) (int, error) {
	canWait := len(packet) <= maxPong && o.dataWrites.Load() == 0 && o.screens.Load() == 1 && o.channels.Load() == 1
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.held == nil {
		if !canWait {
			return o.socket.Write(packet)
		}
		time.AfterFunc(pongDelay, o.flush)
	}
	o.held = append(o.held, packet...)
	if canWait && len(o.held) < maxHeld {
		return len(packet), nil
	}
	if err := o.writeHeld(); err != nil {
		return 0, err
	}
	return len(packet), nil
}

func (o *output) flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.held != nil {
		_ = o.writeHeld() // The connection's next read or write fails for the same reason.
	}
}

func (o *output) writeHeld() error {
	_, err := o.socket.Write(o.held)
	o.held = nil
	return err
}
