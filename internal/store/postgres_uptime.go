package store

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"arcade/internal/code"
)

const (
	// outage is the longest gap between any two nodes' beats that is not downtime.
	outage = 3 * time.Second
	// beatLasts is how long a beat's word holds. It is less than outage, so none can have been counted meanwhile.
	beatLasts = 2500 * time.Millisecond

	// firstGo is how long a deadline is left to the nodes that have its table in memory.
	firstGo = 2 * time.Second
	// lease is how long a node has to wake a table before another is told of it.
	lease = 10 * time.Second
	// maxLeased is the most tables that one sweep takes. The rest wait for the next, on any node.
	maxLeased = 500
)

// Pulse is what a beat learns of the whole arcade.
type Pulse struct {
	Downtime time.Duration // in all
	BusDown  bool          // for some node, just now
}

// heart remembers this node's last good beat.
type heart struct {
	asking singleflight.Group

	mu    sync.Mutex
	began time.Time
	down  time.Duration
}

// Beat tells a Remote store that this node is up, and whether it has lost the bus.
// A long gap since any node's last beat means that the database or every node was down, and is added to the downtime.
func (s *Store) Beat(ctx context.Context, busDown bool) (pulse Pulse, err error) {
	began := time.Now()
	var down int64
	// The clock is read in a subquery of the row, and so is read again after a wait for another node's beat.
	err = s.reader.QueryRowContext(ctx, `
		UPDATE uptime SET (beat, down, bus_down) = (
			SELECT now, CASE WHEN beat > 0 AND now - beat > $2 THEN down + now - beat ELSE down END, CASE WHEN $1 THEN now ELSE bus_down END
			FROM (SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT) AS now, beat AS latest) AS clock)
		RETURNING down, beat - bus_down BETWEEN 0 AND $3`,
		busDown, outage.Milliseconds(), beatLasts.Milliseconds()).Scan(&down, &pulse.BusDown)
	if err != nil {
		return pulse, err
	}
	pulse.Downtime = s.remote.heart.note(began, time.Duration(down)*time.Millisecond)
	return pulse, nil
}

// note returns the latest total, since beats may be answered out of order.
func (h *heart) note(began time.Time, down time.Duration) time.Duration {
	h.mu.Lock()
	defer h.mu.Unlock()
	if began.After(h.began) {
		h.began = began
	}
	h.down = max(h.down, down)
	return h.down
}

func (h *heart) last() (down time.Duration, holds bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.down, time.Since(h.began) < beatLasts
}

// remoteDowntime beats only if the last beat's word no longer holds, and then once for all who ask.
func (s *Store) remoteDowntime(ctx context.Context) (time.Duration, error) {
	heart := &s.remote.heart
	if down, holds := heart.last(); holds {
		return down, nil
	}
	_, err, _ := heart.asking.Do("", func() (any, error) { return s.Beat(context.WithoutCancel(ctx), false) })
	down, _ := heart.last()
	return down, err
}

// leaseDue gives each table that is overdue to one node. The time is as deadlines are stored.
func (s *Store) leaseDue(ctx context.Context, now time.Time) ([]code.Code, error) {
	return list(ctx, s.writer, whole[code.Code], `
		UPDATE tables SET deadline = $2 WHERE code = ANY (ARRAY (
			SELECT code FROM tables WHERE deadline < $1 ORDER BY deadline LIMIT $3 FOR UPDATE SKIP LOCKED))
		RETURNING code`, now.Add(-firstGo).UnixMilli(), now.Add(lease).UnixMilli(), maxLeased)
}
