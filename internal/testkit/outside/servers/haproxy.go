package servers

import (
	"io"
	"net"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

// OwnHAProxy runs HAProxy until the test ends, and returns its address, which its file finds in $BIND. Each of env is NAME=VALUE.
func OwnHAProxy(t testing.TB, file string, log io.Writer, env ...string) string {
	t.Helper()
	program := outside.Program(t, "haproxy", "/usr/sbin/haproxy")
	addr, _, err := freeAddr()
	require.NoError(t, err)
	p := process{Addr: addr, stop: os.Kill, ready: func() error { return accepts(addr) }, command: func() *exec.Cmd {
		cmd := child(program, "-db", "-f", file)
		cmd.Stdout, cmd.Env = log, append([]string{"BIND=" + addr}, env...)
		return cmd
	}}
	require.NoError(t, p.Start())
	t.Cleanup(p.Stop)
	return addr
}

func accepts(addr string) error {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return err
	}
	return conn.Close()
}
