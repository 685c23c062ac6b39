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

// OwnHAProxy runs HAProxy with a config file until the test ends, and returns its address. The file can read that
// address from $BIND, and further variables from env, each written NAME=VALUE.
func OwnHAProxy(t testing.TB, file string, log io.Writer, env ...string) string {
	t.Helper()
	program := outside.Program(t, "haproxy", "/usr/sbin/haproxy")
	addr, _, err := freeAddr()
	require.NoError(t, err)
	p := process{
		Addr:  addr,
		stop:  os.Kill,
		ready: func() error { return checkAccepts(addr) },
		command: func() *exec.Cmd {
			cmd := childCommand(program, "-db", "-f", file)
			cmd.Stdout, cmd.Env = log, append([]string{"BIND=" + addr}, env...)
			return cmd
		},
	}
	require.NoError(t, p.Start())
	t.Cleanup(p.Stop)
	return addr
}

func checkAccepts(addr string) error {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return err
	}
	return conn.Close()
}
