package tournament_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/calendar"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/testkit/gametest"
	. "arcade/internal/tournament" //nolint:revive // the tests read as tournaments
	"arcade/internal/wording"
)

// act takes one of the host's actions, and does what follows from it.
func act(t *testing.T, cup *Tournament, action Action) []Game {
	t.Helper()
	require.NoError(t, action(cup, host))
	return cup.Advance(tableCodes(cup))
}

func playRound(cup *Tournament) {
	for _, g := range cup.Running() {
		cup.Record(g.Table, topSeedWins(g))
	}
	cup.Advance(tableCodes(cup))
}

func pointsBySeed(cup *Tournament) []float64 {
	points := make([]float64, len(cup.Entrants))
	for _, s := range cup.Standings() {
		points[s.Seed-1] = s.Points
	}
	return points
}

func TestASwissHasTheRoundsThatItsFieldNeedsAndOneClearWinner(t *testing.T) {
	for entrants, rounds := range map[int]int{3: 2, 8: 3, 9: 4, 30: 5, 256: 8} {
		cup := started(t, Swiss, entrants)
		playOut(cup, topSeedWins)
		standings := cup.Standings()
		assert.Len(t, cup.Rounds, rounds)
		assert.Equal(t, Seed(1), cup.Winner())
		assert.InDelta(t, rounds, standings[0].Points, 0)
		assert.Less(t, standings[1].Points, standings[0].Points)
	}
	assert.ErrorContains(t, Join(entered(t, Swiss, 256), player("more")), "256 entrants")
	assert.ErrorContains(t, Join(entered(t, RoundRobin, 64), player("more")), "64 entrants")
}

func TestASwissBreaksTiesByBuchholzAndThenSonnebornBerger(t *testing.T) {
	won := func(winner, loser Seed) Match {
		return Match{Sides: [2]Seed{winner, loser}, Over: true, Winner: winner}
	}
	cup := entered(t, Swiss, 5)
	cup.Rounds = []Round{{won(5, 1), won(2, 3), won(4, Nobody)}, {won(5, 2), won(1, 4), won(3, Nobody)}}
	assert.Equal(t, []Standing{
		{Seed: 5, Wins: 2, Points: 2, Buchholz: 2, SonnebornBerger: 2},
		{Seed: 1, Wins: 1, Losses: 1, Points: 1, HeadToHead: 1, Buchholz: 3, SonnebornBerger: 1},
		{Seed: 2, Wins: 1, Losses: 1, Points: 1, HeadToHead: 1, Buchholz: 3, SonnebornBerger: 1},
		{Seed: 3, Losses: 1, Points: 1, Buchholz: 1},
		{Seed: 4, Losses: 1, Points: 1, Buchholz: 1},
	}, cup.Standings())
}

func TestLatecomersEnterASwissUntilHalfWay(t *testing.T) {
	cup := started(t, Swiss, 16)
	playRound(cup)
	require.NoError(t, Join(cup, player("late")))
	assert.Equal(t, AwaitsNextRound, cup.OutlookOf("late").Kind)
	playRound(cup)
	assert.Contains(t, []OutlookKind{Paired, HasBye}, cup.OutlookOf("late").Kind)
	assert.Equal(t, 4, cup.RoundCount())
	assert.ErrorContains(t, Join(cup, player("later")), "past half way")
}

func TestASwissEndsEarlyWhenNobodyNewIsLeftToMeet(t *testing.T) {
	cup := started(t, Swiss, 8)
	for _, entrant := range cup.Entrants[2:] {
		require.NoError(t, Remove(entrant.ID)(cup, host))
	}
	playOut(cup, topSeedWins)
	assert.Equal(t, []any{Finished, 2, Seed(1)}, []any{cup.Status, cup.RoundCount(), cup.Winner()})
}

func TestAWalkoverLeavesANoShowsRecord(t *testing.T) {
	cup := started(t, RoundRobin, 6)
	ghost := cup.Running()[0].Seats[0]
	for round, reason := range []game.Reason{game.Abandoned, game.Resigned, game.Abandoned} {
		require.False(t, cup.Entrant(ghost).Withdrawn)
		m, _ := cup.MatchOf(ghost)
		seat := game.Seat(slices.Index(m.Sides[:], ghost))
		winner := 1 - seat
		if round == 1 {
			winner = seat // The opponent gives up before the no-show's time has run out.
		}
		cup.Record(m.Games[0].Table, game.Win(winner, reason), seat)
		playRound(cup)
	}
	assert.True(t, cup.Entrant(ghost).Withdrawn)

	act(t, cup, Add(cup.Entrant(ghost).Player))
	playRound(cup)
	assert.NotEmpty(t, cup.TableOf(ghost), "they are reinstated")
}

