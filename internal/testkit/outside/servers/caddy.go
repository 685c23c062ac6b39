package servers

import (
	"crypto/tls"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

// caddyOptions keeps Caddy on loopback, away from the system's certificates, and from asking anyone for its own.
const caddyOptions = `{
	admin off
	local_certs
	skip_install_trust
	default_bind 127.0.0.1
	auto_https disable_redirects
}
`

// Caddy is a proxy whose address is known before it starts, so that the servers behind it can be told of it.
type Caddy struct {
	URL  string // https://localhost:PORT
	addr string
}

// NewCaddy chooses a port.
func NewCaddy(t testing.TB) Caddy {
	t.Helper()
	addr, port, err := freeAddr()
	require.NoError(t, err)
	return Caddy{URL: "https://localhost:" + port, addr: addr}
}

// Start runs a Caddyfile until the test ends. The file can read the URL from $ARCADE_PUBLIC_URL, and further variables
// from env, each written NAME=VALUE.
func (c Caddy) Start(t testing.TB, file string, env ...string) {
	t.Helper()
	program, dir := outside.Program(t, "caddy"), t.TempDir()
	sites, err := os.ReadFile(file)
	require.NoError(t, err)
	config := filepath.Join(dir, "Caddyfile")
	require.NoError(t, os.WriteFile(config, append([]byte(caddyOptions), sites...), 0o600))
	p := process{
		Addr:  c.addr,
		stop:  os.Kill,
		ready: c.checkHandshake,
		command: func() *exec.Cmd {
			cmd := childCommand(program, "run", "--config", config, "--adapter", "caddyfile")
			cmd.Env = append([]string{"HOME=" + dir, "ARCADE_PUBLIC_URL=" + c.URL}, env...)
			return cmd
		},
	}
	require.NoError(t, p.Start())
	t.Cleanup(p.Stop)
}

// checkHandshake fails until Caddy has made its certificate.
func (c Caddy) checkHandshake() error {
	conn, err := tls.Dial("tcp", c.addr, &tls.Config{ServerName: "localhost", InsecureSkipVerify: true})
	if err != nil {
		return err
	}
	return conn.Close()
}
