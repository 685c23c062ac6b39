package table_test

import (
	"context"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func TestBotsTakeAnySeatInEveryGame(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		for _, g := range r.catalog.Games() {
			if info := g.Info(); !info.Simultaneous {
				m := r.open(info.ID, "seats=bot:easy,me", "order=listed")
				r.pass(time.Second)
				assert.True(t, m.now().IsTurnOf(ada), info.ID)
			}
		}
		m := r.open("connect4", "seats=me,bot:easy,bot:easy", "order=listed")
		m.play("4")
		r.pass(2 * time.Second)
		assert.Len(t, m.now().Captions, 3)
	})
}

func TestABotResumesAfterARestartWithNobodyThere(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tictactoe", "seats=me,bot", "order=listed")
		s := m.play("b2")
		r.restart(time.Hour)
		r.pass(time.Second)
		assert.Len(t, m.log(), s.Seq+1)
	})
}

func TestABotStopsWhenItsMomentHasPassed(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		for _, action := range []table.Action{table.Resign, table.Undo, table.Pause} {
			m := r.open("tictactoe", "seats=me,bot", "order=listed", "clock=1+0")
			m.play("b2")
			s := m.do(ada, action)
			r.pass(5 * time.Second)
			assert.Equal(t, s.Seq, m.now().Seq)
		}
	})
}

func TestABotDeclinesADrawGrantsATakeBackAndPlaysAgain(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tictactoe", "seats=me,bot", "order=listed")
		m.play("b2")
		r.pass(time.Second)
		assert.Nil(t, m.do(ada, table.Draw).Offer)
		m.do(ada, table.Undo)
		assert.Empty(t, m.moves())

		m.do(ada, table.Resign)
		next := match{r, m.do(ada, table.Rematch).Next}
		r.pass(3 * time.Second)
		assert.Len(t, next.now().Captions, 1)
	})
}

func TestBotsDoNotPlayOnAlone(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		m := r.open("snakes", "seats=me,bot,bot", "order=listed")
		m.do(ada, table.Resign)
		m.endedIn(game.Outcome{Winners: []game.Seat{1, 2}, Reason: game.Resigned})
	})
}

func TestAMissingEngineIsReportedAndTheBuiltInBotPlays(t *testing.T) {
	// This runs on real time, since the built-in bot thinks until its deadline.
	r := newFixture(t, catalog.New(catalog.Resources{Engine: filepath.Join(t.TempDir(), "missing")}))
	m := r.open("chess", "seats=bot:engine,me", "order=listed", "clock=1s")
	require.Eventually(t, func() bool { return m.now().IsTurnOf(ada) }, time.Minute, 5*time.Millisecond)
	require.Len(t, m.now().Chat.HeardBy(ada), 1)
	assert.Contains(t, m.now().Chat.HeardBy(ada)[0].Text, "no chess engine")
}

func TestAHintIsTheHardBotsMoveButNeverAgainstAPerson(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tictactoe", "seats=me,me", "from=a1 b1 a2 b2")
		hint, err := r.registry.Hint(t.Context(), m.code, ada)
		require.NoError(t, err)
		assert.Equal(t, game.Move("a3"), hint)

		for want, m := range map[refusal.Code]match{
			refusal.Forbidden:   r.duel("tictactoe"),
			refusal.NotStarted:  r.open("tictactoe"),
			refusal.NotYourTurn: r.open("tictactoe", "seats=bot,me", "order=listed"),
		} {
			_, err := r.registry.Hint(t.Context(), m.code, ada)
			assert.True(t, refusal.Is(err, want), "%v", err)
		}
	})
}

func TestABotsNoticeIsSaidOnceEvenIfAPlayerHasTypedItsWords(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		r.registry.Thinker = noticeThinker{}
		m := r.open("tictactoe", "seats=me,bot", "order=listed")
		text := game.EngineFailed.Text()
		_, err := r.registry.Say(t.Context(), m.now().Code, chat.Line{From: player(ada), Text: text})
		require.NoError(t, err)
		m.play("b2")
		r.pass(10 * time.Second)

		require.Len(t, m.now().Chat.HeardBy(ada), 2)
		assert.Equal(t, text, m.now().Chat.HeardBy(ada)[1].Text)
		assert.Zero(t, m.now().Chat.HeardBy(ada)[1].From)
	})
}

// noticeThinker gives a notice and no move, so that the bot is asked again and again.
type noticeThinker struct{}

func (noticeThinker) Think(context.Context, game.Turn) (game.Plan, error) {
	return game.Plan{Notice: game.EngineFailed}, nil
}
