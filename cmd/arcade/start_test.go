package main

import (
	"database/sql"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/backup"
)

func TestStartUpSaysHowToConnect(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "not yet made", "100% ?#")
	server := binary.Serve(t, data)
	_, port, _ := net.SplitHostPort(server.Addr)
	for _, line := range []string{
		"  ssh -p " + port + " 127.0.0.1\n", data, "To let others in, add: --listen :" + port,
	} {
		assert.Contains(t, server.Output.String(), line)
	}
	assert.FileExists(t, filepath.Join(data, backup.Database))
	assert.Equal(t, server.Fingerprint, server.PresentedKey(t))
}

func TestTheHostKeyIsKept(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := binary.Serve(t, data)
	first.Kill()
	assert.Equal(t, first.Fingerprint, binary.Serve(t, data).PresentedKey(t))
	elsewhere := binary.Serve(t, t.TempDir(), "--host-key", filepath.Join(data, backup.HostKey))
	assert.Equal(t, first.Fingerprint, elsewhere.PresentedKey(t))
	assert.NotEqual(t, first.Fingerprint, binary.Serve(t, t.TempDir()).PresentedKey(t))
}

func TestWhatStopsAStartIsSaidInOneLine(t *testing.T) {
	t.Parallel()
	inUse, newer, corrupt := t.TempDir(), t.TempDir(), t.TempDir()
	running := binary.Serve(t, inUse)
	binary.Serve(t, newer).Kill()
	_, err := openDatabase(t, newer).Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	require.NoError(t, err)
	notes := filepath.Join(corrupt, backup.Database)
	require.NoError(t, os.WriteFile(notes, []byte(strings.Repeat("notes\n", 100)), 0o600))

	for _, c := range []struct {
		flag, value, says string
		status            int
	}{
		{"--listen", running.Addr, "address already in use); choose another address with --listen", 1},
		{"--metrics", running.Addr, "address already in use); choose another address with --metrics", 1},
		{"--listen", "23234", `--listen must be HOST:PORT, or :PORT for every address, not "23234"`, 1},
		{"--data", inUse, "another arcade is using it", 1},
		{"--data", newer, "it is from a newer release (schema 9999;", 1},
		{"--data", corrupt, "file is not a database", 1},
		{"--data", notes, "can't make the data folder", 1},
		{"--host-key", notes, "is not a private key", 1},
		{"--host-key", notes + ".missing", "no such file", 1},
		{"--public-host", "ssh://play.example.com/", "--public-host must be HOST or HOST:PORT", 1},
		{"--timezone", "Paris", `--timezone: "Paris" is not a time zone`, 1},
		{"--puzzles", notes, "none of its 100 rows is a puzzle; row 1: it lacks a column", 1},
		{"--max-rate", "lots", "--max-rate: must be a whole number", 2},
		{"--log-format", "xml", `--log-format must be one of "text","json"`, 2},
	} {
		flags := map[string]string{"--listen": "127.0.0.1:0", "--data": t.TempDir(), c.flag: c.value}
		words := []string{"serve"}
		for flag, value := range flags {
			words = append(words, flag, value)
		}
		serve := arcade(t, words...)
		assert.Contains(t, errorLine(t, serve, c.status), c.says)
	}
	running.Dial(t, "ada").Must("new tictactoe")
}

func openDatabase(t *testing.T, data string) *sql.DB {
	t.Helper()
	const options = "?_txlock=immediate&_pragma=busy_timeout(30000)"
	db, err := sql.Open("sqlite", filepath.Join(data, backup.Database)+options)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}
