package gametest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// RequireLegalOrRefused is the body of a fuzz target for moves: any text is a listed move or gets a safe refusal.
func RequireLegalOrRefused(t *testing.T, s game.State, typed string) {
	seat := s.ToAct()[0]
	move, err := s.Check(seat, typed)
	if err == nil {
		require.Contains(t, s.Legal(seat), move)
		return
	}
	require.True(t, refusal.Is(err, refusal.BadMove) || refusal.Is(err, refusal.IllegalMove), err)
	require.NotContains(t, err.Error(), "\x1b")
}
