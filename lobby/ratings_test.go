package lobby_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/table"
)

func TestInstantResignationsRaiseNoRating(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, stooge := a.enter("ada"), a.enter("stooge")
		resignAfter := func(pause time.Duration, moves string) table.RatingChange {
			c := stooge.join(ada.open("chess", "rated=true"))
			for i, text := range strings.Fields(moves) {
				time.Sleep(pause)
				[]player{ada, stooge}[i%2].do(c, move(text))
			}
			ratings := stooge.do(c, table.Resign).Ratings
			assert.Less(t, ratings[1].After, ratings[1].Before, "whoever resigns still pays")
			return ratings[0]
		}
		unchanged := table.RatingChange{Before: 1500, After: 1500}
		assert.Equal(t, unchanged, resignAfter(0, ""))
		assert.Equal(t, unchanged, resignAfter(time.Minute, "e4 e5"))
		assert.Equal(t, unchanged, resignAfter(0, "e4 e5 Nf3 Nc6 Bc4 Bc5"))
		assert.Equal(t, []string{"stooge"}, ada.leaders())
		assert.Greater(t, resignAfter(3*time.Second, "e4 e5 Nf3 Qh4").After, 1500)
	})
}

func TestProvisionalRatingsRankAfterSettledOnes(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, newcomer := a.enter("ada"), a.enter("grace"), a.enter("newcomer")
		for range 8 {
			ada.beats(grace, "rated=true")
			grace.beats(ada, "rated=true")
		}
		newcomer.beats(ada, "rated=true")
		top, err := ada.Stats.Top(t.Context(), account.Board{Game: "chess"})
		require.NoError(t, err)
		assert.Equal(t, []string{"grace", "ada", "newcomer"}, ada.leaders())
		assert.Equal(t, []bool{false, true}, []bool{top[0].Provisional, top[2].Provisional})
		assert.Greater(t, top[2].Rating, top[0].Rating)

		profile, err := ada.Stats.Profile(t.Context(), "newcomer")
		require.NoError(t, err)
		assert.Equal(t, account.HeadToHead{Losses: 1}, profile.Versus)
		assert.True(t, profile.Records[0].Provisional)
	})
}
