package main

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"arcade/bench/terminal"
)

// waitTimeout is how long the bench waits for anything from a server before the run fails.
const waitTimeout = time.Minute

const terminalType = "xterm-256color"

// usualWindow is the size of every player's window, unless a scenario chooses another.
var usualWindow = terminal.Size{Width: 80, Height: 24}

// player is one SSH connection with a key of its own, and its screen.
type player struct {
	server *server
	name   string
	key    ed25519.PrivateKey
	client *ssh.Client
	keys   io.Writer

	mu      sync.Mutex
	screen  *terminal.Screen
	awaited condition // nil unless the player is waiting
	seen    chan time.Time
}

// condition is a test of what a screen shows.
type condition func(*terminal.Screen) bool

func showing(text string) condition { return func(s *terminal.Screen) bool { return s.Shows(text) } }

// newPlayer makes a player with a new key, and connects them.
func (s *server) newPlayer() (*player, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	p := &player{name: fmt.Sprintf("p%x", public[:5]), key: private, seen: make(chan time.Time, 1)}
	return p, p.connect(s)
}

func (p *player) connect(s *server) error {
	signer, err := ssh.NewSignerFromKey(p.key)
	if err != nil {
		return err
	}
	conn, err := net.DialTimeout("tcp", s.addr, waitTimeout)
	if err != nil {
		return err
	}
	// The handshake has no timeout of its own, so closing the connection ends one that takes too long.
	timeout := time.AfterFunc(waitTimeout, func() { conn.Close() })
	defer timeout.Stop()
	secured, channels, requests, err := ssh.NewClientConn(conn, s.addr, &ssh.ClientConfig{
		User:            p.name,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(signer)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // This run started the server, on loopback.
	})
	if err == nil {
		p.server, p.client = s, ssh.NewClient(secured, channels, requests)
	}
	return err
}

// runCommand runs a command, and returns the first line that it prints.
func (p *player) runCommand(command string) (string, error) {
	session, err := p.client.NewSession()
	if err != nil {
		return "", err
	}
	defer session.Close()
	out, err := session.CombinedOutput(command)
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", command, err, out)
	}
	line, _, _ := strings.Cut(string(out), "\n")
	return strings.TrimSpace(line), nil
}

// open runs a command in a terminal, and waits for a text to show.
func (p *player) open(command string, motion bool, text string) error {
	session, err := p.client.NewSession()
	if err != nil {
		return err
	}
	window := p.server.window
	p.screen, session.Stdout, session.Stderr = terminal.New(window), p, p
	if p.keys, err = session.StdinPipe(); err != nil {
		return err
	}
	if !motion {
		_ = session.Setenv("ARCADE_MOTION", "off") // A server without animation may refuse the variable.
	}
	if err := session.RequestPty(terminalType, window.Height, window.Width, nil); err != nil {
		return err
	}
	if err := session.Start(command); err != nil {
		return err
	}
	_, err = p.await(showing(text))
	return err
}

// Write applies the server's output to the screen, and records the time if that meets the awaited condition.
func (p *player) Write(drawn []byte) (int, error) {
	p.server.drawn.Add(int64(len(drawn)))
	return p.draw(drawn)
}

func (p *player) draw(drawn []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	n, err := p.screen.Write(drawn)
	p.checkAwaited()
	return n, err
}

func (p *player) checkAwaited() {
	if p.awaited != nil && p.awaited(p.screen) {
		p.awaited = nil
		p.seen <- time.Now()
	}
}

func (p *player) press(keys string) error {
	_, err := io.WriteString(p.keys, keys)
	return err
}

func (p *player) sees(awaited condition) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return awaited(p.screen)
}

// await waits until the screen meets a condition, and returns the time at which it first did.
func (p *player) await(awaited condition) (time.Time, error) {
	p.mu.Lock()
	p.awaited = awaited
	p.checkAwaited()
	p.mu.Unlock()
	select {
	case at := <-p.seen:
		return at, nil
	case <-p.server.ctx.Done():
	case <-time.After(waitTimeout):
	}
	return time.Time{}, p.waitError()
}

// awaitAll waits until every player's screen has met a condition.
func awaitAll(players []*player, awaited condition) error {
	for _, p := range players {
		if _, err := p.await(awaited); err != nil {
			return err
		}
	}
	return nil
}

// waitError explains why a wait has failed.
func (p *player) waitError() error {
	if err := context.Cause(p.server.ctx); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return fmt.Errorf("after %s, the screen of %s still shows:\n%s", waitTimeout, p.name, p.screen)
}

// clone returns a player with the same name and key, who is not yet connected.
func (p *player) clone() *player {
	return &player{name: p.name, key: p.key, seen: make(chan time.Time, 1)}
}
