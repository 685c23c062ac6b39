package reviewer_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"arcade/internal/bot"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/hosting"
	"arcade/internal/refusal"
	"arcade/internal/review"
	"arcade/internal/review/reviewer"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/storetest"
	"arcade/lobby"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// evaluationTime is how much fake time the engine takes over each position.
const evaluationTime = 10 * time.Millisecond

// fakeEngine stands in for the evaluations of tic-tac-toe's bot. It finds every position level.
type fakeEngine struct {
	bot.Bot
	calls atomic.Int64
	// interfere, if set, may change or fail each evaluation. Calls are counted from 1.
	interfere func(call int64, turn game.Turn, evaluation *game.Evaluation) error
}

func (e *fakeEngine) Evaluate(ctx context.Context, turn game.Turn) (evaluation game.Evaluation, err error) {
	select {
	case <-time.After(evaluationTime):
	case <-ctx.Done():
		return evaluation, ctx.Err()
	}
	evaluation = game.Evaluation{Chance: 50, Best: "c3", Engine: "Fake"}
	call := e.calls.Add(1)
	if e.interfere != nil {
		err = e.interfere(call, turn, &evaluation)
	}
	return evaluation, err
}

// arcade is a lobby on fake time.
type arcade struct {
	*lobby.Lobby
	t        *testing.T
	engine   *fakeEngine
	db       *store.Store
	database string
}

func inArcade(t *testing.T, test func(*testing.T, *arcade)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		a := &arcade{t: t, engine: &fakeEngine{}, database: storetest.File(t)}
		var err error
		a.db, err = store.Open(t.Context(), a.database)
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, a.db.Close()) })
		a.start()
		test(t, a)
	})
}

// start opens a lobby on the arcade's database.
func (a *arcade) start() {
	a.Lobby = arcadetest.Lobby(a.t, func(config *hosting.Config) {
		config.Store = a.db
		for i, entry := range config.Catalog {
			if entry.Game.Info().ID == "tictactoe" {
				a.engine.Bot, config.Catalog[i].Bot = entry.Bot, a.engine
			}
		}
	})
}

// execute changes the database behind the arcade's back.
func (a *arcade) execute(statement string) {
	db, err := sql.Open("sqlite", a.database+"?_pragma=busy_timeout(10000)")
	require.NoError(a.t, err)
	defer db.Close()
	_, err = db.ExecContext(a.t.Context(), statement)
	require.NoError(a.t, err)
}

// player does things that are expected to work.
type player struct {
	*lobby.Visit
	t *testing.T
}

func (a *arcade) enter(name string) player { return player{arcadetest.Enter(a.t, a.Lobby, name), a.t} }

func (p player) open(gameID string, options ...string) code.Code {
	p.t.Helper()
	s, err := p.Tables.New(p.t.Context(), gameID, gametest.Settings(append(options, "order=listed")...))
	require.NoError(p.t, err)
	return s.Code
}

func (p player) do(c code.Code, action table.Action) {
	p.t.Helper()
	_, err := p.Tables.Act(p.t.Context(), c, action)
	require.NoError(p.t, err)
}

func move(text string) table.Action { return table.Play(table.Move{Text: text}) }

// resigned makes a game in hot seat that was given up after its opening.
func (p player) resigned(gameID string, options ...string) code.Code {
	p.t.Helper()
	c := p.open(gameID, append(options, "seats=me,me")...)
	p.do(c, table.Resign)
	return c
}

// shortGame has three positions to evaluate.
func (p player) shortGame() code.Code { return p.resigned("tictactoe", "from=a1 b1") }

// longGame fills a large board in reading order, which makes no line as long as a side.
func (p player) longGame(moves int) code.Code {
	const side = 26
	cells := make([]string, moves)
	for i := range cells {
		cells[i] = fmt.Sprintf("%c%d", 'a'+i%side, i/side+1)
	}
	return p.resigned("tictactoe", "size=26", "line=26", "from="+strings.Join(cells, " "))
}

func (p player) start(c code.Code) *review.Review {
	p.t.Helper()
	r, err := p.Reviews.Start(p.t.Context(), c)
	require.NoError(p.t, err)
	return r
}

func (p player) await(c code.Code) (*review.Review, error) {
	r, err := p.Reviews.Start(p.t.Context(), c)
	for err == nil && r.Status != review.Done {
		r, err = p.Reviews.Next(p.t.Context(), r)
	}
	return r, err
}

func (p player) finish(c code.Code) *review.Review {
	p.t.Helper()
	r, err := p.await(c)
	require.NoError(p.t, err)
	return r
}

