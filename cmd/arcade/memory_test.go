package main

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestMemoryIsReleasedOnceAfterALargeDeparture(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var connections, releases atomic.Int64
		go releaseMemory(t.Context(), func() int { return int(connections.Load()) }, func() { releases.Add(1) })
		for _, step := range []struct{ connections, releases int64 }{
			{150, 0}, {0, 0}, {0, 0}, // A few come and go.
			{5000, 0}, {3000, 0}, {3000, 0}, // Most of a crowd stays.
			{1000, 0}, {10, 0}, {10, 1}, {0, 1}, {0, 1}, // The rest leave.
		} {
			connections.Store(step.connections)
			time.Sleep(settleTime)
			synctest.Wait()
			assert.Equal(t, step.releases, releases.Load(), "with %d connections", step.connections)
		}
	})
}
