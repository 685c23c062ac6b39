package table_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

var premove = table.SetPremove

func premoveOf(s *table.Snapshot, viewer game.Seat) string {
	kept, _ := s.SeenBy(viewer).Premove()
	return kept.Text
}

func TestAPremoveIsPlayedOnceInEveryGameWithTurns(t *testing.T) {
	for id, c := range map[string]struct{ first, reply, third, want string }{
		"chess":     {"e4", "  Nf6\r\n", "e5", "e2e4 g8f6 e4e5"},
		"connect4":  {"4", "4", "4", "4 4 4"},
		"tictactoe": {"a1", "B2", "c1", "a1 b2 c1"},
		"gomoku":    {"h8", "h9", "a1", "h8 h9 a1"},
	} {
		withFixture(t, func(t *testing.T, r *fixture) {
			m := r.duel(id)
			m.do(grace, premove(c.reply))
			m.do(ada, move(c.first))
			s := m.do(ada, move(c.third))
			assert.Equal(t, c.want, m.moves())
			_, dropped := s.SeenBy(1).DroppedPremove()
			assert.False(t, dropped, id)
		})
	}
}

func TestAPremoveRollsTheDie(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("snakes")
		before := m.do(grace, premove("roll"))
		s := before
		for premoveOf(s, 1) != "" {
			s = m.do(ada, move("roll"))
		}
		assert.Contains(t, table.Progress{Before: before, After: s}.Movers(), game.Seat(1))
		assert.NotContains(t, s.ToAct(), game.Chance)
	})
}

func TestAPremoveIsPrivateAndFree(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess", "clock=1+0")
		m.play("e4 d5")
		owner, opponent, watcher := m.watch(grace), m.watch(ada), m.watch(linus)
		before, changes := m.now(), r.changes.Load()

		s := m.do(grace, premove("Qxd5"))
		kept, _ := owner.Load().SeenBy(1).Premove()
		assert.Equal(t, game.Move("d8d5"), kept.Move)
		assert.Equal(t, before.Seq, s.Seq)
		assert.Empty(t, premoveOf(s, 0)+premoveOf(s, game.Watcher))
		r.pass(5 * time.Second)
		assert.Same(t, before, opponent.Load())
		assert.Same(t, before, watcher.Load())
		assert.Equal(t, changes, r.changes.Load())

		s = m.do(ada, table.Play(table.Move{Text: "exd5", Seq: &before.Seq}))
		assert.Equal(t, "e2e4 d7d5 e4d5 d8d5", m.moves())
		assert.Equal(t, seconds(55, 60), m.clocks())
		assert.True(t, table.Progress{Before: before, After: s}.TurnCameTo(0))
	})
}

func TestAnIllegalPremoveIsDroppedAndNeverPlayedLater(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess")
		m.play("e4 e5")
		m.do(grace, premove("exd4"))
		s := m.play("Nf3")
		dropped, ok := s.SeenBy(1).DroppedPremove()
		require.True(t, ok)
		assert.Equal(t, refusal.IllegalMove, dropped.Why.Code)
		assert.Empty(t, premoveOf(s, 1))
		_, ok = s.SeenBy(0).DroppedPremove()
		assert.False(t, ok, "only its owner is told")

		assert.Equal(t, []game.Seat{1}, m.play("Nc6 d4").ToAct())
	})
}

func TestAPremoveIsReplacedCancelledOrRefused(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess")
		m.do(grace, premove("e5"))
		m.do(grace, premove("c5"))
		m.refuses(refusal.BadMove, grace, premove("hello"))
		m.refuses(refusal.BadMove, grace, premove("e5"+strings.Repeat(" ", table.MaxMoveLength)))
		m.refuses(refusal.NotSeated, linus, premove("e5"))
		m.refuses(refusal.IllegalMove, ada, premove("e5"))
		assert.Equal(t, "c5", premoveOf(m.now(), 1))

		m.do(grace, premove(" "))
		m.do(ada, premove("e4")) // It is her turn, so this is a move.
		assert.Equal(t, "e2e4", m.moves())

		m.do(ada, premove("d4"))
		assert.Empty(t, premoveOf(m.do(grace, table.Resign), 0))
		m.refuses(refusal.GameOver, ada, premove("d4"))
		r.open("chess").refuses(refusal.NotStarted, ada, premove("e4"))
		r.duel("tiles").refuses(refusal.Forbidden, ada, premove("go"))
	})
}

