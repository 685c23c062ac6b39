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

func TestADrawNeedsEveryoneWhoIsStillIn(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		m := r.trio("connect4")
		m.do(ada, table.Draw)
		m.do(ada, table.Draw)
		m.do(grace, table.Draw)
		m.goesOn()
		m.do(linus, table.Draw)
		m.endedIn(game.Draw(game.Agreement))

		m = r.trio("connect4")
		m.do(linus, table.Resign)
		m.do(ada, table.Draw)
		m.do(grace, table.Draw)
		m.endedIn(game.Draw(game.Agreement))
	})
}

func TestAnOfferLapsesWhenAnotherPlayerMovesOrDeclines(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess")
		m.refuses(refusal.Stale, grace, table.Decline)
		m.do(ada, table.Draw)
		assert.True(t, m.play("e4").AwaitsAnswerFrom(grace))
		assert.Nil(t, m.play("e5").Offer)

		assert.True(t, m.do(grace, table.Draw).AwaitsAnswerFrom(ada))
		assert.Nil(t, m.do(ada, table.Decline).Offer)

		m.do(ada, table.Undo)
		m.do(grace, table.Draw)
		m.goesOn()
		assert.Equal(t, "e2e4 e7e5", m.moves(), "one offer is no answer to another")
	})
}

func TestADrawByRepetitionIsClaimedAlone(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		m := r.duel("chess")
		m.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
		m.do(ada, table.Draw)
		m.endedIn(game.Draw(game.Repetition))
	})
}

func TestATakeBackReturnsToBeforeTheAskersLastMove(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("connect4")
		m.refuses(refusal.IllegalMove, ada, table.Undo)
		before := m.play("1 2 3 4 5 6")
		m.do(grace, table.Undo)
		m.do(ada, table.Undo)
		assert.Equal(t, "1 2 3 4 5 6", m.moves())
		assert.True(t, m.do(linus, table.Undo).IsTurnOf(grace))

		m.play("7")
		assert.Equal(t, "1 2 3 4 7", m.moves())
		assert.Equal(t, []game.Move{"1", "2", "3", "4", "5", "6"}, before.SeenBy(game.Watcher).Moves(),
			"a snapshot never changes")
	})
}

func TestATakeBackBringsNobodyBack(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("connect4")
		m.play("1")
		m.do(grace, table.Resign)
		m.do(ada, table.Undo)
		m.do(linus, table.Undo)
		assert.True(t, m.play("2").IsTurnOf(linus))
	})
}

func TestSomeGamesHaveNoTakeBacks(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		for _, m := range []match{r.duel("snakes"), r.duel("tiles"), r.duel("chess", "rated=true")} {
			m.refuses(refusal.Forbidden, ada, table.Undo)
		}
	})
}

func TestARematchSwapsSidesAndKeepsScore(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess", "clock=5+3", "private=true", "rated=true")
		m.refuses(refusal.NotStarted, ada, table.Rematch)
		over := m.do(grace, table.Resign)
		m.refuses(refusal.NotSeated, linus, table.Rematch)
		m.do(ada, table.Rematch)
		m.do(grace, table.Decline)
		assert.Empty(t, m.do(grace, table.Rematch).Next)

		next := match{r, m.do(ada, table.Rematch).Next}
		assert.Equal(t, next.code, m.do(grace, table.Rematch).Next, "there is only one")
		s := next.now()
		assert.True(t, s.IsTurnOf(grace))
		assert.Equal(t, over.Terms, s.Terms)
		assert.Equal(t, over.Ratings[0].After, s.Seats[1].Rating)

		next.do(ada, table.Draw)
		s = next.do(grace, table.Draw)
		assert.Equal(t, []float64{0.5, 1.5}, []float64{s.Score(0), s.Score(1)})
	})
}

func TestTheMoveThatEndedAGameAloneCanBeTakenBack(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tictactoe", "seats=me,me", "clock=1+0")
		assert.True(t, m.play("a1 b1 a2 b2 a3").TakeBacks().AllowedFor(ada))
		r.pass(time.Hour)
		m.refuses(refusal.NotSeated, grace, table.Undo)
		s := m.do(ada, table.Undo)
		assert.Nil(t, s.Outcome)
		assert.Zero(t, s.Score(0))

		r.restart(time.Minute)
		m.goesOn()
		assert.Equal(t, seconds(60, 60), m.clocks(), "no clock ran while the game was over")
		m.play("c1 b3")
		m.endedIn(game.Win(1, game.Line))

		assert.False(t, m.do(ada, table.Rematch).TakeBacks().AllowedFor(ada))
		m.refuses(refusal.GameOver, ada, table.Undo)
	})
}

func TestABotsWinIsTakenBackWithTheMoveThatAllowedIt(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tictactoe", "seats=me,bot:hard", "order=listed", "from=a1 b1 c3 b2")
		m.play("c1")
		r.pass(5 * time.Second)
		m.endedIn(game.Win(1, game.Line))
		record := func() []table.Summary {
			games, err := r.db.Lists.FinishedSince(t.Context(), ada, time.Time{}, 10)
			require.NoError(t, err)
			return games
		}
		assert.Len(t, record(), 1)

		assert.True(t, m.do(ada, table.Undo).IsTurnOf(ada))
		assert.Equal(t, "a1 b1 c3 b2", m.moves())
		assert.Empty(t, record())
	})
}

func TestOtherResultsAreFinal(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		againstAPerson := r.duel("tictactoe")
		againstAPerson.play("a1 b1 a2 b2 a3")
		resigned := r.open("tictactoe", "seats=me,me")
		resigned.play("a1")
		resigned.do(ada, table.Resign)
		timedOut := r.open("tictactoe", "seats=me,me", "clock=5s")
		timedOut.play("a1 b1")
		r.pass(10 * time.Second)
		closed := r.open("tictactoe")
		closed.do(ada, table.Close)
		for _, m := range []match{againstAPerson, resigned, timedOut, closed} {
			assert.False(t, m.now().TakeBacks().AllowedFor(ada))
			m.refuses(refusal.GameOver, ada, table.Undo)
		}
	})
}
