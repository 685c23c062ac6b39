package botmatch_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/testkit/botmatch"
	"arcade/internal/testkit/gametest"
	"arcade/internal/testkit/outside"
)

// variants lists, by game, the settings to try besides the standard ones.
var variants = map[string][]string{
	"tictactoe": {"size=4 line=3", "size=9 line=9", "size=100"},
	"cube":      {"size=3", "size=5"},
	"connect4":  {"cols=4 rows=4", "cols=12 rows=10 line=5"},
	"snakes":    {"board=random dice=loaded"},
}

func TestEveryBotPlaysOnlyLegalMoves(t *testing.T) {
	t.Parallel()
	outside.SkipIfShort(t)
	for _, e := range catalog.New(catalog.Resources{}) {
		info := e.Game.Info()
		for _, variant := range append([]string{""}, variants[info.ID]...) {
			options := gametest.Options(t, e.Game, strings.Fields(variant)...)
			for _, seats := range slices.Compact([]int{info.MinSeats, min(3, info.MaxSeats), min(8, info.MaxSeats)}) {
				t.Run(fmt.Sprintf("%s %s for %d", info.ID, variant, seats), func(t *testing.T) {
					for first := range game.Levels {
						m := botmatch.Match{Game: e.Game, Bot: e.Bot, Options: options, Turns: 60}
						for seat := range seats {
							m.Levels = append(m.Levels, game.Levels[(first+seat)%len(game.Levels)])
						}
						_, err := m.Play(t.Context(), seeded(first))
						require.NoError(t, err, "with no time at all")

						m.Thinking, m.Turns = time.Millisecond, 12
						_, err = m.Play(t.Context(), seeded(first))
						require.NoError(t, err)
					}
				})
			}
		}
	}
}
