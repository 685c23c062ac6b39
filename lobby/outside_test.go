package lobby_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	_ "arcade/hostkeys" // The program below imports this, so a change to it must clear the cached result of the test.
	"arcade/internal/testkit/outside"
)

func TestAModuleWrittenAgainstReleaseOneCompilesAndRuns(t *testing.T) {
	outside.SkipIfShort(t)
	t.Parallel()
	root, err := filepath.Abs("..")
	require.NoError(t, err)
	module := t.TempDir()
	require.NoError(t, os.CopyFS(module, os.DirFS("testdata/outside")))

	// The module starts from the arcade's own requirements, so that it needs nothing more from the network.
	requirements, err := os.ReadFile(filepath.Join(root, "go.mod"))
	require.NoError(t, err)
	requirements = bytes.Replace(requirements, []byte("module arcade"), []byte("module outside"), 1)
	requirements = fmt.Appendf(requirements, "\nrequire arcade v0.0.0\nreplace arcade => %q\n", root)
	require.NoError(t, os.WriteFile(filepath.Join(module, "go.mod"), requirements, 0o600))
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(module, "go.sum"), sums, 0o600))

	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute) // A cold build cache needs minutes.
	defer cancel()
	run := exec.CommandContext(ctx, "go", "run", ".", t.TempDir())
	run.Dir = module
	run.Env = append(os.Environ(), "GOWORK=off")
	run.WaitDelay = time.Second
	output, err := run.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Equal(t, "same key: true\nname: ada\nrun: <nil>\nclose: <nil>\n", string(output))
}
