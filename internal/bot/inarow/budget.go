package inarow

import (
	"context"
	"time"
)

// Work is counted in units of roughly a nanosecond.
const (
	checkEvery = 50_000        // work between two checks of the context and the clock
	maxWork    = 2_000_000_000 // stops a search whose context never ends
)

// Budget tells a search when to stop: when its context ends, or after a fixed amount of work.
type Budget struct {
	ctx       context.Context
	deadline  time.Time // zero if there is none
	left      int
	nextCheck int
}

// NewBudget returns a budget that runs out when the context ends.
func NewBudget(ctx context.Context) *Budget {
	deadline, _ := ctx.Deadline()
	return &Budget{ctx: ctx, deadline: deadline, left: maxWork, nextCheck: maxWork}
}

// FixedBudget returns a budget of so much work, which ends early only if the context does.
func FixedBudget(ctx context.Context, work int) *Budget {
	return &Budget{ctx: ctx, left: work, nextCheck: work}
}

// untimedBudget returns a budget that only the limit on work can end.
func untimedBudget() *Budget { return NewBudget(context.Background()) }

// Half returns a separate budget that has half of the time that is left, and at most the given work.
func (b *Budget) Half(work int) *Budget {
	part := FixedBudget(b.ctx, work)
	if !b.deadline.IsZero() {
		part.deadline = time.Now().Add(time.Until(b.deadline) / 2)
	}
	return part
}

// Spend counts work that is about to be done, and reports whether the budget allows it.
func (b *Budget) Spend(work int) bool {
	b.left -= work
	if b.left < b.nextCheck {
		b.check()
	}
	return b.left > 0
}

// Spent reports whether the budget has run out. A score that a search returned after that is meaningless.
func (b *Budget) Spent() bool { return b.left <= 0 }

// check empties the budget if its time is up. It reads the clock as well as the context, because a context's timer
// fires late when every core is busy.
func (b *Budget) check() {
	if b.ctx.Err() != nil || !b.deadline.IsZero() && !time.Now().Before(b.deadline) {
		b.left = 0
	}
	b.nextCheck = b.left - checkEvery
}
