package chess_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

const (
	pawnOrBishop = "4k3/8/8/8/8/2n5/1P1B4/4K3 w"
	twoKnights   = "4k3/8/8/8/8/5N2/8/1N2K3 w"
)

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		fen   string
		want  game.Move
		typed []string
	}{
		{"", "g1f3", []string{
			"Nf3", "nf3", "NF3", "g1f3", "G1F3", "g1-f3", " g1 f3\r\n", "Ng1-f3", "Ngf3", "Nf3!?", "1. Nf3",
			"♘f3", "♞\ufe0ef3", "Ktf3", "Ng1–f3", "Ｎｆ３", "Nf3†", "Nf3 ch", "Nf3⁉", "Nf3 $1", "Nf3±", "Nf3 +/=", "1…Nf3",
		}},
		{"", "b2b4", []string{"b4", "B4", "b2b4", "B2B4", "Pb4"}},
		{"", "b1c3", []string{"b1c3", "B1C3"}},
		{kiwipete, "e1g1", []string{"O-O", "0-0", "o-o", "oo", "e1g1", "O-O+", "O–O", "0—0", "O‑O", "e1h1", "Kxh1"}},
		{kiwipete, "e1c1", []string{"O-O-O", "0-0-0", "ooo", "e1c1", "O−O−O", "e1a1"}},
		{kiwipete, "d5e6", []string{"dxe6", "de6", "DXE6", "d5xe6", "xe6", "d×e6", "d:e6", "de6:", "dxe", "de", "♙xe6"}},
		{kiwipete, "e2a6", []string{"Bxa6", "bxa6", "ba6"}},
		{promoting, "e7e8n", []string{"e8=N", "e8N", "e8n", "e7e8n", "E7E8N", "e7-e8=N", "e8(N)", "e8/N", "e8=♘", "e8(Kt)+"}},
		{promoting, "e7d8b", []string{"exd8=B", "ed8b"}},
		{pawnOrBishop, "b2c3", []string{"bxc3", "bc3"}},
		{pawnOrBishop, "d2c3", []string{"Bxc3", "Bc3", "BXC3"}},
		{pawnOrBishop, "b2b4", []string{"b2b4", "B2B4", "B2b4"}},
		{"4k3/8/8/8/8/2n5/1P6/4K3 w", "b2c3", []string{"Bxc3", "BXC3"}},
		{"4k3/8/8/8/1P6/8/8/4KB2 w", "f1b5", []string{"bb5", "Bb5+"}},
		{"7k/8/8/5B2/8/8/8/KQ3B2 w", "f1d3", []string{"B1d3"}},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", []string{"exd6", "exd6 e.p.", "exd6ep", "exd6 (e.p.)", "exd6 e. p.+"}},
		{twoKnights, "b1d2", []string{"Nbd2", "nbd2", "N1d2"}},
	} {
		s := play(t, c.fen, "")
		for _, typed := range c.typed {
			move, err := s.Check(chess.White, typed)
			assert.NoError(t, err, typed)
			assert.Equal(t, c.want, move, typed)
		}
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	const bad, illegal = refusal.BadMove, refusal.IllegalMove
	for _, c := range []struct {
		fen, typed string
		code       refusal.Code
		want       string
	}{
		{"", "hello", bad, `"hello" is not a move`},
		{twoKnights, "Nd2", bad, "Type Nbd2 or Nfd2."},
		{promoting, "e8", bad, "promote to: e8=Q, e8=R, e8=B or e8=N."},
		{promoting, "e7e8", bad, "promote to"},
		{promoting, "e8=K", illegal, "to a queen, rook, bishop or knight"},
		{"", "e2e4q", illegal, "Only a pawn on the last rank"},
		{"", "P-K4", bad, "descriptive notation"},
		{"4k3/8/8/8/8/8/8/4K2R w", "e1h1", illegal, "has moved"},
		{"", "e9", illegal, "off the board"},
		{"", "e5", illegal, "pawn on e2 can't move to e5"},
		{"", "e7e5", illegal, "no piece on e7"},
		{"", "Nd4", illegal, "None of your knights"},
		{"", "Nd2", illegal, "Your own pawn is on d2"},
		{"", "Nxf3", illegal, "nothing to capture on f3"},
		{promoting, "Qd4", illegal, "no queen"},
		{"4k3/p7/8/8/8/8/3B4/4K3 w", "b2b4", illegal, "no piece on b2"},
		{"4k3/8/8/3p4/4P3/8/8/4K3 w", "d5", illegal, "no pawn that can move to d5"},
		{"4r2k/8/8/8/8/8/P7/4K3 w", "a4", illegal, "You are in check"},
		{"4r2k/8/8/8/8/8/P7/4K3 w", "Ke2", illegal, "would be in check on e2"},
		{"4r2k/8/8/8/8/8/4N3/4K3 w", "Nc3", illegal, "knight on e2 is pinned"},
		{"", "O-O", illegal, "Clear the squares"},
		{"4k3/8/8/8/8/8/8/4K2R w", "e1g1", illegal, "has moved"},
		{"4k3/8/8/8/8/8/8/K3R3 b", "O-O", illegal, "has moved"},
		{"k3r3/8/8/8/8/8/8/4K2R w K", "O-O", illegal, "out of check"},
		{"k4r2/8/8/8/8/8/8/4K2R w K", "O-O", illegal, "through or into check"},
	} {
		s := play(t, c.fen, "")
		_, err := s.Check(view(s).Turn, c.typed)
		assert.ErrorContains(t, err, c.want, c.typed)
		assert.True(t, refusal.Is(err, c.code), c.typed)
	}
}

func FuzzCheck(f *testing.F) {
	var states []game.State
	for _, fen := range []string{"", kiwipete, promoting, pawnOrBishop} {
		states = append(states, play(f, fen, ""))
	}
	for _, typed := range []string{"Nf3", "bxc3", "e7e8n", "0-0-0", "1. e4!", "\xff", "Kxg1"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, s := range states {
			gametest.RequireLegalOrRefused(t, s, typed)
		}
	})
}
