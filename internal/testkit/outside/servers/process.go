// Package servers runs real PostgreSQL and NATS servers on loopback, for tests and benchmarks.
package servers

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"time"
)

// startTimeout is far more than a server needs, so that a busy machine fails no test.
const startTimeout = time.Minute

// process is a server that can be stopped, and started again at the same address.
type process struct {
	Addr    string // 127.0.0.1:PORT
	command func() *exec.Cmd
	ready   func() error
	stop    os.Signal

	running *exec.Cmd
	exited  chan struct{}
}

// Start starts a server that has been stopped, and returns once it answers.
func (p *process) Start() error {
	if p.running != nil {
		return nil
	}
	cmd, exited, output := p.command(), make(chan struct{}), &bytes.Buffer{}
	cmd.Stdout, cmd.Stderr = cmp.Or[io.Writer](cmd.Stdout, output), output
	if err := cmd.Start(); err != nil {
		return err
	}
	p.running, p.exited = cmd, exited
	go func() {
		_ = cmd.Wait() // Its output explains a failure better than its status.
		close(exited)
	}()
	if err := p.awaitReady(); err != nil {
		p.Stop()
		return fmt.Errorf("%s did not start: %w\n%s", cmd.Path, err, output)
	}
	return nil
}

func (p *process) awaitReady() error {
	for limit := time.After(startTimeout); ; {
		err := p.ready()
		if err == nil {
			return nil
		}
		select {
		case <-p.exited:
			return errors.New("it exited")
		case <-limit:
			return err
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// Stop cuts off the server's clients, and returns once it has gone.
func (p *process) Stop() {
	if p.running == nil {
		return
	}
	if p.running.Process.Signal(p.stop) != nil {
		_ = p.running.Process.Kill() // Either this is Windows, which has no other signal, or it has exited already.
	}
	<-p.exited
	p.running = nil
}

// PID is the running server's process id.
func (p *process) PID() int { return p.running.Process.Pid }

// freeAddr finds a free loopback port. It stays below the range of ephemeral ports, so that no client is given the
// port while its server is stopped.
func freeAddr() (addr, port string, err error) {
	for range 100 {
		port = fmt.Sprint(10000 + rand.IntN(20000))
		addr = net.JoinHostPort("127.0.0.1", port)
		var listener net.Listener
		listener, err = net.Listen("tcp", addr)
		if err == nil {
			return addr, port, listener.Close()
		}
	}
	return "", "", err
}
