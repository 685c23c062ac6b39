package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
)

func (m match) clocks() []time.Duration {
	s := m.now()
	left := make([]time.Duration, len(s.Seats))
	for seat := range left {
		left[seat] = s.Timing().TimeLeft(game.Seat(seat), time.Now())
	}
	return left
}

func seconds(counts ...time.Duration) []time.Duration {
	for i := range counts {
		counts[i] *= time.Second
	}
	return counts
}

func TestClocksStartOnceEverySeatHasMoved(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess", "clock=1+3")
		r.pass(time.Hour)
		m.play("e4")
		r.pass(time.Hour)
		m.play("e5")
		assert.Equal(t, seconds(60, 60), m.clocks())

		r.pass(10 * time.Second)
		assert.Equal(t, seconds(50, 60), m.clocks())
		m.play("Nf3")
		r.pass(5 * time.Second)
		assert.Equal(t, seconds(53, 55), m.clocks())
	})
}

func TestATimeAMoveIsGivenAfreshEachMove(t *testing.T) {
	for control, allowed := range map[string]time.Duration{"30s": 30 * time.Second, "3d": 72 * time.Hour} {
		withFixture(t, func(t *testing.T, r *fixture) {
			m := r.duel("connect4", "clock="+control)
			m.play("1 2")
			r.pass(allowed - time.Millisecond)
			m.play("3")
			assert.Equal(t, []time.Duration{allowed, allowed}, m.clocks())
			r.pass(allowed)
			m.refuses(refusal.GameOver, grace, move("4"))
			m.endedIn(game.Win(0, game.Timeout))
		})
	}
}

func TestWatchersSeeATimeOutAtOnce(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4", "clock=0.11+0")
		seen := m.watch(linus)
		m.play("1 2")
		r.pass(6600 * time.Millisecond)
		assert.Equal(t, "grace wins: ada ran out of time.", wording.Verdict(seen.Load(), linus))
	})
}

func TestTimeRunsOutWithNobodyThere(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4", "clock=10m")
		s := m.play("1 2")
		r.pass(11 * time.Minute)
		log := m.log()
		assert.Equal(t, new(game.Win(1, game.Timeout)), log[len(log)-1].Outcome)
		assert.Equal(t, 10*time.Minute, log[len(log)-1].At.Sub(log[s.Seq-1].At))
	})
}

func TestATimeOutIsADrawIfTheOtherSideCannotMate(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		const queenAgainstKing = "fen=4k3/8/8/8/8/8/8/Q3K3 w - - 0 1"
		drawn, lost := r.duel("chess", queenAgainstKing, "clock=5s"), r.duel("chess", queenAgainstKing, "clock=5s")
		drawn.play("Qa2 Kd7")
		lost.play("Qa2 Kd7 Qa1")
		r.pass(5 * time.Second)
		drawn.endedIn(game.Draw(game.Timeout))
		lost.endedIn(game.Win(0, game.Timeout))
		assert.Equal(t, "Draw: you ran out of time, but grace can't win.", wording.Verdict(drawn.now(), ada))
		assert.Equal(t, game.Drawn, drawn.now().Summary().ResultFor(ada))
	})
}

func TestThreePlayOnWithoutOneWhoRunsOut(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("connect4", "clock=5s")
		m.play("1 2 3")
		r.pass(7 * time.Second)
		assert.True(t, m.now().IsTurnOf(grace))
		assert.Equal(t, seconds(0, 3, 5), m.clocks())
	})
}

func TestAnAgreedPauseStopsTheClocks(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		r.duel("chess").refuses(refusal.Forbidden, ada, table.Pause)

		m := r.duel("chess", "clock=1+0")
		m.play("e4 e5")
		m.do(ada, table.Pause)
		r.pass(5 * time.Second)
		assert.True(t, m.do(grace, table.Pause).Paused)
		r.pass(time.Hour)
		assert.Equal(t, seconds(55, 60), m.clocks())
		m.refuses(refusal.IllegalMove, ada, move("e5"))

		m.do(grace, table.Resume)
		r.pass(5 * time.Second)
		assert.Equal(t, seconds(50, 60), m.clocks())

		m.do(ada, table.Pause)
		m.do(grace, table.Pause)
		assert.False(t, m.play("Nf3").Paused)
	})
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess", "clock=1+0")
		m.play("e4 e5")
		for _, left := range seconds(50, 40, 30) {
			r.pass(10 * time.Second)
			r.restart(48 * time.Hour)
			assert.Equal(t, []time.Duration{left, time.Minute}, m.clocks())
		}
		s := m.play("Nf3")
		r.restart(time.Hour)
		r.pass(59 * time.Second)
		assert.Len(t, m.log(), s.Seq)
		r.pass(2 * time.Second)
		assert.Greater(t, len(m.log()), s.Seq)
		m.endedIn(game.Win(0, game.Timeout))
	})
}

func TestAQuickMatchWithNoFirstMoveIsAborted(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.openWith(quickSetup(chess.Game, ada, grace))
		r.pass(29 * time.Second)
		late := m.play("e4").Seats[1].Name
		r.pass(29 * time.Second)
		m.goesOn()
		r.pass(time.Second)
		m.endedIn(game.Draw(game.Aborted))
		assert.Equal(t, "Game aborted: "+late+" made no first move.", wording.Verdict(m.now(), ada))
		assert.Empty(t, m.now().Ratings)
	})
}
