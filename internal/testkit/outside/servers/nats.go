package servers

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"time"

	"arcade/internal/testkit/outside"
)

const natsProgram, natsOnDebian = "nats-server", "/usr/sbin/nats-server"

// NATS is a NATS server.
type NATS struct {
	process
	URL     string
	Monitor string // the URL of its pages about itself, such as /connz
}

// StartNATS starts a NATS server with any further flags. The caller stops it.
func StartNATS(flags ...string) (*NATS, error) {
	program, err := outside.Find(natsProgram, natsOnDebian)
	if err != nil {
		return nil, err
	}
	addr, port, err := freeAddr()
	if err != nil {
		return nil, err
	}
	monitorAddr, monitorPort, err := freeAddr()
	if err != nil {
		return nil, err
	}
	n := &NATS{URL: "nats://" + addr, Monitor: "http://" + monitorAddr}
	n.process = process{
		Addr:  addr,
		stop:  os.Kill,
		ready: n.checkGreeting,
		command: func() *exec.Cmd {
			args := []string{"--addr", "127.0.0.1", "--port", port, "--http_port", monitorPort}
			return childCommand(program, append(args, flags...)...)
		},
	}
	return n, n.Start()
}

func (n *NATS) checkGreeting() error {
	conn, err := net.Dial("tcp", n.Addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(time.Second)); err != nil {
		return err
	}
	_, err = bufio.NewReader(conn).ReadString('\n')
	return err
}