func TestAPremoveIsReadInThePositionThatComes(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		// Both of White's rooks can go to d1, but only one of Black's.
		m := r.duel("chess", "fen=3r1k2/8/8/8/8/7K/8/R6R w - - 0 1")
		m.do(grace, premove("Rd1"))
		m.play("Kg3")
		assert.Equal(t, "h3g3 d8d1", m.moves())
	})
}

func TestPremovesFollowEachOtherAndCanWin(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		m := r.trio("tictactoe", "size=5", "line=3")
		m.play("a1 a3 a5 b1 b3 b5")
		m.do(linus, premove("c5"))
		m.do(grace, premove("e3"))
		m.play("e1")
		m.endedIn(game.Win(2, game.Line))
	})
}

func TestATakeBackCancelsPremovesAndAPauseHoldsThem(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("tictactoe", "size=5", "clock=5+0")
		m.play("a1")
		m.do(linus, premove("c3"))
		m.do(ada, table.Undo)
		m.do(grace, table.Undo)
		assert.Empty(t, premoveOf(m.do(linus, table.Undo), 2))

		m.do(grace, premove("b2"))
		m.do(ada, table.Pause)
		m.do(grace, table.Pause)
		m.do(linus, table.Pause)
		assert.Equal(t, "b2", premoveOf(m.do(ada, table.Resign), 1))
		assert.Empty(t, m.moves())
		m.do(linus, table.Resume)
		assert.Equal(t, "b2", m.moves())
	})
}

func TestAPremoveAnswersABotAndOutlivesARestart(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("connect4", "seats=me,bot:easy", "order=listed")
		m.play("1")
		m.do(ada, premove("7"))
		r.restart(time.Hour)
		r.pass(5 * time.Second)
		assert.Regexp(t, `^1 \d 7 \d$`, m.moves())
	})
}

func TestAPremoveIsKeptThroughAFailedMove(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		m.do(grace, premove("2"))
		r.store.fail(failing, nil, nil)
		m.refuses(refusal.Unavailable, ada, move("1"))
		r.store.fail(nil, nil, nil)
		m.play("3")
		assert.Equal(t, "3 2", m.moves())
	})
}

func TestAPremoveReachesOnlyItsOwnerOnAnotherNode(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, c *fixture) {
		m := a.duel("connect4")
		opponent, owner := m.watch(ada), m.at(c).watch(grace)
		synctest.Wait()
		before := opponent.Load()
		m.at(b).do(grace, premove("2"))
		synctest.Wait()
		assert.Equal(t, "2", premoveOf(owner.Load(), 1))
		assert.Same(t, before, opponent.Load())
	})
}

func TestANodeThatWasNotToldOfAPremoveStillHonoursIt(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("connect4")
		m.watch(ada)
		b.bus.setDisconnected(true)
		m.at(b).do(grace, premove("2"))
		assert.Equal(t, game.Move("2"), m.do(ada, move("1")).SeenBy(0).Last())

		m.at(b).do(grace, premove("3"))
		m.now()
		m.at(b).do(grace, premove(""))
		assert.Equal(t, game.Move("1"), m.do(ada, move("1")).SeenBy(0).Last())
	})
}

func TestAPremoveIsPlayedAfterAMoveByANodeOfRelease1(t *testing.T) {
	nodes(t, func(t *testing.T, a, _, _ *fixture) {
		m := a.duel("connect4")
		s := m.do(grace, premove("2"))
		entry := table.Entry{Seq: s.Seq + 1, At: time.Now(), Kind: "move", Move: "1"}
		change := table.Change{Entries: []table.Entry{entry}, Summary: s.Summary(), PremoveVersion: 1}
		_, err := a.store.Append(t.Context(), change)
		require.NoError(t, err)
		assert.Equal(t, "1 2", m.moves())
	})
}

func BenchmarkUnreadablePremove(b *testing.B) {
	m := newFixture(b, catalog.New(catalog.Resources{})).duel("gomoku")
	text := strings.Repeat("z ", table.MaxMoveLength/2)
	for b.Loop() {
		_, err := m.try(grace, premove(text))
		require.Error(b, err)
	}
}
