package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/sync/singleflight"

	"arcade/internal/code"
	"arcade/internal/table"
)

const (
	// outageThreshold is the longest gap between two heartbeats, from any nodes, that does not count as downtime.
	outageThreshold = 1500 * time.Millisecond
	// heartbeatTTL is how long the downtime that a heartbeat returned can be used without another. It is less
	// than outageThreshold, so no node can have counted an outage in that time.
	heartbeatTTL = 1400 * time.Millisecond
	// busDownTTL is how long the bus counts as down after a node has said so.
	busDownTTL = 2500 * time.Millisecond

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
	refresh  singleflight.Group
	diskFull atomic.Bool // an append has found no room, and no probe has succeeded since

	mu     sync.Mutex
	began  time.Time
	took   [2]time.Duration // by the last two heartbeats
	down   time.Duration
	failed bool // a later heartbeat has failed
}

// postgresHeartbeat is Heartbeat on PostgreSQL. A long gap since the last heartbeat of any node means that the database
// or every node was down, so that gap is added to the downtime.
func (u *Uptime) postgresHeartbeat(ctx context.Context, busDown bool) (status ClusterStatus, err error) {
	cache := &u.store.postgres.heartbeat
	if cache.diskFull.Load() {
		// A heartbeat reuses its row's space, so it would succeed on a full disk.
		if err := u.store.write(ctx, writeProbe); err != nil {
			cache.recordFailure(ctx)
			return status, err
		}
		cache.diskFull.Store(false)
	}
	began := wallNow()
	var down int64
	// The subquery that reads the clock refers to the row. That makes PostgreSQL read the clock again if the update has
	// had to wait for another node's heartbeat.
	// The deletions change nothing. They take the locks that a move takes, so whatever blocks moves blocks this too.
	err = u.store.reader.QueryRowContext(ctx, `
		WITH t AS (DELETE FROM tables WHERE false), e AS (DELETE FROM entries WHERE false),
			m AS (DELETE FROM members WHERE false), r AS (DELETE FROM results WHERE false)
		UPDATE uptime SET (beat, down, bus_down) = (
			SELECT now,
				CASE WHEN beat > 0 AND now - beat > $2 THEN down + now - beat ELSE down END,
				CASE WHEN $1 THEN now ELSE bus_down END
			FROM (SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) AS now, beat AS latest) AS clock)
		RETURNING down, beat - bus_down BETWEEN 0 AND $3`,
		busDown, outageThreshold.Milliseconds(), busDownTTL.Milliseconds()).Scan(&down, &status.BusDown)
	if err != nil {
		cache.recordFailure(ctx)
		return status, err
	}
	status.Downtime = cache.record(began, time.Duration(down)*time.Millisecond)
	return status, nil
}

// record caches a heartbeat's result, and returns the greatest downtime so far, since replies may arrive out of order.
func (h *heartbeat) record(began time.Time, down time.Duration) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.began, h.failed = began, false
	h.took = [2]time.Duration{wallNow().Sub(began), h.took[0]}
	h.down = max(h.down, down)
	return h.down
}

// recordFailure notes that a heartbeat has failed, unless that is because its caller hung up.
func (h *heartbeat) recordFailure(ctx context.Context) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.failed = h.failed || ctx.Err() == nil
}

// recordAppend notes an append that failed for want of disk space.
func (h *heartbeat) recordAppend(err error) {
	const diskFull = "53100"
	if cause, ok := errors.AsType[*pgconn.PgError](err); ok && cause.Code == diskFull {
		h.diskFull.Store(true)
	}
}

func (h *heartbeat) downtime() table.Downtime {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.failed || h.diskFull.Load() {
		return table.Downtime{Total: h.down, Since: h.began}
	}
	return table.Downtime{Total: h.down}
}

// last returns the cached downtime. While every heartbeat is slow it stays fresh for that much longer, or else each
// append would find new downtime, and none would ever be stored.
func (h *heartbeat) last() (down time.Duration, fresh bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	age := wallNow().Sub(h.began)
	return h.down, age >= 0 && age < heartbeatTTL+min(h.took[0], h.took[1])
}

// postgresDowntime returns the cached downtime while that is fresh. Otherwise it sends one heartbeat for all callers.
func (u *Uptime) postgresDowntime(ctx context.Context) (time.Duration, error) {
	cache := &u.store.postgres.heartbeat
	if down, fresh := cache.last(); fresh {
		return down, nil
	}
	_, err, _ := cache.refresh.Do("", func() (any, error) { return u.Heartbeat(context.WithoutCancel(ctx), false) })
	down, _ := cache.last()
	return down, err
}

// leaseDue gives each overdue table to one node, by moving its stored deadline on. The downtime must already have been
// subtracted from now, as it is from stored deadlines.
func (l Logs) leaseDue(ctx context.Context, now time.Time) ([]code.Code, error) {
	return list(ctx, l.store.writer, oneColumn[code.Code], `
		UPDATE tables SET deadline = $2 WHERE code = ANY (ARRAY (
			SELECT code FROM tables WHERE deadline < $1 ORDER BY deadline LIMIT $3 FOR UPDATE SKIP LOCKED))
		RETURNING code`, now.Add(-sweepDelay).UnixMilli(), now.Add(leaseDuration).UnixMilli(), maxLeased)
}
