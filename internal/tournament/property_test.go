package tournament_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"arcade/internal/game"
	. "arcade/internal/tournament" //nolint:revive // the tests read as tournaments
)

// Results come in any order and more than once, and players are absent or withdraw. Each step goes through JSON, as it
// does in a restart.
func TestAnyTournamentEnds(t *testing.T) {
	outcomes := []game.Outcome{
		firstWins, secondWins, drawn, drawn, game.Draw(game.Aborted),
		game.Win(0, game.Abandoned), game.Win(1, game.Abandoned), game.Draw(game.Abandoned),
	}
	rapid.Check(t, func(t *rapid.T) {
		format := rapid.SampledFrom([]FormatID{RoundRobin, Knockout, Swiss}).Draw(t, "format")
		n := rapid.IntRange(MinEntrants, map[FormatID]int{RoundRobin: 9, Knockout: 20, Swiss: 20}[format]).Draw(t, "entrants")
		mostGames := n * (n - 1) / 2
		if format == Knockout {
			mostGames = MaxGames * (n - 1)
		}
		cup := started(t, format, n)
		for games := 1; cup.Status == Playing; games++ {
			require.LessOrEqual(t, games, mostGames)
			requireEachAtOneTable(t, cup)
			shared, before := cup, encode(t, cup)
			cup = cup.Clone()
			if rapid.IntRange(0, 15).Draw(t, "withdrawal") == 7 {
				require.NoError(t, Leave(cup, rapid.SampledFrom(cup.Entrants).Draw(t, "who").Player))
			}
			g := rapid.SampledFrom(cup.Running()).Draw(t, "game")
			outcome := rapid.SampledFrom(outcomes).Draw(t, "outcome")
			if outcome.Reason == game.Aborted {
				mostGames++
			}
			cup.Record(g.Table, outcome)
			for _, begun := range cup.Advance(tableCodes(cup)) {
				require.True(t, cup.StillIn(begun.Seats[0]) && cup.StillIn(begun.Seats[1]))
			}
			require.Equal(t, before, encode(t, shared), "a clone shares nothing that changes")

			stored := encode(t, cup)
			cup = &Tournament{}
			require.NoError(t, json.Unmarshal([]byte(stored), cup))
			cup.Record(g.Table, firstWins)
			require.Empty(t, cup.Advance(tableCodes(cup)))
			require.Equal(t, stored, encode(t, cup), "a second attempt changes nothing")
		}
		requireSoundStandings(t, cup)
	})
}

func encode(t *rapid.T, cup *Tournament) string {
	text, err := json.Marshal(cup)
	require.NoError(t, err)
	return string(text)
}

func requireEachAtOneTable(t *rapid.T, cup *Tournament) {
	seated := map[Seed]bool{Nobody: true}
	for _, g := range cup.Running() {
		for _, seed := range g.Seats {
			require.False(t, seated[seed])
			seated[seed] = true
		}
	}
	require.Greater(t, len(seated), 1, "a tournament that goes on has a game running")
}

func requireSoundStandings(t *rapid.T, cup *Tournament) {
	standings := cup.Standings()
	if winner := cup.Winner(); winner != Nobody {
		require.Equal(t, winner, standings[0].Seed)
	}
	if cup.Format == Knockout {
		return
	}
	for i, s := range standings {
		if cup.Format == RoundRobin {
			require.Equal(t, len(standings)-1, s.Wins+s.Draws+s.Losses)
		}
		if !cup.Entrant(s.Seed).Withdrawn {
			require.NotEqual(t, Nobody, cup.Winner())
			require.GreaterOrEqual(t, standings[max(i-1, 0)].Points, s.Points)
		}
	}
}
