package chess_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"arcade/internal/bot"
	chessbot "arcade/internal/bot/chess"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/testkit/gametest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// mateInOne is the position before 2... Qh4#.
const mateInOne = "f3 e5 g4"

func newBot(t *testing.T, enginePath string) bot.Bot {
	b := chessbot.New(enginePath)
	t.Cleanup(b.Close)
	return b
}

func turnOf(s game.State, level game.Level) game.Turn {
	seat := s.ToAct()[0]
	return game.Turn{Game: "chess", View: s.View(seat), Seat: seat, Level: level, Strength: game.MaxStrength}
}

func think(ctx context.Context, t *testing.T, b bot.Bot, turn game.Turn) game.Plan {
	t.Helper()
	plan, err := b.Think(ctx, turn, rand.New(rand.NewPCG(1, 2)))
	require.NoError(t, err)
	require.Len(t, plan.Steps, 1)
	return plan
}

func cancelled(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestEveryLevelMatesInOne(t *testing.T) {
	s := gametest.Play(t, chess.Game, mateInOne)
	for _, level := range []game.Level{game.Easy, game.Medium, game.Hard} {
		assert.Equal(t, game.PlanOf("d8h4"), think(t.Context(), t, newBot(t, ""), turnOf(s, level)), level)
	}
}

func TestMediumPunishesAPlainMistake(t *testing.T) {
	s := gametest.Play(t, chess.Game, "", "fen=r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w")
	assert.Equal(t, game.PlanOf("d5c7"), think(t.Context(), t, newBot(t, ""), turnOf(s, game.Medium)))
}

func TestMediumBeatsEasy(t *testing.T) {
	b, rng := newBot(t, ""), rand.New(rand.NewPCG(1, 2))
	for _, medium := range []game.Seat{chess.White, chess.Black} {
		s := gametest.Start(t, chess.Game, 2)
		for len(s.ToAct()) > 0 {
			turn := turnOf(s, game.Easy)
			if turn.Seat == medium {
				turn.Level = game.Medium
			}
			plan, err := b.Think(t.Context(), turn, rng)
			require.NoError(t, err)
			s = gametest.Continue(t, s, string(plan.Steps[0].Move))
		}
		assert.Equal(t, game.Win(medium, game.Checkmate), gametest.Outcome(t, s))
	}
}

func TestMovesAreLegalWithNoTime(t *testing.T) {
	b := newBot(t, "")
	for _, fen := range []string{"", "qqqqkqqq/q6q/8/8/8/8/Q6Q/QQQQKQQQ w"} {
		s := gametest.Play(t, chess.Game, "", "fen="+fen)
		for _, level := range []game.Level{game.Easy, game.Medium, game.Hard, game.Engine} {
			plan := think(cancelled(t), t, b, turnOf(s, level))
			assert.Contains(t, s.Legal(chess.White), plan.Steps[0].Move)
			assert.Empty(t, plan.Notice)
		}
	}
}

func TestThereIsNoMoveAfterTheEnd(t *testing.T) {
	s := gametest.Play(t, chess.Game, mateInOne+" Qh4")
	_, err := newBot(t, "").Think(t.Context(), game.Turn{View: s.View(chess.White), Level: game.Hard}, nil)
	assert.Error(t, err)
}