func (p player) refused(c code.Code, want refusal.Code, text string) {
	p.t.Helper()
	_, err := p.Reviews.Start(p.t.Context(), c)
	require.ErrorContains(p.t, err, text)
	assert.Equal(p.t, want, refusal.From(err).Code)
}

func TestAReviewFillsInAndIsThenReadFromTheStore(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.resigned("tictactoe", "from=a1 b1 a2")
		stored, err := ada.Reviews.Stored(t.Context(), c)
		require.NoError(t, err)
		require.Nil(t, stored)

		progress := map[int]bool{}
		r := ada.start(c)
		for r.Status != review.Done {
			judged, total := r.Progress()
			require.Equal(t, 3, total)
			progress[judged] = true
			r, err = ada.Reviews.Next(t.Context(), r)
			require.NoError(t, err)
		}
		assert.Subset(t, progress, map[int]bool{0: true, 1: true, 2: true})

		require.NoError(t, a.Close())
		a.start()
		guest := a.enter("")
		assert.Equal(t, r, guest.start(c))
		stored, err = guest.Reviews.Stored(t.Context(), c)
		require.NoError(t, err)
		assert.Equal(t, r, stored)
		assert.EqualValues(t, 4, a.engine.calls.Load())
	})
}

func TestTwoWhoAskShareOneAnalysis(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.shortGame()
		ada.start(c)
		a.enter("grace").finish(c)
		time.Sleep(time.Second)
		assert.EqualValues(t, 3, a.engine.calls.Load())
	})
}

func TestOnePlayersReviewsDoNotHoldUpAnothers(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		long := linus.longGame(reviewer.MaxMoves)
		linus.start(long)
		for range 10 {
			ada.start(ada.shortGame())
		}
		grace.finish(grace.shortGame())
		const oneTurnEach = 120 + 3 + 3
		assert.EqualValues(t, oneTurnEach, a.engine.calls.Load())
		assert.Len(t, linus.finish(long).Accuracy, 2)
	})
}

func TestTheQueueIsBoundedForEachPlayerAndForAll(t *testing.T) {
	inArcade(t, func(_ *testing.T, a *arcade) {
		var first code.Code
		for i := range 8 {
			p := a.enter(fmt.Sprint("player", i))
			for range 25 {
				c := p.shortGame()
				p.start(c)
				if first == "" {
					first = c
				}
			}
			p.refused(p.shortGame(), refusal.RateLimited, "You have 25 reviews waiting")
		}
		ada := a.enter("ada")
		c := ada.shortGame()
		ada.refused(c, refusal.Unavailable, "200 games")
		ada.finish(first)
		ada.start(c)
	})
}

func TestLongGamesFillTheQueueSooner(t *testing.T) {
	inArcade(t, func(_ *testing.T, a *arcade) {
		players := []player{a.enter("ada"), a.enter("grace"), a.enter("linus")}
		for i := range 40_000 / (reviewer.MaxMoves + 1) {
			players[i%3].start(players[i%3].longGame(reviewer.MaxMoves))
		}
		players[0].refused(players[0].longGame(reviewer.MaxMoves), refusal.Unavailable, "40000 positions")
		players[0].start(players[0].shortGame())
	})
}

func TestWhatCannotBeReviewedIsRefusedWithTheReason(t *testing.T) {
	inArcade(t, func(_ *testing.T, a *arcade) {
		ada := a.enter("ada")
		three := ada.open("connect4", "seats=me,me,me", "from=1 2 3 1 2 3 1 2 3")
		ada.do(three, move("1"))

		ada.refused("NOTATABL", refusal.NoSuchTable, "")
		ada.refused(ada.open("chess"), refusal.Forbidden, "has not finished")
		ada.refused(ada.open("tiles", "seats=me"), refusal.Forbidden, "has not finished")
		ada.refused(ada.longGame(reviewer.MaxMoves+1), refusal.BadRequest, "longest that can be reviewed has 600")
		ada.refused(ada.resigned("snakes"), refusal.BadRequest, "Snakes & Ladders has no review")
		ada.refused(ada.resigned("chess"), refusal.BadRequest, "No move was made")
		ada.refused(three, refusal.BadRequest, "two players")
	})
}

func TestAGameThatIsReopenedIsReviewedAfresh(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.open("tictactoe", "seats=me,me", "from=a1 b1 a2 b2")
		ada.do(c, move("a3"))
		before := ada.finish(c)
		assert.InDelta(t, 100, before.Moves[4].Chance(), 0)

		ada.do(c, table.Undo)
		ada.refused(c, refusal.Forbidden, "has not finished")
		_, err := ada.Reviews.Try(t.Context(), before, 4, "c1")
		assert.ErrorContains(t, err, "has not finished")

		ada.do(c, move("c1"))
		ada.do(c, move("b3"))
		after := ada.finish(c)
		require.Len(t, after.Moves, 6)
		assert.InDelta(t, 0, after.Moves[5].Chance(), 0)
		assert.Equal(t, after, ada.start(c))
	})
}

