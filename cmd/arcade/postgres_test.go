package main

import (
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/backup"
	"arcade/internal/store"
)

func refusedToServe(t *testing.T, flags ...string) string {
	t.Helper()
	return errorLine(t, arcade(t, append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...), 1)
}

func TestANodeOnPostgresNeedsNoFolderAndShowsNoPassword(t *testing.T) {
	t.Parallel()
	database := postgres.Database(t)
	parsed, err := url.Parse(database)
	require.NoError(t, err)
	password, _ := parsed.User.Password()
	nowhere := filepath.Join(os.DevNull, "arcade")

	server := binary.Serve(t, nowhere, "--database", database)
	code := server.Dial(t, "ada").Must("new chess").FirstLine()
	location := "PostgreSQL database " + parsed.Path[1:] + " at " + parsed.Host
	assert.Contains(t, server.Output.String(), "Data:      "+location+"\n")
	second := refusedToServe(t, "--database", database)
	assert.Contains(t, second, "give every one --nats")
	wrong := refusedToServe(t, "--database", strings.Replace(database, password, password+"x", 1))
	assert.Contains(t, wrong, "password authentication failed")
	assert.NotContains(t, server.Output.String()+second+wrong, password)

	server.Kill()
	again := binary.Serve(t, nowhere, "--database", database)
	assert.Equal(t, server.Fingerprint, again.Fingerprint)
	assert.Equal(t, "chess", again.Dial(t, "ada").API().Do("get", code).Game)
}

func TestTheFirstNodesHostKeyIsEveryNodes(t *testing.T) {
	t.Parallel()
	database, ours, theirs := postgres.Database(t), t.TempDir(), t.TempDir()
	presented := func(data string, flags ...string) string {
		server := binary.Serve(t, data, flags...)
		defer server.Kill()
		return server.Fingerprint
	}
	ourKey, theirKey, theirFile := presented(ours), presented(theirs), filepath.Join(theirs, backup.HostKey)
	assert.Equal(t, ourKey, presented(ours, "--database", database))
	assert.Equal(t, ourKey, presented(theirs, "--database", database))
	refusal := refusedToServe(t, "--database", database, "--host-key", theirFile)
	for _, part := range []string{ourKey, theirKey, "leave out --host-key", store.ForgetHostKey} {
		assert.Contains(t, refusal, part)
	}

	psql, err := sql.Open("pgx", database)
	require.NoError(t, err)
	defer psql.Close()
	_, err = psql.ExecContext(t.Context(), store.ForgetHostKey)
	require.NoError(t, err)
	assert.Equal(t, theirKey, presented(ours, "--database", database, "--host-key", theirFile))
}

func TestFlagsThatMakeNoClusterAreRefused(t *testing.T) {
	t.Parallel()
	assert.Contains(t, refusedToServe(t, "--nats", "nats://127.0.0.1:1"), "--nats needs --database")
	assert.Contains(t, refusedToServe(t, "--database", "arcade.db"), "--database: that is not a PostgreSQL URL")
}

func TestBackupLeavesPostgresToPgDump(t *testing.T) {
	t.Parallel()
	data, file := t.TempDir(), filepath.Join(t.TempDir(), "arcade.tar.gz")
	binary.Serve(t, data).Kill()
	stale := arcade(t, "backup", file, "--data", data)
	stale.Env = append(stale.Env, "ARCADE_DATABASE=postgres://127.0.0.1:1/arcade")
	assert.Contains(t, errorLine(t, stale, 1), "pg_dump")
	assert.NoFileExists(t, file)
}
