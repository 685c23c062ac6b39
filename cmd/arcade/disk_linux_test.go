package main

import (
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"arcade/internal/testkit/arcadetest"
)

func TestAFullDiskRefusesTheMoveAndRecovers(t *testing.T) {
	t.Parallel()
	checkWriteFailure(t, func(server *arcadetest.Process, _ string) (restore func()) {
		var was unix.Rlimit
		require.NoError(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, nil, &was))
		full := unix.Rlimit{Cur: 0, Max: was.Max}
		require.NoError(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &full, nil))
		return func() { require.NoError(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &was, nil)) }
	})
}

func TestALockedDatabaseRefusesTheMoveAndRecovers(t *testing.T) {
	t.Parallel()
	checkWriteFailure(t, func(_ *arcadetest.Process, data string) (restore func()) {
		lock, err := openDatabase(t, data).Begin()
		require.NoError(t, err)
		return func() { require.NoError(t, lock.Rollback()) }
	})
}

// checkWriteFailure plays at two tables, and tries a move at one of them while the database can't be written.
func checkWriteFailure(t *testing.T, breakWrites func(server *arcadetest.Process, data string) (restore func())) {
	data := t.TempDir()
	server := binary.Serve(t, data, "--metrics", "127.0.0.1:0")
	ada, grace := server.Dial(t, "ada").API(), server.Dial(t, "grace").API()
	code, other := ada.New("tictactoe", `"seats":"me,me"`).Code, grace.New("connect4", `"seats":"me,me"`).Code
	ada.Move(code, "a1")
	grace.Move(other, "4")

	restore := breakWrites(server, data)
	refused := ada.Call(`{"op":"move","table":%q,"move":"c3"}`, code).Error
	assert.Equal(t, "unavailable", refused.Code)
	assert.Contains(t, refused.Message, "could not save")
	server.Output.Expect(t, "level=ERROR")
	assert.Equal(t, []string{"a1"}, ada.Do("get", code).Moves)
	assert.Equal(t, []string{"4"}, grace.Do("get", other).Moves)
	status, why := scrape(t, server, "/healthz")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, why, "can't be written")

	restore()
	ada.Move(code, "b2")
	grace.Move(other, "5")
	status, _ = scrape(t, server, "/healthz")
	assert.Equal(t, http.StatusOK, status)
	server.Kill()
	api := binary.Serve(t, data).Dial(t, "ada").API()
	assert.Equal(t, []string{"a1", "b2"}, api.Do("get", code).Moves)
	assert.Equal(t, []string{"4", "5"}, api.Do("get", other).Moves)
}

func TestAnUnwritableFolderIsSaidInOneLine(t *testing.T) {
	t.Parallel()
	const nobody = 65534
	data := t.TempDir()
	require.NoError(t, os.Chmod(filepath.Dir(data), 0o755))
	require.NoError(t, os.Chmod(data, 0o555))
	for _, folder := range []string{data, filepath.Join(data, "below")} {
		serve := arcade(t, "serve", "--listen", "127.0.0.1:0", "--data", folder)
		play := arcade(t, "play", "--data", folder)
		if os.Geteuid() == 0 {
			// Root can write anywhere, so the commands run as nobody.
			serve.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
			play.SysProcAttr = &syscall.SysProcAttr{Credential: serve.SysProcAttr.Credential}
		}
		const said = `data folder.*permission denied.*--data`
		assert.Regexp(t, said, errorLine(t, serve, 1))
		screen := inTerminal(t, play)
		assert.Equal(t, 1, screen.exitStatus())
		assert.Regexp(t, said, screen.Raw.String())
	}
}
