package store

import (
	"context"
	"database/sql"
	"time"
)

const (
	// sqliteTick is how often a SQLite arcade shows that it is alive. That costs no write.
	sqliteTick = 500 * time.Millisecond
	// A heartbeat is stored at every second tick while some deadline is within nearDeadline, and once a minute while
	// all are further off. After a crash the clocks go back to the last one, so a rare heartbeat costs no player any
	// time, and a clock of over an hour is shown only in minutes.
	nearDeadline     = time.Hour
	nearHeartbeatAge = sqliteTick * 3 / 2
	farHeartbeatAge  = time.Minute
)

// countDowntime adds the time since the last heartbeat to the total downtime, which moves every clock and deadline on
// by as much.
func (s *Store) countDowntime(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var down int64
		now := wallNow()
		err := tx.QueryRowContext(ctx,
			`UPDATE uptime SET down = CASE WHEN beat = 0 THEN 0 ELSE down + $1 - beat END, beat = $1 RETURNING down`,
			now.UnixMilli()).Scan(&down)
		// Nothing else uses the store yet, so this needs no lock.
		s.uptime.total, s.uptime.stored = time.Duration(down)*time.Millisecond, now
		return err
	})
}

func (s *Store) writeHeartbeat(ctx context.Context, tx *sql.Tx) error {
	at, down := s.uptime.takeHeartbeat()
	_, err := tx.ExecContext(ctx, `UPDATE uptime SET beat = $1, down = $2`, at.UnixMilli(), down.Milliseconds())
	return err
}

// sqliteHeartbeat is one tick. It returns an error while the database can't be written.
func (s *Store) sqliteHeartbeat(ctx context.Context) error {
	s.uptime.begin()
	switch {
	case s.uptime.isFailing():
		return s.tryToRecover(ctx)
	case s.heartbeatIsDue(ctx):
		return s.writeOrGiveUp(ctx, s.writeHeartbeat)
	case len(s.leader) == 0: // A write that is under way may be stuck, and its commit will be a sign of life.
		s.uptime.markAlive()
	}
	return nil
}

// tryToRecover ends an outage if a probe can be written.
func (s *Store) tryToRecover(ctx context.Context) error {
	err := s.writeOrGiveUp(ctx, writeProbe)
	if err == nil {
		s.uptime.markRecovered()
	}
	return err
}

// checkSQLiteWrites uses a probe during an outage. The heartbeat then stands still, and SQLite doesn't go to the disk
// for a row that is unchanged.
func (s *Store) checkSQLiteWrites(ctx context.Context) error {
	if s.uptime.isFailing() {
		return s.tryToRecover(ctx)
	}
	return s.write(ctx, s.writeHeartbeat)
}

// heartbeatIsDue is false while no table has a deadline. Nobody could then lose time, so the disk is left alone.
func (s *Store) heartbeatIsDue(ctx context.Context) bool {
	age, down := s.uptime.sinceStored(), s.uptime.downtime()
	if age < nearHeartbeatAge {
		return false
	}
	deadlines, err := list(ctx, s.reader, oneColumn[int64],
		`SELECT deadline FROM tables WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1`)
	if err != nil {
		return true // A clock may be running.
	}
	if len(deadlines) == 0 {
		return false
	}
	next := time.UnixMilli(deadlines[0]).Add(down.Total)
	return time.Until(next) < nearDeadline || age >= farHeartbeatAge
}

// writeOrGiveUp is write, but stops waiting for a disk that hangs, which nothing can interrupt. Any failure starts an
// outage.
func (s *Store) writeOrGiveUp(ctx context.Context, do func(context.Context, *sql.Tx) error) (err error) {
	done := make(chan error, 1)
	go func() { done <- s.write(ctx, do) }()
	select {
	case err = <-done:
	case <-time.After(callTimeout):
		err = context.DeadlineExceeded
	}
	if err != nil && ctx.Err() == nil {
		s.uptime.markFailing()
	}
	return err
}

// writeLastHeartbeat stops the clocks at the moment of a clean shutdown. If it fails they go back to the heartbeat
// before, as after a crash.
func (s *Store) writeLastHeartbeat() {
	if !s.uptime.isFailing() {
		_ = s.write(context.Background(), s.writeHeartbeat)
	}
}
