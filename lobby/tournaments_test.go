package lobby_test

import (
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/hosting"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/gametest"
	"arcade/internal/tournament"
	"arcade/internal/wording"
)

// cup is a tournament with a host who doesn't play.
type cup struct {
	code    code.Code
	host    player
	players map[string]player
}

func (a arcade) gather(entrants int, gameID string, options ...string) cup {
	c := cup{host: a.enter("host"), players: map[string]player{}}
	t, err := c.host.Tournaments.New(a.t.Context(), gameID, gametest.Settings(options...))
	require.NoError(a.t, err)
	c.code = t.Code
	for i := range entrants {
		v := a.enter(fmt.Sprint("p", i))
		c.players[v.Me.Player().Name] = v
		c.act(v, tournament.Join)
	}
	return c
}

func (a arcade) begin(entrants int, gameID string, options ...string) cup {
	c := a.gather(entrants, gameID, options...)
	c.act(c.host, tournament.Start)
	return c
}

func (c cup) act(v player, action tournament.Action) {
	v.t.Helper()
	require.NoError(v.t, errOf(v.Tournaments.Act(v.t.Context(), c.code, action)))
}

func (c cup) now() *tournament.Tournament {
	synctest.Wait()
	t, err := c.host.Tournaments.Watch(c.host.t.Context(), c.code, "")
	require.NoError(c.host.t, err)
	return t
}

func (c cup) seat(g tournament.Game, seat int) player {
	return c.players[c.now().Entrant(g.Seats[seat]).Name]
}

func (c cup) table(g tournament.Game) *table.Snapshot {
	return c.host.must(c.host.Tables.Get(c.host.t.Context(), g.Table))
}

// sharingStore runs a test that can open more lobbies on the first one's database.
func sharingStore(t *testing.T, test func(t *testing.T, first arcade, another func() arcade)) {
	var db *store.Store
	inArcade(t, func(t *testing.T, a arcade) {
		test(t, a, func() arcade {
			return arcade{arcadetest.Lobby(t, func(c *hosting.Config) { c.Store = db }), t}
		})
	}, func(c *hosting.Config) { db = c.Store })
}

func TestEachRoundCallsItsPlayersAndTheWinnerIsCrowned(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c := a.begin(4, "connect4", "format=knockout")
		for _, round := range []string{"Semi-finals", "Final"} {
			for _, g := range c.now().Running() {
				first, second := c.seat(g, 0), c.seat(g, 1)
				calls := first.news().Redirects
				require.Len(t, calls, 1)
				assert.Equal(t, g.Table, calls[0].Table.Code)
				want := "Connect Four knockout. " + round + ". You play " + second.Me.Player().Name + "."
				assert.Equal(t, want, wording.Redirect(calls[0]))
				require.Len(t, second.news().Redirects, 1)
				second.do(g.Table, table.Resign)
			}
		}
		winner := c.now().Summary().Winner
		assert.Empty(t, c.host.news().Redirects)
		c.host.Overview.Browse(true)
		overview := c.host.news().Overview
		assert.Equal(t, winner+" wins the Connect Four knockout!", overview.Chat[0].Text)
		assert.Equal(t, winner, overview.Tournaments[0].Winner)
	})
}

func TestNoGameHangsOnAbsentPlayers(t *testing.T) {
	t.Parallel()
	for _, gameID := range []string{"chess", "snakes", "tiles"} {
		for _, clock := range []string{"none", "5+3", "3d"} {
			inArcade(t, func(t *testing.T, a arcade) {
				c := a.begin(3, gameID, "clock="+clock, "wait=2s", "rated=true")
				time.Sleep(7 * time.Second)
				assert.Equal(t, tournament.Finished, c.now().Status, "%s, %s", gameID, clock)
				top, err := c.host.Stats.Top(t.Context(), account.Board{Game: gameID})
				require.NoError(t, err)
				assert.Empty(t, top, "a game that was never played is not rated")
			})
		}
	}
}

func TestAnUntimedGameWaitsForEachMoveOnlySoLong(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c := a.begin(3, "connect4", "wait=3s")
		g := c.now().Running()[0]
		for i := range 5 {
			time.Sleep(2 * time.Second)
			c.seat(g, i%2).do(g.Table, move("4"))
		}
		time.Sleep(3 * time.Second)
		assert.Equal(t, game.Win(0, game.Abandoned), *c.table(g).Outcome)
	})
}

func TestOnlyTheWaitDecidesANoShow(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c := a.begin(3, "chess", "clock=5+3", "wait=62s")
		g := c.now().Running()[0]
		white, black := c.seat(g, 0), c.seat(g, 1)
		white.do(g.Table, move("e4"))
		refused(t, refusal.Forbidden, errOf(white.Tables.Act(t.Context(), g.Table, table.Pause)))
		time.Sleep(61 * time.Second)
		refused(t, refusal.Forbidden, errOf(white.Tables.Act(t.Context(), g.Table, table.Claim)))
		time.Sleep(time.Second)
		verdict := wording.Verdict(c.table(g), white.Me.Player().ID)
		assert.Equal(t, "You win: "+black.Me.Player().Name+" did not turn up.", verdict)
	})
}

