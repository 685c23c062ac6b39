package main

import (
	"context"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/outside/servers"
)

var (
	binary   arcadetest.Binary
	postgres servers.SharedPostgres
)

func TestMain(m *testing.M) {
	defer binary.Remove()
	defer postgres.Close()
	// These tests often wait for the program, so several can run at once. The command line still overrides this.
	_ = flag.Set("test.parallel", "4")
	m.Run()
}

// program returns a command that is killed if it runs for too long. It inherits no ARCADE_ variable, and has an empty
// home folder.
func program(t *testing.T, path string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), 2*arcadetest.Timeout)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "TERM=xterm-256color"}
	return cmd
}

func arcade(t *testing.T, args ...string) *exec.Cmd { return program(t, binary.Path(t), args...) }

func finish(t *testing.T, cmd *exec.Cmd) arcadetest.Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	require.NoError(t, cmd.Start())
	_ = cmd.Wait() // The exit status is returned instead.
	return arcadetest.Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
}

func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	result := finish(t, cmd)
	require.Zero(t, result.Status, "%s: %s", cmd, result.Stderr)
	return result.Stdout
}

// errorLine runs a command that must fail with a status, and returns the one line that it prints.
func errorLine(t *testing.T, cmd *exec.Cmd, status int) string {
	t.Helper()
	result := finish(t, cmd)
	require.Equal(t, status, result.Status, result.Stderr)
	require.Empty(t, result.Stdout)
	require.Equal(t, 1, strings.Count(result.Stderr, "\n"), result.Stderr)
	return result.Stderr
}

// scrape fetches a page from a server that was started with --metrics.
func scrape(t *testing.T, server *arcadetest.Process, path string) (status int, page string) {
	t.Helper()
	response, err := http.Get("http://" + server.MetricsAddr + path)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(body)
}
