package inarow

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestABudgetEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	budget := NewBudget(ctx)
	assert.True(t, budget.Spend(1))

	cancel()

	assert.False(t, budget.Spend(checkEvery+1))
	assert.True(t, budget.Spent())
}

func TestABudgetEndsWithoutADeadline(t *testing.T) {
	assert.False(t, NewBudget(t.Context()).Spend(maxWork))
}

func TestHalfABudgetLeavesTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		whole := NewBudget(ctx)
		half := whole.Half(maxWork)

		time.Sleep(time.Second / 2)

		assert.False(t, half.Spend(1))
		assert.True(t, whole.Spend(1))
	})
}
