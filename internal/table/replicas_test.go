package table_test

import (
	"math/rand/v2"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/chat"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func online(b *mailbox) (seats []bool) {
	synctest.Wait()
	for _, seat := range b.Load().Seats {
		seats = append(seats, seat.Online)
	}
	return seats
}

func TestAGameAcrossNodesIsReportedOnce(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("tictactoe", "rated=true")
		seen := m.at(b).watch(grace)
		m.play("a1 b1 a2 b2 a3")
		synctest.Wait()
		assert.Equal(t, new(game.Win(0, game.Line)), seen.Load().Outcome)
		assert.Equal(t, m.now().Ratings, seen.Load().Ratings)
		assert.EqualValues(t, 7, a.changes.Load())
		assert.Zero(t, b.changes.Load())
	})
}

func TestANodeReadsTheLogBeforeItRefusesOrAnswers(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("connect4")
		m.at(b).watch(grace)
		b.bus.setDisconnected(true)
		m.do(ada, move("1"))
		m.at(b).do(grace, move("2"))
		m.do(ada, move("3"))
		assert.Equal(t, "1 2 3", m.at(b).moves())
	})
}

func TestAnOvertakenActionIsJudgedAgain(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("connect4")
		m.at(b).watch(ada)
		b.bus.setDisconnected(true)
		m.do(ada, move("1"))
		_, err := m.at(b).try(ada, move("2"))
		assert.True(t, refusal.Is(err, refusal.NotYourTurn), err)

		m.do(grace, move("3"))
		m.at(b).do(ada, table.Resign)
		assert.Equal(t, "1 3", m.moves())
		m.endedIn(game.Win(1, game.Resigned))
	})
}

func TestRacingNodesOnALossyBusNeverForkAGame(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, c *fixture) {
		rng := rand.New(rand.NewPCG(1, 2))
		m, all := a.duel("gomoku"), []*fixture{a, b, c}
		var seen []*mailbox
		for _, node := range all {
			seen = append(seen, m.at(node).watch(linus))
		}
		for turn := range 30 {
			s, counted := m.now(), make(chan game.Move, len(all))
			var racing sync.WaitGroup
			for i, node := range all {
				node.bus.setDisconnected(rng.IntN(2) == 0)
				text := string(rune('a'+turn%15)) + strconv.Itoa(1+i+3*(turn/15))
				racing.Go(func() {
					if _, err := m.at(node).try(s.Seats[s.ToAct()[0]].Player, move(text)); err == nil {
						counted <- game.Move(text)
					}
				})
			}
			racing.Wait()
			require.Len(t, counted, 1)
			require.Equal(t, <-counted, m.now().SeenBy(game.Watcher).Last())
		}
		for i, node := range all {
			node.registry.CatchUp(false)
			synctest.Wait()
			assert.Equal(t, m.now().SeenBy(game.Watcher).Moves(), seen[i].Load().SeenBy(game.Watcher).Moves())
		}
	})
}

func TestANodeHearsOnlyOfTablesThatSomeoneThereWatches(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("connect4")
		m.at(b).play("1")
		assert.Zero(t, b.subscribedTables())
		seen := m.at(b).watch(linus)
		assert.Equal(t, 1, b.subscribedTables())
		b.registry.Unwatch(m.code, seen)
		assert.Zero(t, b.subscribedTables())
	})
}

func TestWatchersAreUnheardOnEveryReplica(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, c *fixture) {
		m := a.duel("connect4", "rated=true")
		adaSees, linusSees := m.watch(ada), m.at(b).watch(linus)
		_, err := a.registry.Say(t.Context(), m.code, chat.Line{From: player(grace), Text: "good luck"})
		require.NoError(t, err)
		synctest.Wait()
		before := adaSees.Load()
		for range chat.Kept + 1 {
			_, err := b.registry.Say(t.Context(), m.code, chat.Line{From: player(linus), Text: "play 4"})
			require.NoError(t, err)
		}
		synctest.Wait()
		assert.Same(t, before, adaSees.Load())
		assert.Len(t, linusSees.Load().Chat.HeardBy(linus), chat.Kept)

		heard := m.at(c).now().Chat.HeardBy(ada)
		require.Len(t, heard, 1)
		assert.Equal(t, "good luck", heard[0].Text)

		m.at(c).do(grace, table.Resign)
		synctest.Wait()
		assert.Len(t, adaSees.Load().Chat.HeardBy(ada), chat.Kept)
	})
}

