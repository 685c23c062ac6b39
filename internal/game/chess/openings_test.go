package chess_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/chess"
)

func TestOpeningsAreNamedByPosition(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                    "",
		"e4 e5 Nf3 Nc6 Bc4":                   "C50 Italian Game",
		"e4 e5 Nf3 Nc6 Bc4 Rb8 Rg1 Ra8":       "C50 Italian Game",
		"d4 Nf6 c4 e6 Nc3 Bb4":                "E20 Nimzo-Indian Defense",
		"c4 e6 Nc3 Nf6 d4 Bb4":                "E20 Nimzo-Indian Defense",
		"e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4":      "C67 Ruy Lopez: Berlin Defense, Rio Gambit Accepted",
		"e4 e5 Nf3 Nc6 Bb5 Nf6 Ke2 Rg8 Ke1":   "C65 Ruy Lopez: Berlin Defense",
		"d4 d5 c4 e5 dxe5 d4 e3 Bb4 Bd2 dxe3": "D08 Queen's Gambit Declined: Albin Countergambit, Lasker Trap",
	} {
		state, err := chess.Game.Start(2, nil)
		require.NoError(t, err)
		course := game.Course{Positions: []game.State{state}}
		for typed := range strings.FieldsSeq(moves) {
			seat := state.ToAct()[0]
			move, err := state.Check(seat, typed)
			require.NoError(t, err)
			course.Moves = append(course.Moves, move)
			state = state.Apply(seat, move)
		}
		named, found := chess.Game.(game.OpeningBook).OpeningOf(course)
		assert.Equal(t, want != "", found, moves)
		assert.Equal(t, want, strings.TrimSpace(named.ECO+" "+named.Name), moves)
	}
}
