package main

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/backup"
	"arcade/internal/testkit/arcadetest"
)

func TestALostDatabaseOrHostKeyIsWarnedOf(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	database := filepath.Join(data, backup.Database)
	start := func() string {
		server := binary.Serve(t, data)
		server.Kill()
		return server.Output.String()
	}
	assert.NotContains(t, start(), "arcade restore", "a first start")
	assert.NotContains(t, start(), "arcade restore", "an ordinary start")

	const warning = `level=WARN msg="starting a new arcade.*arcade restore`
	require.NoError(t, os.Remove(database+"-wal"))
	require.NoError(t, os.Truncate(database, 0))
	assert.Contains(t, errorLine(t, arcade(t, "backup", "-", "--data", data), 1), "is empty")
	assert.Contains(t, errorLine(t, arcade(t, "copy", "--data", data, "--database", "postgres://127.0.0.1/x"), 1),
		"is empty")
	assert.Regexp(t, warning, start(), "an empty file")
	require.NoError(t, os.Remove(database))
	assert.Regexp(t, warning, start(), "no file")
	require.NoError(t, os.Remove(filepath.Join(data, backup.HostKey)))
	assert.Regexp(t, `level=WARN msg="making a new host key.*arcade restore`, start())
}

func TestCorruptPagesFailTheHealthCheck(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := binary.Serve(t, data)
	first.Dial(t, "ada").Must("new chess")
	first.Kill()
	db := openDatabase(t, data)
	var offset int64
	require.NoError(t, db.QueryRow(`
		SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'tokens'`).Scan(&offset))
	require.NoError(t, db.Close()) // This moves every page out of the write-ahead log.
	file, err := os.OpenFile(filepath.Join(data, backup.Database), os.O_WRONLY, 0)
	require.NoError(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte{0xff}, 512), offset)
	require.NoError(t, err)
	require.NoError(t, file.Close())

	// Nobody asks for a token, so only the check at start-up can find the page.
	server := binary.Serve(t, data, "--metrics", "127.0.0.1:0")
	logged := func() bool { return strings.Contains(server.Output.String(), "the database failed its check") }
	require.Eventually(t, logged, arcadetest.Timeout, 10*time.Millisecond)
	status, why := scrape(t, server, "/healthz")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, why, `"arcade restore"`)
	assert.Contains(t, errorLine(t, arcade(t, "backup", "-", "--data", data), 1), `"arcade restore"`)
}

func TestAFolderThatMovedToPostgresIsNotBackedUp(t *testing.T) {
	t.Parallel()
	url, data, file := postgres.Database(t), t.TempDir(), filepath.Join(t.TempDir(), "arcade.tar.gz")
	binary.Serve(t, data).Kill()
	assert.Contains(t, succeed(t, arcade(t, "copy", "--data", data, "--database", url)), "pg_dump")
	assert.Contains(t, errorLine(t, arcade(t, "backup", file, "--data", data), 1), "pg_dump")
	assert.NoFileExists(t, file)
	moved := binary.Serve(t, data, "--database", url)
	moved.Kill()
	assert.NotContains(t, moved.Output.String(), "pg_dump")

	back := binary.Serve(t, data)
	assert.Contains(t, back.Output.String(), "to serve the copy, add --database")
	succeed(t, arcade(t, "backup", file, "--data", data))
	back.Kill()
	assert.Contains(t, binary.Serve(t, data, "--database", url).Output.String(), "back up with pg_dump")
}

func TestTheDatabaseURLTakesLibpqsSettings(t *testing.T) {
	t.Parallel()
	url := strings.Replace(postgres.Database(t), "127.0.0.1", "db.invalid", 1) + "&hostaddr=127.0.0.1" +
		"&keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=3&tcp_user_timeout=9000" +
		"&fallback_application_name=games&client_encoding=auto&gssencmode=disable&gsslib=gssapi&gssdelegation=0" +
		"&sslcompression=0&ssl_min_protocol_version=TLSv1.2&ssl_max_protocol_version=TLSv1.3&load_balance_hosts=disable"
	binary.Serve(t, t.TempDir(), "--database", url).Dial(t, "ada").Must("new chess")
}
