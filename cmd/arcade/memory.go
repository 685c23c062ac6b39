package main

import (
	"context"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	// memoryShare is how much of the container's or the machine's memory the garbage collector aims to stay within.
	memoryShare = 0.8

	// A departure is large when at least largeDeparture connections, and at least half of them all, have closed.
	largeDeparture = 200
	departureCheck = 5 * time.Second
	// settleTime is long enough for the tables of those who have left to leave memory too.
	settleTime = 40 * time.Second
)

// limitMemory sets Go's memory limit, unless the host has set GOMEMLIMIT.
func limitMemory() error {
	provider := memlimit.ApplyFallback(memlimit.FromCgroup, memlimit.FromSystem)
	_, err := memlimit.Set(memlimit.WithRatio(memoryShare), memlimit.WithProvider(provider))
	return err
}

// releaseMemory calls release once after each large departure is over, until the context ends. A quiet server makes
// too little garbage to start a collection, so Go would take many minutes to give the crowd's memory back.
func releaseMemory(ctx context.Context, connections func() int, release func()) {
	ticker := time.NewTicker(departureCheck)
	defer ticker.Stop()
	peak, previous := 0, 0
	var leftAt time.Time // when the last wave of a large departure was seen, or zero
	for {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		now := connections()
		peak = max(peak, now)
		switch {
		case peak-now < largeDeparture || now > peak/2:
			leftAt = time.Time{}
		case leftAt.IsZero() || previous-now >= largeDeparture:
			leftAt = time.Now()
		case time.Since(leftAt) >= settleTime:
			release()
			peak = now
		}
		previous = now
	}
}
