package botmatch_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/testkit/botmatch"
	"arcade/internal/testkit/gametest"
)

var (
	games    = flag.Int("games", 100, "games between each pair of levels")
	thinking = flag.Duration("thinking", 30*time.Millisecond, "a bot's time for a move")
)

// BenchmarkStrength reports each level's score against the one below, in which a draw counts half.
func BenchmarkStrength(b *testing.B) {
	for _, e := range catalog.New(catalog.Resources{}) {
		if e.Game.Info().Luck {
			continue
		}
		for i := len(game.Levels) - 1; i > 0; i-- {
			upper, lower := game.Levels[i], game.Levels[i-1]
			b.Run(fmt.Sprintf("%s/%s-%s", e.Game.Info().ID, upper, lower), func(b *testing.B) {
				m := botmatch.Match{Game: e.Game, Bot: e.Bot, Options: gametest.Options(b, e.Game), Thinking: *thinking}
				for b.Loop() {
					won, drawn := series(b, m, upper, lower)
					b.ReportMetric(100*(float64(won)+float64(drawn)/2)/float64(*games), "%score")
					b.ReportMetric(float64(won), "won")
					b.ReportMetric(float64(drawn), "drawn")
					b.ReportMetric(float64(*games-won-drawn), "lost")
				}
			})
		}
	}
}

// series plays the games with sides alternating, and counts the upper level's results.
func series(b *testing.B, m botmatch.Match, upper, lower game.Level) (won, drawn int) {
	for number := range *games {
		m.Levels = []game.Level{lower, lower}
		m.Levels[number%2] = upper
		outcome, err := m.Play(b.Context(), seeded(number))
		require.NoError(b, err, "game %d", number)
		if len(outcome.Winners) == 0 {
			drawn++
		} else if m.Levels[outcome.Winners[0]] == upper {
			won++
		}
	}
	return won, drawn
}
