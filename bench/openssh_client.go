package main

import (
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/creack/pty"
	"golang.org/x/crypto/ssh"

	"arcade/bench/terminal"
)

// openSSHClient starts real ssh processes, each on a pty of its own.
type openSSHClient struct {
	program string
	pings   bool // whether it sends pings after each key, as OpenSSH does by default
}

// seatAtLongGame opens a table with the bench's own client, and then has each player join it with a real one.
func (c openSSHClient) seatAtLongGame(s *server) (*match, error) {
	m, err := newMatch([2]*server{s, s}, longGameSetup, playingLongGame(s.kind))
	if err != nil {
		return nil, err
	}
	for _, p := range m.players {
		if err := c.open(p, "join "+m.code); err != nil {
			return nil, err
		}
		if _, err := p.await(showing(m.heading())); err != nil {
			return nil, err
		}
		if err := p.client.Close(); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// open runs a command as a player in a real ssh process, and connects the player's screen and keys to its pty. The
// process ends when the server does.
func (c openSSHClient) open(p *player, command string) error {
	s := p.server
	arguments, err := c.arguments(p)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(s.ctx, c.program, append(arguments, command)...)
	cmd.Env = []string{"TERM=" + terminalType}
	tty, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(s.window.Width), Rows: uint16(s.window.Height)})
	if err != nil {
		return err
	}
	p.screen, p.keys = terminal.New(s.window), tty
	s.running.Go(func() {
		// Both calls fail when the client is stopped. If it ends early, its complaint is on the player's screen.
		_, _ = io.Copy(p, tty)
		_ = cmd.Wait()
		tty.Close()
	})
	return nil
}

// arguments returns the options for ssh. They keep it away from the config, agent, keys and known hosts of whoever
// runs the bench.
func (c openSSHClient) arguments(p *player) ([]string, error) {
	host, port, err := net.SplitHostPort(p.server.addr)
	if err != nil {
		return nil, err
	}
	keyFile, err := p.saveKey()
	if err != nil {
		return nil, err
	}
	arguments := []string{
		"-t", "-p", port, "-l", p.name, "-i", keyFile,
		"-F", "none",
		"-o", "IdentitiesOnly=yes",
		"-o", "IdentityAgent=none",
		"-o", "UserKnownHostsFile=" + os.DevNull,
		"-o", "GlobalKnownHostsFile=" + os.DevNull,
		"-o", "StrictHostKeyChecking=no", // This run started the server, on loopback.
		"-o", "BatchMode=yes",
		"-o", "LogLevel=ERROR",
		"-o", "SetEnv=ARCADE_MOTION=off",
	}
	if !c.pings {
		arguments = append(arguments, "-o", "ObscureKeystrokeTiming=no")
	}
	return append(arguments, host), nil
}

// saveKey writes the player's key to a file that is removed with the server's data.
func (p *player) saveKey() (path string, err error) {
	block, err := ssh.MarshalPrivateKey(p.key, "")
	if err != nil {
		return "", err
	}
	path = filepath.Join(p.server.data, p.name+".key")
	return path, os.WriteFile(path, pem.EncodeToMemory(block), 0o600)
}
