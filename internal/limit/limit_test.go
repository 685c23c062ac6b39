package limit_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/limit"
)

func TestEachKeyHasItsOwnAllowanceWhichRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := limit.NewPerKey[int](1, 2)
		assert.Equal(t, []bool{true, true, false}, []bool{limiter.Allow(0), limiter.Allow(0), limiter.Allow(0)})
		for key := range 500 {
			assert.True(t, limiter.Allow(1+key))
		}
		assert.True(t, limiter.Spent(0), "however many others have come")

		time.Sleep(time.Second)
		assert.False(t, limiter.Spent(0))
		assert.Equal(t, []bool{true, false}, []bool{limiter.Allow(0), limiter.Allow(0)})
	})
}

func TestALimitOfZeroIsNone(t *testing.T) {
	limiter := limit.NewPerKey[int](0, 0)
	assert.True(t, limiter.Allow(0))
	assert.False(t, limiter.Spent(0))
}
