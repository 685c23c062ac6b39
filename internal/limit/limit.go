// Package limit keeps a rate limit for each player or address, and counts their connections.
package limit

import (
	"context"
	"maps"
	"math"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// PerKey is a separate rate limiter for every key. It remembers only keys that have used some of their allowance.
type PerKey[Key comparable] struct {
	rate  rate.Limit
	burst int

	mu       sync.Mutex
	limiters map[Key]*rate.Limiter
	pruneAt  int // the number of keys at which to prune next
}

// NewPerKey allows each key a burst, which refills at perSecond. A burst of 0 means no limit.
func NewPerKey[Key comparable](perSecond float64, burst int) *PerKey[Key] {
	return &PerKey[Key]{rate: rate.Limit(perSecond), burst: burst, limiters: map[Key]*rate.Limiter{}}
}

// Allow uses one of a key's allowance, if any is left.
func (p *PerKey[Key]) Allow(key Key) bool {
	if p.burst == 0 {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.limiterOf(key).Allow()
}

// Wait uses one of a key's allowance, as soon as there is one. Callers are served in order.
func (p *PerKey[Key]) Wait(ctx context.Context, key Key) error {
	if p.burst == 0 {
		return nil
	}
	p.mu.Lock()
	limiter := p.limiterOf(key)
	p.mu.Unlock()
	return limiter.Wait(ctx)
}

// Charge uses up to one burst of a key's allowance, even if less is left. The key then waits until the debt is repaid.
func (p *PerKey[Key]) Charge(key Key, amount int) {
	if p.burst == 0 || amount <= 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.limiterOf(key).ReserveN(time.Now(), min(amount, p.burst))
}

// Delay is how long a key must wait until Allow would succeed. It uses no allowance.
func (p *PerKey[Key]) Delay(key Key) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	limiter, ok := p.limiters[key]
	if !ok {
		return 0
	}
	lacking := max(0, 1-limiter.Tokens())
	return time.Duration(math.Ceil(lacking / float64(p.rate) * float64(time.Second)))
}

func (p *PerKey[Key]) limiterOf(key Key) *rate.Limiter {
	limiter, ok := p.limiters[key]
	if !ok {
		p.prune()
		limiter = rate.NewLimiter(p.rate, p.burst)
		p.limiters[key] = limiter
	}
	return limiter
}

// Spent reports whether a key has no allowance left. Unlike Allow, it uses none up.
func (p *PerKey[Key]) Spent(key Key) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	limiter, ok := p.limiters[key]
	return ok && limiter.Tokens() < 1
}

// prune forgets the keys whose allowance has refilled. It does so only once the number of keys has doubled, so its
// average cost for each key is constant.
func (p *PerKey[Key]) prune() {
	if len(p.limiters) < p.pruneAt {
		return
	}
	now := time.Now()
	maps.DeleteFunc(p.limiters, func(_ Key, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(p.burst) })
	p.pruneAt = 2*len(p.limiters) + 64
}

// Network returns the key under which an address is limited. For IPv6 that is its /64, because one subscriber can use
// any address in it.
func Network(from netip.Addr) netip.Addr {
	from = from.Unmap()
	if from.Is6() {
		return netip.PrefixFrom(from, 64).Masked().Addr()
	}
	return from
}
