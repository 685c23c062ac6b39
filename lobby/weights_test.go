package lobby_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game/grid"
	"arcade/internal/hosting"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/testkit/gametest"
	"arcade/internal/tournament"
)

// longGame is the options of a hot-seat game that starts after 9,000 moves.
func longGame() []string {
	var moves []string
	for i := range 9000 {
		moves = append(moves, grid.Cell{Col: i % 100, Row: i / 100}.String())
	}
	return []string{"size=100", "line=100", "from=" + strings.Join(moves, " ")}
}

func TestHeavyRequestsCountByTheirWeight(t *testing.T) {
	t.Parallel()
	for name, request := range map[string]func(player, code.Code) code.Code{
		"new": func(p player, _ code.Code) code.Code { return p.open("tictactoe", longGame()...) },
		"rematch": func(p player, c code.Code) code.Code {
			p.do(c, table.Resign)
			return p.must(p.Tables.Rematch(p.t.Context(), c)).Code
		},
		"tournament": func(p player, c code.Code) code.Code {
			require.NoError(p.t, errOf(p.Tournaments.New(p.t.Context(), "tictactoe", gametest.Settings(longGame()...))))
			return c
		},
	} {
		t.Run(name, func(t *testing.T) {
			inArcade(t, func(t *testing.T, a arcade) {
				ada := a.enter("ada")
				c := ada.open("tictactoe", append(longGame(), "seats=me,me")...)
				require.NoError(t, ada.Requests.Allow(), "one heavy request delays nothing")
				for range 5 {
					c = request(ada, c)
				}
				refused(t, refusal.RateLimited, ada.Requests.Allow())
				assert.NoError(t, a.enter("grace").Requests.Allow())
				time.Sleep(ada.Requests.Delay())
				assert.NoError(t, ada.Requests.Allow())
			}, func(c *hosting.Config) { c.MaxRate = 100 })
		})
	}
}

func TestFinishedTablesDoNotPileUpOnAConnection(t *testing.T) {
	t.Parallel()
	for want, options := range map[int][]string{100: nil, 3: longGame()} {
		inArcade(t, func(t *testing.T, a arcade) {
			ada := a.enter("ada")
			var last code.Code
			for range want + 3 {
				last = ada.open("tictactoe", append(options, "seats=me,me")...)
				ada.do(last, table.Resign)
				ada.News.Take()
			}
			assert.Equal(t, want, ada.Me.Watches.Len())
			assert.True(t, ada.Me.Watches.Has(last))
		})
	}
}

func TestTablesOfBotsCountByTheirWeight(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		eightSeats := "seats=me" + strings.Repeat(",bot:easy", 7)
		ada.open("gomoku", eightSeats)
		require.NoError(t, ada.Requests.Allow(), "one table delays nothing")
		for range 8 {
			ada.open("gomoku", eightSeats)
		}
		refused(t, refusal.RateLimited, ada.Requests.Allow())
	}, func(c *hosting.Config) { c.MaxRate = 100 })
}

func TestAHostsTournamentsTakeEntriesAtALimitedPaceAndRefuseNone(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		cup, err := a.enter("host").Tournaments.New(t.Context(), "chess", nil)
		require.NoError(t, err)
		began := time.Now()
		for i := range 60 {
			cup, err = a.enter(fmt.Sprint("entrant", i)).Tournaments.Act(t.Context(), cup.Code, tournament.Join)
			require.NoError(t, err)
		}
		assert.Len(t, cup.Entrants, 60)
		assert.InDelta(t, 2, time.Since(began).Seconds(), 0.1, "20 enter at once, and then 20 a second")
	}, func(c *hosting.Config) { c.MaxTables = 100 })
}
