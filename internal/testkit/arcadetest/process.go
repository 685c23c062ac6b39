package arcadetest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/outside"
)

const program = "arcade/cmd/arcade"

// Binary is the real program, built once for a package's tests. Its TestMain calls Remove at the end.
type Binary struct {
	once sync.Once
	dir  string
	err  error
}

// Path builds the program if it has not been built, and returns where it is.
func (b *Binary) Path(t testing.TB) string {
	t.Helper()
	outside.SkipIfShort(t)
	b.once.Do(func() { b.err = b.build() })
	require.NoError(t, b.err)
	return filepath.Join(b.dir, "arcade")
}

func (b *Binary) build() (err error) {
	if b.dir, err = os.MkdirTemp("", "arcade"); err != nil {
		return err
	}
	if err := outside.Build(context.Background(), program, b.dir); err != nil {
		return err
	}
	return errors.Join(os.Chmod(b.dir, 0o755), noticeSources()) // a test may run it as another user
}

// noticeSources reads the program's folders.
// That matters because go test runs a test again only if something that it imports or reads has changed.
func noticeSources() error {
	const ownFolder = "{{if and .Module .Module.Main}}{{.Dir}}{{end}}"
	folders, err := exec.Command("go", "list", "-deps", "-f", ownFolder, program).Output()
	for folder := range strings.Lines(string(folders)) {
		if _, err := os.ReadDir(strings.TrimSpace(folder)); err != nil {
			return err
		}
	}
	return err
}

// Remove deletes the program.
func (b *Binary) Remove() { _ = os.RemoveAll(b.dir) }

// Process is the real program, serving.
type Process struct {
	Server
	*exec.Cmd
	Output      Transcript // with the log
	Fingerprint string     // of the host key, as the welcome gives it
	WebAddr     string     // where it serves browsers, if it does
	MetricsAddr string     // where it serves metrics, if it does
}

// Serve runs "arcade serve" on a free loopback port, until it is stopped or the test ends.
func (b *Binary) Serve(t testing.TB, data string, flags ...string) *Process {
	t.Helper()
	args := append([]string{"serve", "--listen", "127.0.0.1:0", "--data", data}, flags...)
	return Start(t, exec.Command(b.Path(t), args...))
}

// Start is Serve for a command line of the caller's own, which listens on 127.0.0.1.
func Start(t testing.TB, serve *exec.Cmd) *Process {
	t.Helper()
	p := &Process{Cmd: serve}
	p.Stdout, p.Stderr = &p.Output, &p.Output
	require.NoError(t, p.Start())
	t.Cleanup(p.Kill)
	welcome := p.Output.Expect(t, "can connect") + p.Output.Expect(t, "\n")
	after := func(pattern string) string {
		if found := regexp.MustCompile(pattern + `([\w.:+/]*[\w+/])`).FindStringSubmatch(welcome); found != nil {
			return found[1]
		}
		return ""
	}
	p.Addr, p.Fingerprint = "127.0.0.1:"+after(`(?:--listen :|on port )`), after(`Host key: *`)
	p.WebAddr, p.MetricsAddr = after(`serving --web" address=`), after(`serving --metrics" address=`)
	if addr := after(`serving --http" address=`); addr != "" {
		p.URL = "http://" + addr
	}
	return p
}

// Kill is kill -9.
func (p *Process) Kill() {
	_ = p.Process.Kill() // it may have stopped already
	_ = p.Wait()
}
