package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/table"
	"arcade/internal/tournament"
)

func TestATournamentAndItsTablesAreStoredTogetherOrNotAtAll(t *testing.T) {
	db, _ := open(t)
	at := func(seq int) *tournament.Tournament {
		return &tournament.Tournament{Code: "CUP", Seq: seq, Status: tournament.Waiting}
	}
	require.NoError(t, db.SaveTournament(t.Context(), nil, at(0), nil))
	require.NoError(t, db.SaveTournament(t.Context(), at(0), at(1), []table.Change{change("A", 1)}))

	assert.ErrorIs(t, db.SaveTournament(t.Context(), at(0), at(1), []table.Change{change("B", 1)}), table.ErrOvertaken)
	assert.ErrorIs(t, db.SaveTournament(t.Context(), at(1), at(2), []table.Change{change("B", 1), change("A", 1)}), table.ErrOvertaken)
	_, err := db.Load(t.Context(), "B", 0)
	assert.ErrorIs(t, err, table.ErrNoSuchTable)
	stored, err := db.Tournament(t.Context(), "CUP")
	require.NoError(t, err)
	assert.Equal(t, 1, stored.Seq)
}

func TestAMessageIsClaimedOnce(t *testing.T) {
	db, _ := open(t)
	for i, key := range []string{"a", "b", "a"} {
		claimed, err := db.ClaimMessage(t.Context(), key)
		require.NoError(t, err)
		assert.Equal(t, i < 2, claimed)
	}
}
