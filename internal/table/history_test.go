package table_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// cells lists moves that fill a board of 100×100 in reading order, which makes no line of 100 in fewer than 99 rows.
func cells(from, to int) []string {
	var moves []string
	for i := from; i < to; i++ {
		moves = append(moves, grid.Cell{Col: i % 100, Row: i / 100}.String())
	}
	return moves
}

func (r *fixture) openLong(opening int, options ...string) match {
	from := "from=" + strings.Join(cells(0, opening), " ")
	return r.open("tictactoe", append(options, "size=100", "line=100", "order=listed", from)...)
}

// countingGames is the catalog with a count of the moves that its games have applied.
type countingGames struct {
	table.Games
	applied atomic.Int64
}

func (c *countingGames) Game(id string) (game.Game, error) {
	g, err := c.Games.Game(id)
	return countingGame{g, &c.applied}, err
}

type countingGame struct {
	game.Game
	applied *atomic.Int64
}

func (c countingGame) Start(seats int, o game.Options) (game.State, error) {
	s, err := c.Game.Start(seats, o)
	return countingState{s, c.applied}, err
}

type countingState struct {
	game.State
	applied *atomic.Int64
}

func (c countingState) Apply(seat game.Seat, m game.Move) game.State {
	c.applied.Add(1)
	return countingState{c.State.Apply(seat, m), c.applied}
}

// restartWith replaces the registry with one that has nothing in memory, and a changed configuration.
func (r *fixture) restartWith(change func(*table.Config)) {
	r.registry.Close()
	config := r.registryConfig()
	change(&config)
	r.registry = r.startRegistry(config)
}

func (r *fixture) restartCounting() *atomic.Int64 {
	games := &countingGames{Games: r.catalog}
	r.restartWith(func(c *table.Config) { c.Games = games })
	return &games.applied
}

func TestTakeBacksDoNotReplayTheGame(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		const opening, takeBacks = 1023, 50 // The next move makes a checkpoint, which each take-back then drops.
		m := r.openLong(opening, "seats=me,me")
		for range takeBacks {
			m.do(ada, move("a50"))
			m.do(ada, table.Undo)
		}
		applied := r.restartCounting()
		assert.Len(t, m.now().Captions, opening)
		assert.Less(t, applied.Load(), int64(opening+takeBacks+200))
	})
}

func TestTakeBacksAndRewindsReachThePositionsThatWerePlayed(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		const opening = 120
		m, rng := r.openLong(opening, "seats=me,me"), rand.New(rand.NewPCG(1, 2))
		type seen struct {
			snapshot *table.Snapshot
			moves    []game.Move
		}
		look := func(s *table.Snapshot) seen { return seen{s, s.SeenBy(0).Moves()} }
		line, all := []seen{look(m.now())}, []seen{}
		for i, cell := range cells(opening, opening+260) {
			line = append(line, look(m.do(ada, move(cell))))
			all = append(all, line[len(line)-1])
			takeBacks := rng.IntN(5) / 3
			if i == 240 {
				takeBacks = 70
			}
			for range min(takeBacks, len(line)-1) {
				line = line[:len(line)-1]
				s, want := m.do(ada, table.Undo), line[len(line)-1]
				require.Equal(t, want.snapshot.SeenBy(0).View(), s.SeenBy(0).View())
				require.Equal(t, want.snapshot.Captions, s.Captions)
			}
		}
		for _, old := range all {
			require.Equal(t, old.moves, old.snapshot.SeenBy(0).Moves(), "a published snapshot never changes")
		}
		r.restart(0)
		loaded := m.now()
		for i, want := range line {
			past := loaded.Rewind(opening + i)
			require.Equal(t, want.snapshot.SeenBy(0).View(), past.SeenBy(0).View())
			require.Equal(t, want.moves, past.SeenBy(0).Moves())
		}
	})
}

func TestALongOpeningIsOneEntryAndIsPlayedOnceForItsRematches(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.openLong(9000, "seats=me,me")
		assert.Len(t, m.log(), 3)
		assert.Equal(t, strings.Join(cells(0, 9000), " "), m.moves())
		m.refuses(refusal.IllegalMove, ada, table.Undo)

		applied := r.restartCounting()
		first := m
		first.play("a99")
		for range 5 {
			m.do(ada, table.Resign)
			m.code = m.do(ada, table.Rematch).Next
			assert.EqualValues(t, "b99", m.play("b99").SeenBy(0).Last())
		}
		assert.EqualValues(t, 9000+6, applied.Load())
		assert.EqualValues(t, "a99", first.now().SeenBy(0).Last(), "tables share the opening, and nothing after it")
	})
}

func TestAListReplaysATableOnlyWhenItHasChanged(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.openLong(10, "seats=me,me")
		applied := r.restartCounting()
		peek := func() *table.Snapshot {
			s, err := r.registry.Peek(t.Context(), m.code)
			require.NoError(t, err)
			return s
		}
		peek()
		assert.Equal(t, 10, peek().CaptionCount())
		assert.EqualValues(t, "j1", peek().SeenBy(game.Watcher).Last())
		assert.EqualValues(t, 10, applied.Load())

		moved := m.play("a9")
		r.pass(time.Minute)
		require.Zero(t, r.registry.InMemory())
		assert.Equal(t, moved.SeenBy(0).View(), peek().SeenBy(0).View())
		assert.Equal(t, 11, peek().CaptionCount())
	})
}

// stuckStore never finishes reading one table.
type stuckStore struct {
	table.Store
	stuck code.Code
}

func (s stuckStore) Load(ctx context.Context, c code.Code, after int) (table.Log, error) {
	if c == s.stuck {
		<-ctx.Done()
		return table.Log{}, ctx.Err()
	}
	return s.Store.Load(ctx, c, after)
}

func TestALoadStopsWhenItsCallerHasGone(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		m := r.duel("chess")
		r.restartWith(func(c *table.Config) { c.Store = stuckStore{c.Store, m.code} })
		ctx, hangUp := context.WithCancel(t.Context())
		go r.registry.Get(ctx, m.code) //nolint:errcheck // The caller hangs up before there is an answer.
		synctest.Wait()
		require.Equal(t, 1, r.registry.InMemory())
		hangUp()
		synctest.Wait()
		assert.Zero(t, r.registry.InMemory())
	})
}

func TestASlowLoadDoesNotHoldUpOtherDeadlines(t *testing.T) {
	withFixture(t, func(t *testing.T, r *fixture) {
		slow, other := r.duel("connect4", "clock=5s"), r.duel("connect4", "clock=10s")
		slow.play("1 2")
		other.play("1 2")
		r.restartWith(func(c *table.Config) { c.Store = stuckStore{c.Store, slow.code} })
		time.Sleep(12 * time.Second)
		log := other.log()
		assert.NotNil(t, log[len(log)-1].Outcome)
	})
}