func TestAGameLostOnTimeIsJudgedByItsLastPosition(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.open("tictactoe", "seats=me,me", "clock=30s")
		ada.do(c, move("a1"))
		ada.do(c, move("b1"))
		time.Sleep(time.Minute)
		r := ada.finish(c)
		assert.InDelta(t, 50, r.Moves[1].Chance(), 0)
		assert.Equal(t, []float64{100, 100}, r.Accuracy)
	})
}

func TestAFailureIsReportedAndLaterTheReviewIsTriedAgain(t *testing.T) {
	for name, fail := range map[string]func() error{
		"error": func() error { return errors.New("out of order") },
		"panic": func() error { panic("out of order") },
	} {
		t.Run(name, func(t *testing.T) {
			inArcade(t, func(t *testing.T, a *arcade) {
				a.engine.interfere = func(call int64, _ game.Turn, _ *game.Evaluation) error {
					if call == 2 {
						return fail()
					}
					return nil
				}
				ada := a.enter("ada")
				c := ada.shortGame()
				_, err := ada.await(c)
				assert.ErrorContains(t, err, "out of order")
				ada.refused(c, refusal.Unavailable, "out of order")
				ada.finish(ada.shortGame())

				time.Sleep(time.Minute)
				ada.finish(c)
			})
		})
	}
}

func TestAReviewNeverMixesTwoEngines(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		a.engine.interfere = func(call int64, turn game.Turn, evaluation *game.Evaluation) error {
			if call == 2 || turn.Level != game.Engine {
				evaluation.Engine, evaluation.Chance = game.BuiltInEngine, 52
			}
			return nil
		}
		ada := a.enter("ada")
		r := ada.finish(ada.shortGame())
		assert.Equal(t, game.BuiltInEngine, r.Engine)
		for _, m := range r.Moves {
			assert.Equal(t, []float64{52, 48}, []float64{m.Before.Chance, m.After.Chance})
		}
		attempt, err := ada.Reviews.Try(t.Context(), r, 0, "b2")
		require.NoError(t, err)
		assert.InDelta(t, 48, attempt.After.Chance, 0)
	})
}

func TestAReviewThatCannotBeStoredIsStillShown(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.shortGame()
		a.execute(`CREATE TRIGGER failing BEFORE INSERT ON reviews BEGIN SELECT RAISE(ABORT, 'no room'); END`)
		r := ada.finish(c)
		assert.Same(t, r, ada.start(c))

		a.execute(`DROP TRIGGER failing`)
		time.Sleep(11 * time.Minute)
		ada.finish(c)
		analysis, err := a.db.Reviews.Analysis(t.Context(), review.Key{Table: c})
		require.NoError(t, err)
		assert.NotNil(t, analysis)
	})
}

func TestAStoreThatCannotBeReadStartsNothing(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.shortGame()
		a.execute(`ALTER TABLE reviews RENAME TO hidden`)
		ada.refused(c, refusal.Unavailable, "")
		time.Sleep(time.Second)
		assert.Zero(t, a.engine.calls.Load())
		a.execute(`ALTER TABLE hidden RENAME TO reviews`)
		ada.finish(c)
	})
}

func TestShuttingDownEndsTheWaitAndStoresNoHalfReview(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.longGame(20)
		waited := make(chan error)
		go func() {
			_, err := ada.await(c)
			waited <- err
		}()
		time.Sleep(5*evaluationTime + evaluationTime/2)
		require.NoError(t, a.Close())
		assert.True(t, refusal.Is(<-waited, refusal.Unavailable))

		a.start()
		ada = a.enter("ada")
		assert.Equal(t, review.Queued, ada.start(c).Status)
		assert.Len(t, ada.finish(c).Accuracy, 2)
	})
}

func TestALiveRatedGameClosesEveryWayToAReview(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		c := ada.shortGame()
		r := ada.finish(c)
		_, err := grace.Tables.Join(t.Context(), ada.open("chess", "rated=true", "clock=5+3"), "", "")
		require.NoError(t, err)

		const why = "No reviews until your live rated game ends"
		ada.refused(c, refusal.Forbidden, why)
		_, err = ada.Reviews.Stored(t.Context(), c)
		assert.ErrorContains(t, err, why)
		_, err = ada.Reviews.Try(t.Context(), r, 0, "b2")
		assert.ErrorContains(t, err, why)
		_, err = ada.Reviews.PlayOn(t.Context(), c, 0, 0)
		assert.ErrorContains(t, err, why)
	})
}