func TestANewReplicaKnowsAtOnceWhoIsThereAndWhatWasSaid(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, c *fixture) {
		m := a.duel("connect4")
		adaSees, graceSees := m.watch(ada), m.at(b).watch(grace)
		m.watch(linus)
		_, err := b.registry.Say(t.Context(), m.code, chat.Line{From: player(grace), Text: "good luck"})
		require.NoError(t, err)
		synctest.Wait()
		require.Len(t, adaSees.Load().Chat.HeardBy(ada), 1)

		began, s := time.Now(), m.at(c).now()
		assert.Zero(t, time.Since(began))
		assert.True(t, s.Seats[0].Online && s.Seats[1].Online)
		assert.Equal(t, 1, s.Watchers)
		assert.Equal(t, "good luck", s.Chat.HeardBy(ada)[0].Text)

		b.registry.Unwatch(m.code, graceSees)
		assert.Equal(t, []bool{true, false}, online(adaSees))
	})
}

func TestOnlyADeadNodesPlayersGoOffline(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, c *fixture) {
		m := a.trio("connect4")
		seen := m.watch(ada)
		m.at(b).watch(grace)
		m.at(c).watch(linus)
		c.kill()
		a.registry.CatchUp(false)
		time.Sleep(time.Second)
		assert.Equal(t, []bool{true, true, false}, online(seen))
	})
}

func TestWhileTheBusIsDownMovesArriveAndNobodyIsAbsent(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("chess", "clock=10+0")
		adaSees, graceSees := m.watch(ada), m.at(b).watch(grace)
		synctest.Wait()
		b.bus.setDisconnected(true)
		a.registry.CatchUp(true)
		b.registry.CatchUp(true)
		synctest.Wait()
		m.play("e4")
		time.Sleep(time.Second)
		synctest.Wait()
		assert.Equal(t, game.Move("e2e4"), graceSees.Load().SeenBy(game.Watcher).Last())

		b.registry.Unwatch(m.code, graceSees)
		time.Sleep(table.AbsenceLimit)
		m.refuses(refusal.Forbidden, ada, table.Claim)

		b.bus.setDisconnected(false)
		a.registry.CatchUp(false)
		assert.Equal(t, []bool{true, false}, online(adaSees))
		m.refuses(refusal.Forbidden, ada, table.Claim)
		time.Sleep(table.AbsenceLimit)
		m.do(ada, table.Claim)
	})
}

func TestOneNodeThinksForABotAndAnotherTakesOver(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.open("connect4", "seats=me,bot:easy", "order=listed")
		m.watch(ada)
		seen := m.at(b).watch(linus)
		m.play("4")
		time.Sleep(2 * time.Second)
		synctest.Wait()
		assert.Len(t, seen.Load().SeenBy(game.Watcher).Moves(), 2)
		assert.Zero(t, b.botTurns.Load())

		m.play("4")
		synctest.Wait()
		a.kill()
		b.registry.CatchUp(false)
		time.Sleep(3 * time.Second)
		synctest.Wait()
		assert.Len(t, seen.Load().SeenBy(game.Watcher).Moves(), 4)
	})
}

func TestAClockRunsOutOnceWhereverItsReplicasAre(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, c *fixture) {
		m := a.duel("connect4", "clock=2s", "rated=true")
		m.at(b).watch(ada)
		m.at(c).watch(grace)
		m.play("1 2")
		before := a.changes.Load()
		time.Sleep(3 * time.Second)
		m.endedIn(game.Win(1, game.Timeout))
		assert.Equal(t, before+1, a.changes.Load()+b.changes.Load()+c.changes.Load())
	})
}

func TestAnswersThatComeLateStillCount(t *testing.T) {
	nodes(t, func(t *testing.T, a, b, _ *fixture) {
		m := a.duel("connect4")
		b.bus.setDisconnected(true)
		seen := m.at(b).watch(grace)
		m.play("4")
		b.bus.setDisconnected(false)

		a.bus.Publish(m.code, table.ReplicaMessage{}) // This is how NATS reports that there were no subscribers.
		synctest.Wait()
		assert.Len(t, seen.Load().SeenBy(game.Watcher).Moves(), 1)
		reply := &table.SyncReply{Chat: []chat.Line{{Text: "good luck"}}}
		a.bus.Publish(m.code, table.ReplicaMessage{From: "slow", SyncReply: reply})
		synctest.Wait()
		assert.Len(t, seen.Load().Chat.HeardBy(ada), 1)
	})
}
