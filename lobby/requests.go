package lobby

import (
	"context"
	"time"

	"arcade/internal/account"
	"arcade/internal/health"
	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

// weightBurst is how many seconds' worth of weight a player may use at once. One request is charged at most half of
// that, so only a run of heavy requests makes a player wait.
const weightBurst = 10

// requestLimiter limits each player's requests, over all of their connections, and counts the refusals.
type requestLimiter struct {
	perSecond int
	byPlayer  *limit.PerKey[account.ID]
	weights   *limit.PerKey[account.ID] // what heavy requests count for, beyond the one that each request does
	meter     *metrics.Meter
	health    *health.Monitor
}

func newRequestLimiter(perSecond int, meter *metrics.Meter, monitor *health.Monitor) *requestLimiter {
	return &requestLimiter{
		perSecond: perSecond,
		byPlayer:  limit.NewPerKey[account.ID](float64(perSecond), perSecond),
		weights:   limit.NewPerKey[account.ID](float64(perSecond), weightBurst*perSecond),
		meter:     meter,
		health:    monitor,
	}
}

// requestsHandle implements frontend.Requests.
type requestsHandle struct {
	limiter *requestLimiter
	visitor *visitor.Visitor
}

func (h requestsHandle) Allow() error {
	if ctx := h.visitor.Context(); ctx.Err() != nil {
		return context.Cause(ctx)
	}
	id := h.visitor.Player().ID
	if h.limiter.weights.Spent(id) {
		return refusal.New(refusal.RateLimited,
			"Slow down. The limit is %d requests a second, and one about a very long game counts as many.",
			h.limiter.perSecond)
	}
	if !h.limiter.byPlayer.Allow(id) {
		return refusal.New(refusal.RateLimited, "Slow down. The limit is %d requests a second.", h.limiter.perSecond)
	}
	return nil
}

func (h requestsHandle) Charge(weight int) {
	h.limiter.weights.Charge(h.visitor.Player().ID, min(weight, weightBurst*h.limiter.perSecond/2))
}

func (h requestsHandle) Delay() time.Duration {
	id := h.visitor.Player().ID
	return max(h.limiter.byPlayer.Delay(id), h.limiter.weights.Delay(id))
}

func (h requestsHandle) Refusal(err error) *refusal.Error {
	refused := refusal.From(h.limiter.health.Explain(err))
	h.limiter.meter.Refused(refused.Code)
	return refused
}
