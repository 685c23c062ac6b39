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

// patience is how long a server gets for anything before the run fails.
const patience = time.Minute

const terminalType = "xterm-256color"

// usualWindow is every player's, unless a scenario chooses another.
var usualWindow = terminal.Size{Width: 80, Height: 24}

// player is one SSH connection with a key of its own, and its screen.
type player struct {
	server *server
	name   string
	key    ed25519.PrivateKey
	client *ssh.Client
	keys   io.Writer

	mu     sync.Mutex
	screen *terminal.Screen
	wanted sight // nil unless the player is waiting
	seen   chan time.Time
}

// sight is something that a screen may show.
type sight func(*terminal.Screen) bool

func showing(text string) sight { return func(s *terminal.Screen) bool { return s.Shows(text) } }

// arrive connects a new player.
func (s *server) arrive() (*player, error) {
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
	conn, err := net.DialTimeout("tcp", s.addr, patience)
	if err != nil {
		return err
	}
	defer time.AfterFunc(patience, func() { conn.Close() }).Stop() // the handshake has no limit of its own
	secured, channels, requests, err := ssh.NewClientConn(conn, s.addr, &ssh.ClientConfig{
		User:            p.name,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(signer)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // a server that this run started, on loopback
	})
	if err == nil {
		p.server, p.client = s, ssh.NewClient(secured, channels, requests)
	}
	return err
}

// ask runs a command, and returns the first line that it prints.
func (p *player) ask(command string) (string, error) {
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
		_ = session.Setenv("ARCADE_MOTION", "off") // a server without animation may refuse it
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

// Write takes what the server draws, and notes when it is what the player waits for.
func (p *player) Write(drawn []byte) (int, error) {
	p.server.drawn.Add(int64(len(drawn)))
	p.mu.Lock()
	defer p.mu.Unlock()
	n, err := p.screen.Write(drawn)
	p.notice()
	return n, err
}

func (p *player) notice() {
	if p.wanted != nil && p.wanted(p.screen) {
		p.wanted = nil
		p.seen <- time.Now()
	}
}

func (p *player) press(keys string) error {
	_, err := io.WriteString(p.keys, keys)
	return err
}

func (p *player) sees(wanted sight) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return wanted(p.screen)
}

// await returns when the screen first showed something.
func (p *player) await(wanted sight) (time.Time, error) {
	p.mu.Lock()
	p.wanted = wanted
	p.notice()
	p.mu.Unlock()
	select {
	case at := <-p.seen:
		return at, nil
	case <-p.server.life.Done():
	case <-time.After(patience):
	}
	return time.Time{}, p.stuck()
}

// awaitAll returns once every screen has shown something.
func awaitAll(players []*player, wanted sight) error {
	for _, p := range players {
		if _, err := p.await(wanted); err != nil {
			return err
		}
	}
	return nil
}

// stuck says why a wait has failed.
func (p *player) stuck() error {
	if err := context.Cause(p.server.life); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return fmt.Errorf("after %s, the screen of %s still shows:\n%s", patience, p.name, p.screen)
}

// again is the same player, yet to connect.
func (p *player) again() *player {
	return &player{name: p.name, key: p.key, seen: make(chan time.Time, 1)}
}