func TestWithdrawingResignsAndCancellingCallsOff(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c := a.begin(4, "chess", "format=knockout")
		games := c.now().Running()
		c.act(c.seat(games[0], 0), tournament.Leave)
		assert.Equal(t, game.Win(1, game.Resigned), *c.table(games[0]).Outcome)
		assert.Equal(t, games[0].Seats[1], c.now().Rounds[0][0].Winner)

		c.act(c.host, tournament.Cancel)
		assert.Equal(t, game.Aborted, c.table(games[1]).Outcome.Reason)
		assert.Len(t, c.now().Rounds, 1)

		c.seat(games[0], 0).must(c.seat(games[0], 0).Tables.Rematch(t.Context(), games[0].Table))
		friendly := c.seat(games[0], 1).must(c.seat(games[0], 1).Tables.Rematch(t.Context(), games[0].Table))
		assert.False(t, friendly.Terms.InTournament())
	})
}

func TestAResultThatWasStoredJustBeforeACrashCounts(t *testing.T) {
	t.Parallel()
	sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
		c := a.begin(3, "chess", "format=knockout")
		g := c.now().Running()[0]
		loser := c.seat(g, 1)
		a.StopServices()
		loser.do(g.Table, table.Resign)
		require.Len(t, c.now().Rounds, 1)
		a.Close()

		c.host = another().enter("host")
		assert.Equal(t, "Final", wording.TournamentStage(c.now().Stage()))
		assert.Equal(t, table.Playing, c.table(c.now().Running()[0]).Status)
	})
}

func TestTwoNodesSeatARoundOnce(t *testing.T) {
	t.Parallel()
	sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
		c := a.gather(8, "chess")
		var racing sync.WaitGroup
		for _, host := range []player{c.host, another().enter("host"), another().enter("host")} {
			racing.Go(func() { assert.NoError(t, errOf(host.Tournaments.Act(t.Context(), c.code, tournament.Start))) })
		}
		racing.Wait()
		for _, v := range c.players {
			assert.Equal(t, []code.Code{c.now().TableOf(c.now().SeedOf(v.Me.Player().ID))}, v.mine())
		}
	})
}

func TestATournamentThatNobodyStartsLapses(t *testing.T) {
	t.Parallel()
	sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
		c := a.gather(1, "chess")
		a.Close()
		time.Sleep(tournament.OpenLimit - time.Second)
		c.host = another().enter("host")
		assert.Equal(t, tournament.Waiting, c.now().Status)
		time.Sleep(time.Minute)
		assert.Equal(t, tournament.Cancelled, c.now().Status)
	})
}

func TestAWinnerLeavesAQuietLobbyAfterADay(t *testing.T) {
	t.Parallel()
	sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
		c := a.begin(3, "chess", "format=knockout", "wait=1s")
		time.Sleep(3 * time.Second)
		require.Equal(t, tournament.Finished, c.now().Status)
		a.Close()
		time.Sleep(24*time.Hour - 30*time.Second)
		v := another().enter("ada")
		v.Overview.Browse(true)
		assert.Len(t, v.news().Overview.Tournaments, 1)
		time.Sleep(time.Minute)
		assert.Empty(t, v.news().Overview.Tournaments)
	})
}

func TestAPrivateTournamentIsListedOnlyToItsMembers(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c, stranger := a.begin(3, "tiles", "private=true", "deal=CATSDOGSBIRDHEN"), a.enter("stranger")
		own, others, err := stranger.Tournaments.List(t.Context())
		require.NoError(t, err)
		assert.Empty(t, append(own, others...))
		assert.Empty(t, stranger.codes(stranger.Tables.List(t.Context())))

		require.NoError(t, c.players["p0"].Account.Rename(t.Context(), "ada"))
		own, _, err = c.players["p0"].Tournaments.List(t.Context())
		require.NoError(t, err)
		assert.NotContains(t, wording.TournamentTitle(own[0].Name, own[0].Details), "CATS")
		assert.Equal(t, "ada", c.now().Entrant(c.now().SeedOf(c.players["p0"].Me.Player().ID)).Name)
	})
}

func TestAGuestComesBackToTheirPlace(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		c, guest := a.gather(3, "chess"), a.enter("")
		c.act(guest, tournament.Join)
		c.act(c.host, tournament.Start)
		guest.Close()

		again := a.enter("")
		refused(t, refusal.Forbidden, errOf(again.Tournaments.Watch(t.Context(), c.code, "WRONG")))
		require.NoError(t, errOf(again.Tournaments.Watch(t.Context(), c.code, guest.Me.OwnSecret())))
		c.players[guest.Me.Player().Name] = again
		for range 2 {
			require.Len(t, again.news().Redirects, 1)
			for _, g := range c.now().Running() {
				c.seat(g, 0).do(g.Table, table.Draw)
				c.seat(g, 1).do(g.Table, table.Draw)
			}
		}
	})
}

func TestTournamentLimits(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		for i := range 21 {
			host := a.enter(fmt.Sprint("host", i/5))
			made, err := host.Tournaments.New(t.Context(), "chess", nil)
			require.NoError(t, err)
			if i == 4 {
				refused(t, refusal.RateLimited, errOf(host.Tournaments.New(t.Context(), "chess", nil)))
			}
			err = errOf(ada.Tournaments.Act(t.Context(), made.Code, tournament.Join))
			assert.Equal(t, i == 20, refusal.Is(err, refusal.RateLimited))
		}
		refused(t, refusal.NoSuchTable, errOf(ada.Tournaments.Watch(t.Context(), "AAAAAAAA", "")))
	}, func(c *hosting.Config) { c.MaxTables = 100 })
}
