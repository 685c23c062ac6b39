package lobby

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/health"
	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/refusal"
	"arcade/internal/visitor"
)

// requestLimiter limits each player's requests, over all of their connections, and counts the refusals.
type requestLimiter struct {
	perSecond int
	byPlayer  *limit.PerKey[account.ID]
	meter     *metrics.Meter
	health    *health.Monitor
}

func newRequestLimiter(perSecond int, meter *metrics.Meter, monitor *health.Monitor) *requestLimiter {
	byPlayer := limit.NewPerKey[account.ID](float64(perSecond), perSecond)
	return &requestLimiter{perSecond: perSecond, byPlayer: byPlayer, meter: meter, health: monitor}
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
	if !h.limiter.byPlayer.Allow(h.visitor.Player().ID) {
		return refusal.New(refusal.RateLimited, "Slow down. The limit is %d requests a second.", h.limiter.perSecond)
	}
	return nil
}

func (h requestsHandle) Refusal(err error) *refusal.Error {
	refused := refusal.From(h.limiter.health.Explain(err))
	h.limiter.meter.Refused(refused.Code)
	return refused
}
