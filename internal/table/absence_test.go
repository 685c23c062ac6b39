package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func TestAGameIsClaimedAMinuteAfterAPlayerDrops(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess", "clock=10+0")
		adaSees, graceSees := m.watch(ada), m.watch(grace)
		m.play("e4 e5")
		m.refuses(refusal.Forbidden, ada, table.Claim)

		r.registry.Unwatch(m.code, graceSees)
		assert.False(t, adaSees.Load().Seats[1].Online)
		r.pass(59 * time.Second)
		r.registry.Unwatch(m.code, m.watch(grace))
		r.pass(59 * time.Second)
		m.refuses(refusal.Forbidden, ada, table.Claim)

		r.pass(time.Second)
		m.goesOn()
		m.do(ada, table.Claim)
		m.endedIn(game.Win(0, game.Abandoned))
	})
}

func TestUntimedAndDayLongGamesWait(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		for _, control := range []string{"none", "1h", "1d"} {
			m := r.duel("chess", "clock="+control)
			m.watch(ada)
			r.pass(10 * time.Minute)
			m.refuses(refusal.Forbidden, ada, table.Claim)
		}
	})
}

func TestNobodyIsAbsentWhileTheArcadeIsDown(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		m := r.duel("chess", "clock=10+0")
		r.restart(time.Hour)
		m.watch(ada)
		m.refuses(refusal.Forbidden, ada, table.Claim)
	})
}

func TestTheRestPlayOnAfterAClaim(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("connect4", "clock=10+0")
		m.watch(grace)
		m.watch(linus)
		r.pass(table.AbsenceLimit)
		assert.True(t, m.do(linus, table.Claim).IsTurnOf(grace))
	})
}

func TestWhoIsThere(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess")
		seen := m.watch(linus)
		m.watch(linus)
		m.watch(ada)
		r.registry.Unwatch(m.code, m.watch(ada))
		assert.True(t, seen.Load().Seats[0].Online, "on her other connection")
		assert.Equal(t, 1, seen.Load().Watchers)

		_, err := r.registry.Touch(t.Context(), m.code, grace)
		require.NoError(t, err)
		r.pass(59 * time.Second)
		assert.True(t, seen.Load().Seats[1].Online)
		r.pass(time.Second)
		assert.False(t, seen.Load().Seats[1].Online)
	})
}
