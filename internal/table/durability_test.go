package table_test

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

var errDisk = errors.New("the disk is full")

func failing() error { return errDisk }

func TestAMoveIsStoredBeforeAnyoneSeesIt(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		seen, written := m.watch(grace), make(chan error)
		r.store.fail(func() error { return <-written }, nil, nil)

		var answered atomic.Bool
		go func() {
			_, err := m.try(ada, move("4"))
			answered.Store(err == nil)
		}()
		synctest.Wait()
		assert.False(t, answered.Load())
		assert.Empty(t, seen.Load().SeenBy(game.Watcher).Last())

		written <- nil
		synctest.Wait()
		assert.True(t, answered.Load())
		assert.Equal(t, game.Move("4"), seen.Load().SeenBy(game.Watcher).Last())
	})
}

func TestAMoveThatCannotBeStoredIsRefusedAndCanBeMadeAgain(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		r.store.fail(failing, nil, nil)
		_, err := m.try(ada, move("4"))
		assert.True(t, refusal.Is(err, refusal.Unavailable))
		assert.Empty(t, m.moves())

		r.store.fail(nil, nil, nil)
		m.play("5")
		assert.Equal(t, "5", m.moves())
	})
}

func TestWhatWasStoredDespiteAnErrorCountsOnce(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		r.store.fail(nil, errDisk, nil)
		m := r.duel("tictactoe", "rated=true")
		s := m.play("a1 b1 a2 b2 a3")
		assert.Equal(t, []table.RatingChange{{Before: 1500, After: 1662}, {Before: 1500, After: 1338}}, s.Ratings)
		assert.EqualValues(t, 7, r.changes.Load())

		r.restart(time.Minute)
		rating, err := r.db.Ratings.Rating(t.Context(), ada, "tictactoe")
		require.NoError(t, err)
		assert.Equal(t, 1662, rating)
	})
}

func TestAMoveOfUnknownFateComesToLight(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		reported := r.changes.Load()
		r.store.fail(nil, errDisk, errDisk)
		_, err := m.try(ada, move("4"))
		assert.ErrorContains(t, err, "could not tell whether")

		r.store.fail(nil, nil, nil)
		m.refuses(refusal.NotYourTurn, ada, move("4"))
		assert.Equal(t, reported+1, r.changes.Load())
	})
}

func TestATimeOutThatCannotBeStoredIsTriedAgain(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4", "clock=2s")
		seen := m.watch(grace)
		m.play("1 2")
		r.store.fail(failing, nil, nil)
		r.pass(4 * time.Second)
		assert.Nil(t, seen.Load().Outcome)

		r.store.fail(nil, nil, nil)
		r.pass(time.Second)
		assert.Equal(t, new(game.Win(1, game.Timeout)), seen.Load().Outcome)
	})
}

func TestATableLeavesMemoryOnlyWhenNobodyWatches(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		seen := m.watch(linus)
		r.pass(time.Hour)
		m.play("1")
		assert.EqualValues(t, 1, r.store.loads.Load())

		r.registry.Unwatch(m.code, seen)
		r.pass(time.Minute)
		assert.Equal(t, "1", m.moves())
		assert.EqualValues(t, 2, r.store.loads.Load())
	})
}

func TestAClosedRegistryRefuses(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		r.registry.Close()
		_, err := m.try(ada, move("1"))
		assert.ErrorContains(t, err, "shutting down")
	})
}
