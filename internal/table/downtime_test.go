package table_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// suspend lets time go by with no heartbeat, as it does for a process that is suspended.
func (r *fixture) suspend(d time.Duration) {
	r.beat()
	r.pass(d)
}

// run lets time go by with heartbeats.
func (r *fixture) run(d time.Duration) {
	r.beat()
	for range d / r.db.Uptime.HeartbeatInterval() {
		r.pass(r.db.Uptime.HeartbeatInterval())
		r.beat()
	}
}

func (r *fixture) beat() {
	_, err := r.db.Uptime.Heartbeat(r.t.Context(), false)
	require.NoError(r.t, err)
}

func TestClocksStandStillInAnOutageAndRunOnAfterIt(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4", "clock=8s")
		seen := m.watch(grace)
		m.play("1 2")
		r.run(3 * time.Second)
		loads := r.store.loads.Load()
		r.suspend(11 * time.Second)
		assert.True(t, seen.Load().Timing().Stopped())
		assert.Equal(t, seconds(5, 8), m.clocks())

		r.run(4 * time.Second)
		assert.False(t, seen.Load().Timing().Stopped())
		assert.Equal(t, seconds(1, 8), m.clocks())
		assert.Equal(t, loads+1, r.store.loads.Load(), "the log is not replayed")
		r.run(time.Second)
		assert.Equal(t, new(game.Win(1, game.Timeout)), seen.Load().Outcome)
	})
}

func TestNoDeadlineComesInAnOutage(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		quick := r.openWith(quickSetup(chess.Game, ada, grace))
		dropped := r.duel("chess", "clock=10+0")
		dropped.watch(ada)
		r.run(20 * time.Second)
		r.suspend(time.Hour)
		dropped.refuses(refusal.Forbidden, ada, table.Claim)

		r.run(9 * time.Second)
		dropped.refuses(refusal.Forbidden, ada, table.Claim)
		quick.goesOn()
		r.run(time.Second)
		quick.endedIn(game.Draw(game.Aborted))
	})
}

func TestAMoveThatEndsAnOutageIsChargedNoneOfIt(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess", "clock=1+0")
		m.play("e4 e5")
		r.run(10 * time.Second)
		r.suspend(time.Hour)
		m.play("Nf3")
		r.run(5 * time.Second)
		assert.Equal(t, seconds(50, 55), m.clocks())
		r.restart(time.Hour)
		assert.Equal(t, seconds(50, 55), m.clocks())
	})
}

func TestATableThatOpensInAnOutageGainsNoTime(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		r.suspend(time.Hour)
		m := r.duel("chess", "clock=1+0")
		m.play("e4 e5")
		r.run(5 * time.Second)
		assert.Equal(t, seconds(55, 60), m.clocks())
	})
}

// slowMailbox keeps its table busy for as long as it is told to, once.
type slowMailbox chan time.Duration

func (b slowMailbox) Put(*table.Snapshot) {
	select {
	case d := <-b:
		time.Sleep(d)
	default:
	}
}

func TestAMoveIsTimedByItsArrival(t *testing.T) {
	// A busy table may turn to its timer or to the move first, so this is tried several times.
	for range 10 {
		withFixture(t, func(t *testing.T, r *fixture) {
			m, slow := r.duel("chess", "clock=0.1+0"), make(slowMailbox, 1)
			_, err := r.registry.Watch(t.Context(), m.code, linus, slow)
			require.NoError(t, err)
			m.play("e4 e5")
			r.pass(5 * time.Second)

			slow <- 2 * time.Second
			go m.watch(grace)
			synctest.Wait()
			m.do(ada, move("Nf3"))
			assert.Equal(t, time.Second, m.clocks()[0])
		})
	}
}
