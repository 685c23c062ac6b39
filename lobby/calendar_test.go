package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/tournament/director"
)

func (v player) lastChatLine() string {
	v.Overview.Browse(true)
	lines := v.news().Overview.Chat
	require.NotEmpty(v.t, lines)
	return lines[len(lines)-1].Text
}

// letWin has everyone resign against one player, and otherwise the second seat, until the tournament is over.
func (c cup) letWin(name string) {
	for c.now().Status == tournament.Playing {
		for _, g := range c.now().Running() {
			loser := c.seat(g, 1)
			if loser.Name() == name {
				loser = c.seat(g, 0)
			}
			loser.do(g.Table, table.Resign)
		}
	}
}

func TestAWeeklyTournamentRunsItselfAndKeepsATableOfPoints(t *testing.T) {
	t.Parallel()
	sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
		c := a.gather(4, "connect4", "format=swiss", "name=Friday Four", "at=20m", "every=week")
		another() // It keeps the same schedule, as a second node would.
		time.Sleep(10*time.Minute - time.Second)
		assert.False(t, c.now().Schedule.Reminded)
		time.Sleep(2 * time.Second)
		assert.Equal(t, tournament.StartsSoon, c.now().OutlookOf("").Kind)
		time.Sleep(10 * time.Minute)

		first := c.now()
		require.Equal(t, tournament.Playing, first.Status)
		own, _, err := c.host.Tournaments.List(t.Context())
		require.NoError(t, err)
		require.Len(t, own, 2, "this week's, and exactly one for next week")
		c.letWin("p1")

		c.code = first.Schedule.Series.Next
		assert.Equal(t, 7*24*time.Hour, c.now().Schedule.At.Sub(first.Schedule.At))
		for _, v := range c.players {
			c.act(v, tournament.Join)
		}
		require.NoError(t, errOf(c.host.Hosting.Start(t.Context(), director.Target{Code: c.code})))
		c.letWin("p1")
		series, err := c.host.Tournaments.Series(t.Context(), c.now())
		require.NoError(t, err)
		assert.Equal(t, tournament.SeriesStanding{Name: "p1", Points: 4, Played: 2, Won: 2}, series[0])
		profile, err := c.host.Stats.Profile(t.Context(), "p1")
		require.NoError(t, err)
		require.Len(t, profile.Trophies, 2)
		assert.Equal(t, "Friday Four", profile.Trophies[0].Name)

		c.code = c.now().Schedule.Series.Next
		c.act(c.host, tournament.Cancel)
		assert.Empty(t, c.now().Schedule.Series.Next, "cancelling one that waits ends the series")
	})
}

func TestAScheduledTournamentRemindsTheLobbyAndIsCancelledIfTooFewCame(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c := a.gather(2, "chess", "at=15m")
		time.Sleep(5 * time.Minute)
		assert.Contains(t, c.host.lastChatLine(), "The Chess round robin starts in 10 minutes.")
		time.Sleep(10 * time.Minute)
		assert.Contains(t, c.host.lastChatLine(), "cancelled, because too few came")
		assert.Equal(t, tournament.Cancelled, c.now().Status)
	})
}

func TestATournamentWhoseTimePassedDuringAnOutageStartsOnlyIfItIsNotLongPast(t *testing.T) {
	t.Parallel()
	for down, want := range map[time.Duration]tournament.Status{
		30 * time.Minute:    tournament.Playing,
		10 * 24 * time.Hour: tournament.Cancelled,
	} {
		sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
			c := a.gather(3, "chess", "at=1m", "every=week")
			require.NoError(t, a.Close())
			time.Sleep(down)
			c.host = another().enter("host")
			assert.Equal(t, want, c.now().Status)
			c.code = c.now().Schedule.Series.Next
			assert.WithinRange(t, c.now().Schedule.At, time.Now(), time.Now().Add(7*24*time.Hour))
		})
	}
}

func TestACorrectionAfterTheEndMovesTheTrophy(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c := a.begin(3, "chess", "format=knockout")
		c.letWin("p0")
		final := c.now().Rounds[1][0]
		runnerUp := c.now().Entrant(final.Other(final.Winner)).Name
		_, err := c.host.Hosting.Decide(t.Context(), director.Target{Code: c.code}, final.Games[0].Table, "@"+runnerUp)
		require.NoError(t, err)
		for name, trophies := range map[string]int{"p0": 0, runnerUp: 1} {
			profile, err := c.host.Stats.Profile(t.Context(), name)
			require.NoError(t, err)
			assert.Len(t, profile.Trophies, trophies)
		}
		assert.Equal(t, runnerUp+" wins the Chess knockout!", c.host.lastChatLine())
	})
}
