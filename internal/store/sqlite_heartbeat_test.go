package store

import (
	"context"
	"database/sql"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/table"
)

// withDeadline runs a test on fake time, with one table whose deadline is some way off.
func withDeadline(t *testing.T, in time.Duration, test func(*testing.T, *Store)) {
	synctest.Test(t, func(t *testing.T) {
		s, err := Open(t.Context(), filepath.Join(t.TempDir(), "arcade.db"))
		require.NoError(t, err)
		defer s.Close()
		_, err = s.Logs.Append(t.Context(), table.Change{
			Entries:  []table.Entry{{Seq: 1, At: time.Now()}},
			Summary:  table.Summary{Code: "A"},
			Deadline: time.Now().Add(in),
		})
		require.NoError(t, err)
		require.NoError(t, s.Uptime.sqliteHeartbeat(t.Context()))
		test(t, s)
	})
}

// storedHeartbeats ticks for a while, and counts the heartbeats that reach the database.
func storedHeartbeats(t *testing.T, s *Store, d time.Duration) int {
	stored := map[int64]bool{}
	for range d / sqliteTick {
		time.Sleep(sqliteTick)
		require.NoError(t, s.Uptime.sqliteHeartbeat(t.Context()))
		beat, err := first(list(t.Context(), s.reader, oneColumn[int64], `SELECT beat FROM uptime`))
		require.NoError(t, err)
		stored[beat] = true
	}
	return len(stored) - 1
}

func TestHeartbeatsAreStoredOftenOnlyWhileADeadlineIsNear(t *testing.T) {
	withDeadline(t, table.WaitLimit, func(t *testing.T, s *Store) {
		assert.Equal(t, 3, storedHeartbeats(t, s, 3*time.Minute))
		assert.Zero(t, s.Uptime.Downtime())
	})
	withDeadline(t, 5*time.Minute, func(t *testing.T, s *Store) {
		assert.Equal(t, 10, storedHeartbeats(t, s, 10*time.Second))
		assert.Zero(t, s.Uptime.Downtime())
	})
}

func TestASlowWriteIsDowntime(t *testing.T) {
	withDeadline(t, time.Minute, func(t *testing.T, s *Store) {
		began := wallNow()
		go func() {
			_ = s.write(t.Context(), func(context.Context, *sql.Tx) error {
				time.Sleep(8 * time.Second)
				return nil
			})
		}()
		time.Sleep(sqliteTick)
		require.NoError(t, s.Uptime.sqliteHeartbeat(t.Context()))
		time.Sleep(sqliteTick)
		require.Error(t, s.Uptime.sqliteHeartbeat(t.Context()))
		assert.Equal(t, table.Downtime{Since: began}, s.Uptime.Downtime())

		require.NoError(t, s.Uptime.sqliteHeartbeat(t.Context()))
		assert.Equal(t, table.Downtime{Total: 8 * time.Second}, s.Uptime.Downtime())
	})
}

func TestADiskWithRoomOnlyForHeartbeatsIsStillDown(t *testing.T) {
	withDeadline(t, time.Minute, func(t *testing.T, s *Store) {
		ctx, began := t.Context(), wallNow()
		require.NoError(t, s.exec(ctx, `PRAGMA max_page_count = 1`)) // The file keeps its size, but can't grow.
		require.ErrorContains(t, s.exec(ctx, `INSERT INTO settled VALUES ('large', hex(zeroblob(99999)))`), "full")
		time.Sleep(sqliteTick)
		require.NoError(t, s.write(ctx, s.Uptime.writeHeartbeat))
		require.ErrorContains(t, s.Uptime.sqliteHeartbeat(ctx), "full")
		assert.Equal(t, table.Downtime{Since: began}, s.Uptime.Downtime())

		require.NoError(t, s.exec(ctx, `PRAGMA max_page_count = 99999`))
		require.NoError(t, s.Uptime.sqliteHeartbeat(ctx))
		assert.Equal(t, table.Downtime{Total: sqliteTick}, s.Uptime.Downtime())
	})
}

// The monotonic clock may stop while a machine sleeps, and Go prefers it whenever two times both have a reading.
func TestDowntimeIsMeasuredByTheWallClock(t *testing.T) {
	assert.NotContains(t, wallNow().String(), "m=")
}

func TestCommitsFlushTheDrivesCache(t *testing.T) {
	withDeadline(t, time.Minute, func(t *testing.T, s *Store) {
		on, err := first(list(t.Context(), s.writer, oneColumn[bool], `PRAGMA fullfsync`))
		require.NoError(t, err)
		assert.True(t, on)
	})
}
