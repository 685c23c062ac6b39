package runner

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"arcade/internal/calendar"
	"arcade/internal/puzzle/builtin"
)

func TestNoDailyRepeatsWithinAYear(t *testing.T) {
	for gameID, pool := range builtin.Library().Daily {
		rng, used := rand.New(rand.NewPCG(1, 2)), map[string]calendar.Date{}
		for date := calendar.Date("2027-01-01"); date < "2030-01-01"; date = date.Add(1) {
			id := draw(pool(), used, date, rng).ID()
			require.Less(t, used[id], date.Add(-366), gameID)
			used[id] = date
		}
	}
}
