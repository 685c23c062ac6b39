package access_test

import (
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/access"
	"arcade/internal/testkit/arcadetest"
)

func TestAnEditCountsOnceItHasSettled(t *testing.T) {
	var log strings.Builder
	path := arcadetest.KeysFile(t, ada)
	file, err := access.Open(path, slog.New(slog.NewTextHandler(&log, nil)))
	require.NoError(t, err)
	settle := func() bool { return !file.Refresh() && file.Refresh() }
	assert.False(t, file.Refresh())

	arcadetest.RewriteKeys(t, path) // An editor leaves the file empty for a moment.
	assert.False(t, file.Refresh())
	assert.True(t, admits(file.List(), "ada", "::1"))
	arcadetest.RewriteKeys(t, path, "hunter2", grace)
	require.True(t, settle())
	assert.False(t, admits(file.List(), "ada", "::1"))
	assert.True(t, admits(file.List(), "grace", "::1"))
	assert.Contains(t, log.String(), "line=1")
	assert.NotContains(t, log.String(), "hunter2")

	require.NoError(t, os.Remove(path))
	require.NoError(t, os.Mkdir(path, 0o700))
	assert.False(t, settle())
	assert.Equal(t, 1, file.List().Len(), "a file that can't be read stays as it was")

	require.NoError(t, os.Remove(path))
	require.True(t, settle())
	assert.Zero(t, file.List().Len(), "a file that has gone lists nobody")
}
