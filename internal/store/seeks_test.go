package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/clock"
	"arcade/internal/code"
	"arcade/internal/store"
	"arcade/internal/table"
)

func TestSeeksArePairedOnce(t *testing.T) {
	onNodes(t, func(t *testing.T, dbs nodes) {
		ctx, ada, grace := t.Context(), enrol(t, dbs[0], "ada"), enrol(t, dbs[0], "grace")
		now := time.UnixMilli(time.Now().UnixMilli()).UTC()
		seeks := []store.Seek{
			{ID: "older", Game: "chess", Seat: table.Person(ada, 1500), Since: now.Add(-time.Second)},
			{ID: "newer", Game: "chess", Clock: clock.Control{Base: time.Minute}, Seat: table.Person(grace, 1600), Since: now},
		}
		require.EventuallyWithT(t, func(t *assert.CollectT) { // Seeks expire in a few seconds, so a slow machine tries again.
			require.NoError(t, dbs[0].Seeks.Renew(ctx, seeks...))
			standing, err := dbs[1].Seeks.List(ctx)
			require.NoError(t, err)
			assert.Equal(t, seeks, standing)
		}, 30*time.Second, time.Millisecond)

		assertOneWon(t, dbs.race(racers, func(db *store.Store, _ int) error {
			return db.Seeks.Pair(ctx, seeks, playing(code.New(), ada, grace))
		}), table.ErrOvertaken.Error())
		assert.Equal(t, []code.Code{must(dbs[0].Seeks.Drop(ctx, "older"))(t)}, codes(dbs[1].Lists.TablesOf(ctx, ada.ID))(t))
		assert.Empty(t, must(dbs[1].Seeks.Drop(ctx, "older"))(t))
	})
}

// Release 1 pairs any two seeks whose column game is the same, on the usual clock.
func TestRelease1CannotMistakeASeekOnAnotherClock(t *testing.T) {
	db, path := open(t)
	usual := store.Seek{ID: "a", Game: "chess"}
	bullet := store.Seek{ID: "b", Game: "chess", Clock: clock.Control{Base: time.Minute}}
	require.NoError(t, db.Seeks.Renew(t.Context(), usual, bullet))
	require.NoError(t, db.Close())

	var games string
	outside := execOutside(t, "sqlite", path, `SELECT 1`)
	require.NoError(t, outside.QueryRow(`SELECT group_concat(game ORDER BY id) FROM seeks`).Scan(&games))
	assert.Equal(t, "chess,chess 1+0", games)
}
