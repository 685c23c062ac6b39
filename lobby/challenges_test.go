package lobby_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/code"
	"arcade/internal/table"
)

func TestOnePlayerRaisesOnlyAFewChallengeAlerts(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, again, grace, linus := a.enter("ada"), a.enter("ada"), a.enter("grace"), a.enter("linus")
		var challenges []code.Code
		for range 20 {
			challenges = append(challenges, grace.open("chess", "seats=me,@ada"))
		}
		assert.Len(t, ada.alerts(), 5)
		assert.Len(t, again.alerts(), 5, "each of her screens has the same")
		assert.Len(t, ada.mine(), 20, "they all stand")

		for _, c := range challenges {
			grace.do(c, table.Close)
		}
		assert.Len(t, ada.alerts(), 5, "only those that she was told of are withdrawn aloud")

		linus.open("chess", "seats=me,@ada")
		assert.Len(t, ada.alerts(), 1)
		time.Sleep(12 * time.Second)
		grace.open("chess", "seats=me,@ada")
		assert.Len(t, ada.alerts(), 1)
	})
}