func TestAClosedTableScoresNothingOrInAKnockoutIsPlayedAgain(t *testing.T) {
	cup := started(t, RoundRobin, 3)
	cup.Record(cup.Running()[0].Table, game.Draw(game.Aborted))
	cup.Advance(tableCodes(cup))
	assert.Equal(t, []float64{0, 0, 0}, pointsBySeed(cup))
	assert.Equal(t, "no result", wording.TournamentResult(cup.Rounds[0][0]))

	cup = started(t, Knockout, 3)
	for range 2 * MaxGames {
		closed := cup.Running()[0]
		cup.Record(closed.Table, game.Draw(game.Aborted))
		assert.Equal(t, closed.Seats, cup.Advance(tableCodes(cup))[0].Seats)
	}
}

func TestACorrectionChangesTheStandingsButNoLaterRound(t *testing.T) {
	cup := started(t, Swiss, 4)
	first := cup.Running()[0]
	playOut(cup, topSeedWins)
	shared := cup
	cup = cup.Clone()
	loser := max(first.Seats[0], first.Seats[1])
	act(t, cup, Decide(first.Table, Decision{Winner: cup.Entrant(loser).ID}))

	assert.InDelta(t, pointsBySeed(shared)[loser-1]+1, pointsBySeed(cup)[loser-1], 0)
	assert.Equal(t, shared.Rounds[1], cup.Rounds[1])
	assert.False(t, shared.Rounds[0][0].ByHand(), "a clone shares nothing that changes")
	assert.Contains(t, wording.TournamentResult(cup.Rounds[0][0]), "by hand")
	assert.ErrorContains(t, Decide(first.Table, Decision{Replay: true})(cup, host), "round is over")
	assert.ErrorContains(t, Decide(first.Table, Decision{})(cup, player("p0")), "Only the host")
	assert.ErrorContains(t, Decide(first.Table, Decision{Winner: "host"})(cup, host), "Name one of them")
}

func TestAGameIsReplayedOrDecidedWhileItsRoundLasts(t *testing.T) {
	for _, format := range []FormatID{RoundRobin, Swiss, Knockout} {
		cup := started(t, format, 4)
		first := cup.Running()[0]
		cup.Record(first.Table, firstWins)
		cup.Advance(tableCodes(cup))
		replay := act(t, cup, Decide(first.Table, Decision{Replay: true}))[0]
		assert.Equal(t, first.Seats, replay.Seats)
		assert.Equal(t, []float64{0, 0, 0, 0}, pointsBySeed(cup))
		assert.ErrorContains(t, Decide(first.Table, Decision{})(cup, host), string(replay.Table))

		act(t, cup, Decide(replay.Table, Decision{Winner: cup.Entrant(replay.Seats[1]).ID}))
		assert.Equal(t, replay.Seats[1], cup.Rounds[0][0].Winner)
		playRound(cup)
		err := Decide(replay.Table, Decision{Winner: cup.Entrant(replay.Seats[0]).ID})(cup, host)
		assert.Equal(t, format == Knockout, err != nil, "only a knockout's later rounds rest on the result")
	}
}

func TestARemovedPlayerStaysOutUntilAdded(t *testing.T) {
	cup := entered(t, Swiss, 4)
	act(t, cup, Remove("p0"))
	assert.ErrorContains(t, Join(cup, player("p0")), "taken out")
	act(t, cup, Add(player("p0")))
	assert.True(t, cup.OutlookOf("p0").Added)
	require.NoError(t, Leave(cup, player("p0")))
	require.NoError(t, Join(cup, player("p0")))
}

func TestAWeeklySeriesKeepsItsTimeOfDayWhenTheClocksChange(t *testing.T) {
	paris, err := calendar.ParseZone("Europe/Paris")
	require.NoError(t, err)
	now := time.Date(2027, 3, 20, 12, 0, 0, 0, paris)
	cup, err := New(tictactoe.Game, gametest.Settings("at=sun 02:30", "every=week"), host, now, 1)
	require.NoError(t, err)
	var starts []string
	for cup != nil {
		starts = append(starts, cup.Schedule.At.Format("2 Jan 15:04 -07"))
		before := cup.Clone()
		cup.KeepSchedule(cup.Schedule.At)
		assert.Equal(t, TooFew, cup.Schedule.Failure)
		cup = cup.ContinueSeries(before, cup.Schedule.At, 1)
	}
	assert.Equal(t, []string{"21 Mar 02:30 +01", "28 Mar 03:00 +02", "4 Apr 02:30 +02", "11 Apr 02:30 +02"}, starts)
}

func TestAnEventsOptionsAreRefusedWithTheCause(t *testing.T) {
	now := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	for option, cause := range map[string]string{
		"at=2026-12-31T17:00":             "has passed",
		"at=2029-01-01T17:00":             "within a year",
		"at=teatime":                      "such as 20m",
		"every=week":                      "needs a time",
		"rounds=5":                        "format=swiss",
		"rounds=31":                       "from 1 to 30",
		"name=" + strings.Repeat("長", 21): "too long",
	} {
		_, err := New(tictactoe.Game, gametest.Settings(option), host, now, 1)
		assert.ErrorContains(t, err, cause)
	}
}
