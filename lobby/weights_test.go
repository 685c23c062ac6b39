package lobby_test

import (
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
