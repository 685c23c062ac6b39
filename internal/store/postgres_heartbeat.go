package store

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"arcade/internal/code"
)

const (
	// outageThreshold is the longest gap between two heartbeats, from any nodes, that does not count as downtime.
	outageThreshold = 3 * time.Second
	// heartbeatTTL is how long the downtime that a heartbeat returned can be used without refresh again. It is less
	// than outageThreshold, so no node can have counted an outage in that time.
	heartbeatTTL = 2500 * time.Millisecond

	// sweepDelay is how long after a deadline the sweep leaves a table to the nodes that have it in memory.
	sweepDelay = 2 * time.Second
	// leaseDuration is how long a node has to wake an overdue table before it is given to another.
	leaseDuration = 10 * time.Second
	// maxLeased is the most tables that one sweep takes. The rest wait for the next, on any node.
	maxLeased = 500
)

// ClusterStatus is what a heartbeat learns about the whole arcade.
type ClusterStatus struct {
	Downtime time.Duration // the total
	BusDown  bool          // whether any node has just reported that it can't reach the bus
}

// heartbeat caches the result of this node's last successful heartbeat.
type heartbeat struct {
	refresh singleflight.Group

	mu    sync.Mutex
	began time.Time
	down  time.Duration
}

// Heartbeat records in PostgreSQL that this node is up, and whether it has lost the bus. A long gap since the last
// heartbeat of any node means that the database or every node was down, so that gap is added to the downtime.
func (s *Store) Heartbeat(ctx context.Context, busDown bool) (status ClusterStatus, err error) {
	began := time.Now()
	var down int64
	// The subquery that reads the clock refers to the row. That makes PostgreSQL read the clock again if the update has
	// had to wait for another node's heartbeat.
	err = s.reader.QueryRowContext(ctx, `
		UPDATE uptime SET (beat, down, bus_down) = (
			SELECT now,
				CASE WHEN beat > 0 AND now - beat > $2 THEN down + now - beat ELSE down END,
				CASE WHEN $1 THEN now ELSE bus_down END
			FROM (SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) AS now, beat AS latest) AS clock)
		RETURNING down, beat - bus_down BETWEEN 0 AND $3`,
		busDown, outageThreshold.Milliseconds(), heartbeatTTL.Milliseconds()).Scan(&down, &status.BusDown)
	if err != nil {
		return status, err
	}
	status.Downtime = s.postgres.heartbeat.record(began, time.Duration(down)*time.Millisecond)
	return status, nil
}

// record caches a heartbeat's result, and returns the greatest downtime so far, since replies may arrive out of order.
func (h *heartbeat) record(began time.Time, down time.Duration) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	if began.After(h.began) {
		h.began = began
	}
	h.down = max(h.down, down)
	return h.down
}

func (h *heartbeat) last() (down time.Duration, fresh bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.down, time.Since(h.began) < heartbeatTTL
}

// postgresDowntime returns the cached downtime while that is fresh. Otherwise it sends one heartbeat for all callers.
func (s *Store) postgresDowntime(ctx context.Context) (time.Duration, error) {
	cache := &s.postgres.heartbeat
	if down, fresh := cache.last(); fresh {
		return down, nil
	}
	_, err, _ := cache.refresh.Do("", func() (any, error) { return s.Heartbeat(context.WithoutCancel(ctx), false) })
	down, _ := cache.last()
	return down, err
}

// leaseDue gives each overdue table to one node, by moving its stored deadline on. The downtime must already have been
// subtracted from now, as it is from stored deadlines.
func (s *Store) leaseDue(ctx context.Context, now time.Time) ([]code.Code, error) {
	return list(ctx, s.writer, oneColumn[code.Code], `
		UPDATE tables SET deadline = $2 WHERE code = ANY (ARRAY (
			SELECT code FROM tables WHERE deadline < $1 ORDER BY deadline LIMIT $3 FOR UPDATE SKIP LOCKED))
		RETURNING code`, now.Add(-sweepDelay).UnixMilli(), now.Add(leaseDuration).UnixMilli(), maxLeased)
}
