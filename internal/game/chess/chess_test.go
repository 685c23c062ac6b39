package chess_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/testkit/gametest"
)

const (
	kiwipete  = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
	promoting = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
	foolsMate = "f3 e5 g4 Qh4"
)

func play(t testing.TB, fen, moves string) game.State {
	t.Helper()
	return gametest.Play(t, chess.Game, moves, "fen="+fen)
}

func view(s game.State) chess.View { return s.View(game.Watcher).(chess.View) }

func TestContract(t *testing.T) {
	gametest.Run(t, chess.Game,
		gametest.Case{Seats: 2, Games: 2},
		gametest.Case{Seats: 2, Games: 1, Settings: []string{"fen=" + kiwipete}})
}

func TestPerft(t *testing.T) {
	for _, c := range []struct {
		fen          string
		depth, nodes int
	}{
		{"", 3, 8902},
		{kiwipete, 2, 2039},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43238},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 3, 9467},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 2, 1486},
	} {
		assert.Equal(t, c.nodes, perft(play(t, c.fen, ""), c.depth), c.fen)
	}
}

func perft(s game.State, depth int) int {
	seat := view(s).Turn
	moves := s.Legal(seat)
	if depth == 1 {
		return len(moves)
	}
	nodes := 0
	for _, move := range moves {
		nodes += perft(s.Apply(seat, move), depth-1)
	}
	return nodes
}

func TestCaptions(t *testing.T) {
	for _, c := range []struct{ fen, moves, short, words string }{
		{"", "g1f3", "Nf3", "moves a knight from g1 to f3"},
		{"", foolsMate, "Qh4#", "moves a queen from d8 to h4, checkmate"},
		{"", "e4 a6 e5 d5 e5d6", "exd6", "takes a pawn en passant, from e5 to d6"},
		{kiwipete, "e1c1", "O-O-O", "castles queenside"},
		{promoting, "e7d8r", "exd8=R+", "takes a rook on d8 with a pawn from e7 and promotes to a rook, check"},
	} {
		s := play(t, c.fen, c.moves)
		assert.Equal(t, game.Caption{By: 1 - view(s).Turn, Short: c.short, Words: c.words}, s.Caption())
	}
}

func TestView(t *testing.T) {
	s := play(t, "4k3/8/8/3p4/4P3/8/7P/R3K2R w - - 0 1", "exd5 Kd8 Ra8")
	marshalled, err := json.Marshal(s.View(chess.Black))
	assert.NoError(t, err)
	assert.JSONEq(t, `{"fen":"R2k4/8/8/3P4/8/8/7P/4K2R b - - 2 2","check":true}`, string(marshalled))
	assert.Equal(t, []chess.Piece{'p'}, view(s).Captured)
	assert.Equal(t, game.Move("a1a8"), view(s).Last.UCI())

	lines := view(s).Lines(nil)
	assert.Equal(t, "8  R . . k . . . .", lines[0])
	assert.Equal(t, []string{
		"White: king e1, rooks h1 a8, pawns h2 d5.",
		"Black: king d8.",
		"Black is in check.",
	}, lines[9:])

	fen, moves := view(s).Recent()
	assert.Equal(t, "4k3/8/8/3P4/8/8/7P/R3K2R b - - 0 1", fen)
	assert.Equal(t, []game.Move{"e8d8", "a1a8"}, moves)
}

// The library caches moves in a position on first use, so this test matters under the race detector.
func TestAStateCanBeShared(t *testing.T) {
	s := play(t, kiwipete, "Nxf7 Qxf7 Qxh3")
	var wg sync.WaitGroup
	for _, move := range s.Legal(chess.Black) {
		wg.Go(func() {
			next := s.Apply(chess.Black, move)
			checked, err := s.Check(chess.Black, next.Caption().Short)
			assert.NoError(t, err)
			assert.Equal(t, move, checked)
		})
	}
	wg.Wait()
	assert.Equal(t, []chess.Piece("pNp"), view(s).Captured)
}

// The two figures should be alike: a move costs the same however long the game is.
func BenchmarkMove(b *testing.B) {
	const tour = "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 "
	var long strings.Builder
	for _, file := range "abdegh" {
		fmt.Fprintf(&long, "%s%c3 %c6 ", tour, file, file)
	}
	for name, moves := range map[string]string{"short": "a3 a6 b3 b6 d3 d6 e3 e6 g3 g6 h3 h6", "long": long.String()} {
		s := play(b, "", moves)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.Apply(chess.White, "g1f3")
			}
		})
	}
}
