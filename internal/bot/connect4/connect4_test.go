package connect4

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot/inarow"
	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/inarowtest"
)

var testBot = New()

func player(level game.Level, checks int) inarowtest.Player {
	return inarowtest.Player{Bot: testBot, Level: level, Checks: checks}
}

func TestTactics(t *testing.T) {
	for name, c := range map[string]struct{ moves, want string }{
		"wins rather than blocks": {"1 7 1 7 1 7", "1"},
		"blocks":                  {"4 7 4 7 3 7", "7"},
		"makes two threats":       {"3 3 4 4", "2 5"},
		"stops two threats":       {"3 3 4", "2 5"},
		"doesn't prop up a win":   {"1 3 2 1 7 2 7 3", "1 2 3 5 6 7"},
	} {
		for _, settings := range [][]string{nil, {"rows=8"}} {
			s := gametest.Play(t, connect4.Game, c.moves, settings...)
			for seed, p := range []inarowtest.Player{player("5", 100), player(game.Hard, 0), player(game.Hard, 50)} {
				assert.Contains(t, strings.Fields(c.want), string(p.Move(t, s, seed)), "%s %s", p.Level, name)
			}
		}
	}
}

// quietPosition plays at random until so many cells are free, never letting anyone have a win at once.
func quietPosition(t *testing.T, rng *rand.Rand, free int) (game.State, bitboard) {
	for {
		s, b := gametest.Start(t, connect4.Game, 2), bitboard{}
		for safe := b.playable(); safe != 0; safe = b.safe(b.theirs().completions() & b.empty()) {
			if b.empty().count() == free {
				return s, b
			}
			if col := rng.IntN(cols); safe&column(col) != 0 {
				s, b = s.Apply(s.ToAct()[0], connect4.Move(col)), b.play(safe&column(col))
			}
		}
	}
}

// value is the result of perfect play for the seat to act: 1 for a win, 0 for a draw, -1 for a loss.
// It tries every game, knowing only the rules, so it suits only a nearly full board.
func value(s game.State) int {
	if outcome, over := s.Outcome(); over {
		return -len(outcome.Winners)
	}
	seat, best := s.ToAct()[0], -1
	for _, move := range s.Legal(seat) {
		best = max(best, -value(s.Apply(seat, move)))
		if best == 1 {
			break
		}
	}
	return best
}

func TestTheSolverAgreesWithTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	results := map[int]int{}
	for i := range 200 {
		s, b := quietPosition(t, rng, 6+i%5)
		seat, want := s.ToAct()[0], value(s)
		results[want]++
		seen, _ := bitboardOf(s.View(seat).(connect4.View), seat)
		require.Equal(t, b, seen)

		solve := solver{inarow.NewBudget(t.Context()), testBot.proofs()}
		require.Equal(t, want > 0, solve.canForce(b, b.theirs().completions(), win))
		require.Equal(t, want >= 0, solve.canForce(b, b.theirs().completions(), draw))
		col := solve.improve(b, strings.Index(s.View(seat).(connect4.View).Rows[0], "."))
		require.Equal(t, want, -value(s.Apply(seat, connect4.Move(col))))
	}
	assert.Len(t, results, 3, "wins, draws and losses were all tried")
}

func TestHardWinsAWonMiddleGameAgainstItself(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for won := 0; won < 10; {
		s, b := quietPosition(t, rng, 22)
		solve := solver{inarow.NewBudget(t.Context()), testBot.proofs()}
		winnable := solve.canForce(b, b.theirs().completions(), win)
		if winnable {
			assert.Equal(t, game.Win(0, game.Line), inarowtest.PlayOut(t, s, won, player(game.Hard, 10_000)))
			won++
		}
	}
}

func TestAnInterruptedSolverProvesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	interrupted := solver{inarow.NewBudget(ctx).Half(0), new(proofs)}
	_, b := quietPosition(t, rand.New(rand.NewPCG(5, 6)), 38)

	assert.Equal(t, 1, interrupted.improve(b, 1))

	interrupted.budget = inarow.NewBudget(t.Context()).Half(100 * positionWork)
	interrupted.canForce(b, b.theirs().completions(), win)
	_, known := interrupted.proofs.lookup(b.key(), win)
	assert.False(t, known)
}

func TestEveryLevelFinishesEveryKindOfGame(t *testing.T) {
	for settings, seats := range map[string]int{
		"": 2, "line=3": 3, "cols=4 rows=4": 4, "cols=12 rows=10 line=5": 2, "cols=4 rows=10 line=10": 2,
	} {
		for _, checks := range []int{0, 5} {
			s := gametest.Start(t, connect4.Game, seats, strings.Fields(settings)...)
			players := []inarowtest.Player{player(game.Hard, checks), player(game.Medium, checks), player(game.Easy, checks)}
			assert.NotEmpty(t, inarowtest.PlayOut(t, s, checks, players...).Reason)
		}
	}
}
