package main

import (
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/hostkeys"
	"arcade/internal/backup"
	"arcade/internal/testkit/arcadetest"
)

// Each folder in testdata is an arcade as one release stored it: a dump of its database, and the replies that it
// gave, without the fields that depend on the time or on wording. Never edit one. A release that stores something new
// adds another folder.

func TestWhatEachReleaseStoredStillOpens(t *testing.T) {
	t.Parallel()
	releases, err := filepath.Glob("testdata/release-*")
	require.NoError(t, err)
	require.NotEmpty(t, releases)
	admins := arcadetest.KeysFile(t, arcadetest.Listed("ada"))
	for _, release := range releases {
		t.Run(filepath.Base(release)+" in SQLite", func(t *testing.T) {
			t.Parallel()
			repliesAsBefore(t, binary.Serve(t, unpack(t, release), "--admins", admins), release)
		})
		t.Run(filepath.Base(release)+" in PostgreSQL", func(t *testing.T) {
			t.Parallel()
			// Copying creates the release's schema, fills it, and then migrates it.
			url := postgres.Database(t)
			succeed(t, arcade(t, "copy", "--data", unpack(t, release), "--database", url))
			repliesAsBefore(t, binary.Serve(t, t.TempDir(), "--admins", admins, "--database", url), release)
		})
	}
}

func unpack(t *testing.T, release string) (data string) {
	dump, err := os.ReadFile(filepath.Join(release, "arcade.sql"))
	require.NoError(t, err)
	data = t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(data, backup.Database))
	require.NoError(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), string(dump))
	require.NoError(t, err)
	_, err = hostkeys.LoadOrCreate(filepath.Join(data, backup.HostKey))
	require.NoError(t, err)
	return data
}

func repliesAsBefore(t *testing.T, server *arcadetest.Process, release string) {
	exchanges, err := os.ReadFile(filepath.Join(release, "replies.jsonl"))
	require.NoError(t, err)
	players := connect(t, server, []string{"ada", "grace", "linus"})
	for line := range strings.Lines(string(exchanges)) {
		var was struct {
			As      string
			Request json.RawMessage
			Reply   any
		}
		require.NoError(t, json.Unmarshal([]byte(line), &was))
		var now any
		require.NoError(t, json.Unmarshal([]byte(players[was.As].Call("%s", was.Request).Raw), &now))
		assert.Equal(t, was.Reply, onlyFieldsOf(was.Reply, now), "%s: %s", was.As, was.Request)
	}
}

// onlyFieldsOf removes from a JSON value the fields that an older one lacks, because a release may add fields.
func onlyFieldsOf(old, now any) any {
	switch now := now.(type) {
	case map[string]any:
		fields, _ := old.(map[string]any)
		kept := map[string]any{}
		for name, value := range fields {
			kept[name] = onlyFieldsOf(value, now[name])
		}
		return kept
	case []any:
		items, _ := old.([]any)
		for i := range min(len(items), len(now)) {
			now[i] = onlyFieldsOf(items[i], now[i])
		}
	}
	return now
}