func TestPlayingOnKeepsTheBoardAndThePosition(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada, guest := a.enter("ada"), a.enter("")
		for _, setup := range [][]string{
			{"chess", "fen=4k3/8/8/8/8/8/p6P/4K3 b - - 0 40", "from=a1=Q Ke2 Qb1"},
			{"connect4", "cols=9", "rows=5", "line=5", "from=9 1 9"},
			{"tictactoe", "size=5", "symbols=#,猫", "from=e5 a1 d4"},
			{"gomoku", "from=h8 h9 i9"},
			{"cube", "from=" + randomOpening(t, ada, "cube", 3)},
		} {
			original, err := ada.Tables.Get(t.Context(), ada.resigned(setup[0], setup[1:]...))
			require.NoError(t, err)
			for _, step := range []int{0, 2, 3} {
				s, err := guest.Reviews.PlayOn(t.Context(), original.Code, step, game.Watcher)
				require.NoError(t, err, setup[0])
				assert.Equal(t, original.Options(), s.Options())
				assert.Equal(t, original.Course().Positions[step].View(game.Watcher), s.SeenBy(game.Watcher).View())
				assert.True(t, s.IsTurnOf(guest.Me.Player().ID))
				assert.Equal(t, table.Bot, s.Seats[1-s.ToAct()[0]].Kind)
				assert.True(t, s.Terms.Private)
				assert.False(t, s.Terms.Rated)
			}
		}
	})
}

func randomOpening(t *testing.T, p player, gameID string, length int) string {
	g, err := p.Catalog.Game(gameID)
	require.NoError(t, err)
	state, rng := gametest.Play(t, g, ""), rand.New(rand.NewPCG(1, 2))
	var moves []string
	for range length {
		seat := state.ToAct()[0]
		legal := state.Legal(seat)
		chosen := legal[rng.IntN(len(legal))]
		state, moves = state.Apply(seat, chosen), append(moves, string(chosen))
	}
	return strings.Join(moves, " ")
}

func TestRoundsHaveTheirTimesAndACrosswordForEachSeatStillIn(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		c := ada.open("tiles", "seats=me,open,open", "deal=PAINTERSTOPSUNS")
		for _, p := range []player{grace, linus} {
			_, err := p.Tables.Join(t.Context(), c, "", "")
			require.NoError(t, err)
		}
		time.Sleep(12 * time.Second)
		grace.do(c, move("go PAINTER"))
		linus.do(c, table.Resign)
		time.Sleep(2*time.Minute + 5*time.Second)
		ada.do(c, table.Resign)

		r := ada.finish(c)
		assert.Equal(t, []review.Move{{Move: "go PAINTER", Seat: 1}}, r.Moves)
		require.Len(t, r.Rounds, 3)
		for i, want := range []struct {
			time   time.Duration
			end    string
			solved int
		}{{12 * time.Second, "go at 7", 3}, {2 * time.Minute, "no call at 8", 2}, {5 * time.Second, "", 2}} {
			round := r.Rounds[i]
			assert.Equal(t, want.time, round.Time)
			assert.Equal(t, want.end, round.End.Short)
			for seat := range game.Seat(3) {
				solved, ok := round.Solved(seat)
				require.Equal(t, int(seat) < want.solved, ok)
				if ok {
					hand := solved.View(seat).(tiles.View).Hand
					assert.Equal(t, "PAINTERSTOPSUNS"[:7+i], hand.Rack)
					assert.Nil(t, hand.Fault)
				}
			}
		}
		assert.Equal(t, r, ada.start(c))
		_, err := ada.Reviews.PlayOn(t.Context(), c, 0, 0)
		assert.ErrorContains(t, err, "no turns to play again")
	})
}

func TestRoundsThatAllLapseWithNoCrosswordAreReviewedToo(t *testing.T) {
	inArcade(t, func(t *testing.T, a *arcade) {
		ada := a.enter("ada")
		c := ada.open("tiles", "seats=me", "deal=QQQQQQQQQQQQQQQ")
		time.Sleep(20 * time.Minute)
		r := ada.finish(c)
		require.Len(t, r.Rounds, tiles.LastCount-tiles.FirstCount+1)
		for _, round := range r.Rounds {
			assert.Equal(t, 2*time.Minute, round.Time)
			assert.True(t, round.Judged)
			assert.Empty(t, round.Best[0])
		}
	})
}
