package table_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/game/snakes"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
)

func TestAMoveGetsTheFirstRefusalThatApplies(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		staleNonsense := table.Play(table.Move{Text: "?", Seq: new(0)})
		match{r, "22222222"}.isUnknown()

		m := r.open("tictactoe", "order=listed")
		m.refuses(refusal.NotSeated, linus, staleNonsense)
		m.refuses(refusal.NotStarted, ada, staleNonsense)

		m.do(grace, sit(""))
		s := m.play("b2")
		m.refuses(refusal.NotSeated, grace, table.Play(table.Move{Text: "a1", Seat: new(game.Seat(0))}))
		m.refuses(refusal.Stale, ada, staleNonsense)
		m.refuses(refusal.NotYourTurn, ada, table.Play(table.Move{Text: "?", Seq: &s.Seq}))
		m.refuses(refusal.BadMove, grace, move("?"))
		m.refuses(refusal.BadMove, grace, move("a1"+strings.Repeat(" ", table.MaxMoveLength)))
		m.refuses(refusal.IllegalMove, grace, move("b2"))
		m.refuses(refusal.IllegalMove, grace, move("d1"))

		m.play("a1 b1 a2 b3")
		m.endedIn(game.Win(0, game.Line))
		m.refuses(refusal.NotSeated, linus, staleNonsense)
		m.refuses(refusal.GameOver, grace, staleNonsense)
		assert.Equal(t, "You win with a line.", wording.Verdict(m.now(), ada))
		assert.Equal(t, "ada wins with a line.", wording.Verdict(m.now(), grace))
	})
}

func (m match) isUnknown() {
	_, err := m.try(ada, move("a1"))
	assert.ErrorIs(m.t, err, table.ErrNoSuchTable)
}

func TestEveryActionNeedsASeatInARunningGame(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		waiting, over := r.open("chess", "clock=5+3"), r.duel("chess", "clock=5+3")
		over.do(ada, table.Resign)
		actions := []table.Action{
			table.Resign, table.Draw, table.Undo, table.Decline, table.Pause, table.Resume, table.Claim,
		}
		for _, action := range actions {
			waiting.refuses(refusal.NotSeated, linus, action)
			waiting.refuses(refusal.NotStarted, ada, action)
			over.refuses(refusal.NotSeated, linus, action)
			over.refuses(refusal.GameOver, ada, action)
		}
	})
}

// race does an action for each player at once, and counts the answers by their code.
func (m match) race(players []account.ID, action table.Action) map[refusal.Code]int {
	var mu sync.Mutex
	var racers sync.WaitGroup
	answers := map[refusal.Code]int{}
	for _, id := range players {
		racers.Go(func() {
			_, err := m.try(id, action)
			mu.Lock()
			defer mu.Unlock()
			if err == nil {
				answers["ok"]++
			} else {
				answers[refusal.From(err).Code]++
			}
		})
	}
	racers.Wait()
	return answers
}

func TestOfTwoMovesForOneTurnOneCounts(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("connect4")
		replies := m.race([]account.ID{ada, ada}, move("4"))
		assert.Equal(t, map[refusal.Code]int{"ok": 1, refusal.NotYourTurn: 1}, replies)
		assert.Equal(t, "4", m.moves())

		hotSeat := r.open("connect4", "seats=me,me")
		pinned := table.Play(table.Move{Text: "4", Seq: &hotSeat.now().Seq})
		assert.Equal(t, map[refusal.Code]int{"ok": 1, refusal.Stale: 1}, hotSeat.race([]account.ID{ada, ada}, pinned))
	})
}

func TestThreePlayOnWithoutOneWhoResigns(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.trio("connect4")
		m.play("1")
		assert.Equal(t, []game.Seat{2}, m.do(grace, table.Resign).ToAct())
		m.refuses(refusal.GameOver, grace, move("2"))
		assert.Equal(t, []game.Seat{2}, m.play("3 1").ToAct())

		r.pass(time.Second)
		assert.Equal(t, "You win: ada resigned.", wording.Verdict(m.do(ada, table.Resign), linus))
		m.endedIn(game.Win(2, game.Resigned))
	})
}

func TestOnlyTheHostSwapsTheDieAndAtAnyTime(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("snakes")
		m.play("roll")
		m.refuses(refusal.Forbidden, grace, move("dice loaded"))
		m.refuses(refusal.Forbidden, linus, move("dice loaded"))
		m.refuses(refusal.BadMove, ada, move("dice 1,2"))

		assert.True(t, m.do(ada, move("dice 0,1,0,0,0,0")).IsTurnOf(grace))
		assert.Equal(t, 2, m.play("roll").SeenBy(game.Watcher).View().(snakes.View).Positions[1])
		assert.Equal(t, "roll roll", m.moves())
	})
}

func TestAFinishedGameIsSteppedThroughAndExported(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		s := r.duel("tictactoe").play("a1 b1 a2 b2 a3")
		assert.Empty(t, s.Rewind(0).SeenBy(game.Watcher).Moves())
		assert.Equal(t, []game.Move{"a1", "b1"}, s.Rewind(2).SeenBy(game.Watcher).Moves())
		assert.Len(t, s.SeenBy(game.Watcher).Moves(), 5)

		list, err := wording.Export(s, game.Watcher, "play.example.com")
		require.NoError(t, err)
		assert.Contains(t, list, "4. grace: b2\n5. ada: a3\n# ada wins with a line.\n")

		pgn, err := wording.Export(r.duel("chess").play("f3 e5 g4 Qh4"), game.Watcher, "play.example.com")
		require.NoError(t, err)
		assert.Contains(t, pgn, "1. f3 e5 2. g4 Qh4# 0-1")
	})
}
