package lobby_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/hosting"
	"arcade/internal/table"
)

// firstColumnBot is easily beaten at every level.
type firstColumnBot struct{}

func (firstColumnBot) Think(context.Context, game.Turn, *rand.Rand) (game.Plan, error) {
	return game.PlanOf("1"), nil
}

func TestTheProfileHasTheBestLevelBeatenWithoutHelp(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		drop := func(c code.Code, discs int) {
			for range discs {
				ada.do(c, move("4"))
				time.Sleep(time.Second)
			}
		}
		beaten := func() int {
			profile, err := ada.Stats.Profile(t.Context(), "")
			require.NoError(t, err)
			return profile.Records[0].BotBeaten
		}
		drop(ada.open("connect4", "seats=me,bot:2"), 4)
		drop(ada.open("connect4", "seats=me,bot:easy"), 4)
		assert.Equal(t, 2, beaten())

		hinted := ada.open("connect4", "seats=me,bot:6")
		require.NoError(t, errOf(ada.Tables.Hint(t.Context(), hinted)))
		drop(hinted, 4)
		undone := ada.open("connect4", "seats=me,bot:6")
		drop(undone, 1)
		ada.do(undone, table.Undo)
		drop(undone, 4)
		drop(ada.open("connect4", "seats=me,bot:6", "from=4 1 4 1"), 2)
		drop(ada.open("connect4", "seats=me,bot:6", "line=3"), 3)
		ada.do(ada.open("connect4", "seats=me,bot:6"), table.Resign)
		assert.Equal(t, 2, beaten())

		retracted := ada.open("connect4", "seats=me,bot:medium")
		drop(retracted, 4)
		assert.Equal(t, 3, beaten())
		ada.do(retracted, table.Undo)
		assert.Equal(t, 2, beaten())
	}, func(c *hosting.Config) { c.Catalog[1].Bot = firstColumnBot{} })
}
