package clock

import (
	"context"
	"time"
)

// Sleep waits for a duration, and reports false as soon as the context has ended.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
