package table_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/wording"
)

func TestOfTwoPlayersForOneSeatOneSits(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("chess")
		replies := m.race([]account.ID{grace, linus}, sit(""))
		assert.Equal(t, map[refusal.Code]int{"ok": 1, refusal.TableFull: 1}, replies)
		before := m.now()
		assert.Same(t, before, m.do(ada, sit("")), "going back to a seat changes nothing")
	})
}

func TestJoiningGetsTheFirstRefusalThatApplies(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		full := r.duel("tictactoe", "rated=true")
		full.refuses(refusal.BadOption, guest, sit("two"))
		full.refuses(refusal.Forbidden, guest, sit("Q"))
		full.refuses(refusal.TableFull, linus, sit("Q"))
		full.refuses(refusal.Forbidden, ada, table.SeatBot("bot"))

		r.open("chess").refuses(refusal.BadOption, grace, sit("Q"))
		r.open("chess", "seats=me,@grace").refuses(refusal.Forbidden, linus, sit(""))
	})
}

func TestSeatsAreShuffledUnlessListed(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		first := map[account.ID]bool{}
		for range 12 {
			s := r.open("tictactoe").do(grace, sit(""))
			first[s.Seats[0].Player] = true
			assert.Equal(t, "X", s.Seats[0].Symbol)

			s = r.open("tictactoe").do(grace, sit("é"))
			assert.Equal(t, "é", symbolOf(s, grace))
			assert.Equal(t, "X", symbolOf(s, ada))
		}
		assert.Len(t, first, 2)
	})
}

// symbolOf is the symbol that the board draws for a player.
func symbolOf(s *table.Snapshot, id account.ID) string {
	return s.SeenBy(game.Watcher).View().(tictactoe.View).Symbols[s.SeatOf(id)]
}

func TestChosenSymbolsStayWithTheirPlayers(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("gomoku", "seats=open,me,open,open", "symbol=X")
		m.refuses(refusal.BadOption, grace, sit("x"))
		m.do(grace, sit("#"))
		s := m.do(grace, sit("★"))
		assert.Equal(t, "grace chooses ★.", wording.TableEvent(s.Story[len(s.Story)-1]))

		started := m.do(ada, table.Start)
		m.do(ada, table.Resign)
		m.do(ada, table.Rematch)
		for _, s := range []*table.Snapshot{started, match{r, m.do(grace, table.Rematch).Next}.now()} {
			assert.Len(t, s.Seats, 2)
			assert.Equal(t, "X", symbolOf(s, ada))
			assert.Equal(t, "★", symbolOf(s, grace))
		}

		hotSeat := r.open("tictactoe", "seats=me,me", "symbol=O").now()
		assert.Equal(t, []string{"O", "X"}, []string{hotSeat.NameOf(0), hotSeat.NameOf(1)})
	})
}

func TestTheHostStartsWithFewer(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("connect4", "seats=me,open,open", "order=listed", "from=4 4 5")
		m.refuses(refusal.NotStarted, ada, table.Start)
		m.do(grace, sit(""))
		m.refuses(refusal.Forbidden, grace, table.Start)
		assert.True(t, m.do(ada, table.Start).IsTurnOf(grace))
		assert.Equal(t, "4 4 5", m.moves())
		m.refuses(refusal.IllegalMove, ada, table.Undo)

		won := r.duel("connect4", "seats=me,open,open", "from=1 2 1 2 1 2 1")
		won.refuses(refusal.BadOption, ada, table.Start)
	})
}

func TestTheHostSeatsABotButKeepsASeatForAPerson(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.open("tictactoe", "seats=open,open", "order=listed")
		m.refuses(refusal.BadOption, grace, table.SeatBot("bot:engine"))
		m.refuses(refusal.Forbidden, grace, table.SeatBot("bot"))
		assert.Equal(t, "Easy bot", m.do(ada, table.SeatBot("BOT:easy")).Seats[0].Name)
		m.refuses(refusal.Forbidden, ada, table.SeatBot("bot"))
		m.do(grace, sit(""))
		m.refuses(refusal.TableFull, ada, table.SeatBot("bot"))
	})
}

func TestTheHostClosesATableOnlyBeforeItIsUnderWay(t *testing.T) {
	withFixture(t, func(_ *testing.T, r *fixture) {
		m := r.open("chess")
		m.refuses(refusal.Forbidden, grace, table.Close)
		m.do(ada, table.Close)
		m.endedIn(game.Draw(game.Aborted))
		m.refuses(refusal.GameOver, grace, sit(""))
		m.refuses(refusal.NotStarted, ada, table.Rematch)

		m = r.duel("chess")
		m.play("e4 e5")
		m.refuses(refusal.Forbidden, ada, table.Close)
	})
}

func TestStandingUpFreesASeatOnlyBeforeTheStart(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("snakes", "seats=me,open,open")
		assert.True(t, m.do(grace, table.Stand).Seats[1].Free())
		m.do(ada, table.Stand)
		m.endedIn(game.Draw(game.Aborted))

		assert.Len(t, r.duel("snakes").do(grace, table.Stand).SeatsOf(grace), 1)
	})
}

func TestADeclinedChallengeClosesATableForTwoAndOpensASeatAtALargerOne(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		s := r.open("chess", "seats=me,@grace").do(grace, table.Decline)
		assert.Equal(t, "grace declined the challenge.", wording.Verdict(s, ada))
		assert.True(t, r.open("snakes", "seats=me,@grace,@linus").do(grace, table.Decline).Seats[1].Free())
	})
}

func TestAWaitingTableClosesAfterAWeek(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m, untimed := r.open("chess"), r.duel("chess")
		r.pass(table.WaitLimit - time.Second)
		assert.Len(t, m.log(), 1)
		r.pass(2 * time.Second)
		assert.Len(t, m.log(), 2, "with nobody there to ask")
		m.endedIn(game.Draw(game.Aborted))
		untimed.goesOn()
	})
}
