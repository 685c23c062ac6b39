package position_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/bot/chess/position"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/testkit/gametest"
)

var perftCounts = map[string]struct{ depth, nodes int }{
	"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1":             {4, 197281},
	"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": {3, 97862},
	"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1":                            {5, 674624},
	"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1":     {4, 422333},
	"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8":            {3, 62379},
}

func TestPerft(t *testing.T) {
	for fen, want := range perftCounts {
		assert.Equal(t, want.nodes, perft(position.FromFEN(fen), want.depth), fen)
	}
}

func perft(p position.Position, depth int) int {
	legal := p.Legal()
	if depth == 1 {
		return len(legal)
	}
	nodes := 0
	for _, move := range legal {
		next := p
		next.Play(move)
		nodes += perft(next, depth-1)
	}
	return nodes
}

func TestAgreesWithTheRulesThroughRandomGames(t *testing.T) {
	for fen := range perftCounts {
		rng := rand.New(rand.NewPCG(1, 2))
		p, s := position.FromFEN(fen), gametest.Start(t, chess.Game, 2, "fen="+fen)
		for len(s.ToAct()) > 0 {
			seat := s.ToAct()[0]
			require.Equal(t, position.FromFEN(s.View(seat).(chess.View).FEN), p)
			var moves []game.Move
			for _, move := range p.Legal() {
				moves = append(moves, game.Move(move.String()))
			}
			require.ElementsMatch(t, s.Legal(seat), moves)

			move := moves[rng.IntN(len(moves))]
			s = s.Apply(seat, move)
			require.True(t, p.Play(position.FromUCI(string(move))))
		}
	}
}
