package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/backup"
)

func TestABackupTakenDuringPlayRestores(t *testing.T) {
	t.Parallel()
	data, file, restored := t.TempDir(), filepath.Join(t.TempDir(), "arcade.tar.gz"), filepath.Join(t.TempDir(), "new")
	server := binary.Serve(t, data, "--max-rate", "0")
	api := server.Dial(t, "ada").API()
	code := api.New("tictactoe", `"seats":"me,me","size":30,"line":30`).Code
	var moves []string
	for i := range 300 {
		moves = append(moves, fmt.Sprintf("%c%d", 'a'+i%20, 1+i/20))
	}
	api.Move(code, moves[:10]...)
	for _, move := range moves[10:] {
		// The server stores these moves while the backup runs.
		api.Send(fmt.Sprintf(`{"op":"move","table":%q,"move":%q}`, code, move))
	}
	succeed(t, arcade(t, "backup", file, "--data", data))
	for range moves[10:] {
		require.True(t, api.Reply().OK)
	}

	succeed(t, arcade(t, "restore", file, "--data", restored))
	again := binary.Serve(t, restored)
	assert.Equal(t, server.Fingerprint, again.Fingerprint)
	api = again.Dial(t, "ada").API()
	kept := api.Do("get", code).Moves
	require.GreaterOrEqual(t, len(kept), 10)
	assert.Equal(t, moves[:len(kept)], kept)
	api.Move(code, "30,30")
}

func TestABackupOfAKilledServerGoesThroughAPipe(t *testing.T) {
	t.Parallel()
	other, data, restored := t.TempDir(), t.TempDir(), t.TempDir()
	binary.Serve(t, other).Kill()
	key := filepath.Join(other, backup.HostKey)
	server := binary.Serve(t, data, "--host-key", key)
	code := server.Dial(t, "ada").Must("new chess").FirstLine()
	server.Kill()

	assert.Contains(t, errorLine(t, arcade(t, "backup", "-", "--data", data), 1),
		"name the server's key with --host-key")
	restore := arcade(t, "restore", "-", "--data", restored)
	saved := succeed(t, arcade(t, "backup", "-", "--data", data, "--host-key", key))
	restore.Stdin = strings.NewReader(saved)
	succeed(t, restore)
	again := binary.Serve(t, restored)
	assert.Equal(t, server.Fingerprint, again.Fingerprint)
	assert.Equal(t, "chess", again.Dial(t, "ada").API().Do("get", code).Game)
}

func TestBackupAndRestoreChangeNothingWhenTheyRefuse(t *testing.T) {
	t.Parallel()
	data, backups, empty := t.TempDir(), t.TempDir(), t.TempDir()
	binary.Serve(t, data)
	file := filepath.Join(backups, "arcade.tar.gz")
	succeed(t, arcade(t, "backup", file, "--data", data))
	whole, err := os.ReadFile(file)
	require.NoError(t, err)

	assert.Contains(t, errorLine(t, arcade(t, "backup", file, "--data", data), 1), "already exists")
	assert.Contains(t, errorLine(t, arcade(t, "backup", file+"2", "--data", empty), 1), "there is no arcade in")
	unwritable := filepath.Join(backups, "missing", "file")
	assert.Contains(t, errorLine(t, arcade(t, "backup", unwritable, "--data", data), 1), "can't write")
	assert.Contains(t, errorLine(t, arcade(t, "restore", file, "--data", data), 1), "already holds an arcade")
	after, err := os.ReadFile(file)
	require.NoError(t, err)
	assert.Equal(t, whole, after)
	left, err := os.ReadDir(backups)
	require.NoError(t, err)
	assert.Len(t, left, 1)

	wrongSum := []byte(string(whole))
	wrongSum[len(wrongSum)-5]++
	for _, damaged := range []string{"", "notes", string(whole[:len(whole)/2]), string(wrongSum)} {
		restore := arcade(t, "restore", "-", "--data", empty)
		restore.Stdin = strings.NewReader(damaged)
		assert.Contains(t, errorLine(t, restore, 1), "not a whole file")
	}
	succeed(t, arcade(t, "restore", file, "--data", empty))
}
