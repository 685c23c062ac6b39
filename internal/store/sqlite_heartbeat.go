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
func (u *Uptime) countDowntime(ctx context.Context) error {
	return u.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var down int64
		now := wallNow()
		err := tx.QueryRowContext(ctx,
			`UPDATE uptime SET down = CASE WHEN beat = 0 THEN 0 ELSE down + $1 - beat END, beat = $1 RETURNING down`,
			now.UnixMilli()).Scan(&down)
		// Nothing else uses the store yet, so this needs no lock.
		u.tracker.total, u.tracker.stored = time.Duration(down)*time.Millisecond, now
		return err
	})
}

func (u *Uptime) writeHeartbeat(ctx context.Context, tx *sql.Tx) error {
	at, down := u.tracker.takeHeartbeat()
	_, err := tx.ExecContext(ctx, `UPDATE uptime SET beat = $1, down = $2`, at.UnixMilli(), down.Milliseconds())
	return err
}

// sqliteHeartbeat is one tick. It returns an error while the database can't be written.
func (u *Uptime) sqliteHeartbeat(ctx context.Context) error {
	u.tracker.begin()
	switch {
	case u.tracker.isFailing():
		return u.tryToRecover(ctx)
	case u.heartbeatIsDue(ctx):
		return u.writeOrGiveUp(ctx, u.writeHeartbeat)
	case len(u.store.leader) == 0: // A write that is under way may be stuck, and its commit will be a sign of life.
		u.tracker.markAlive()
	}
	return nil
}

// tryToRecover ends an outage if a probe can be written.
func (u *Uptime) tryToRecover(ctx context.Context) error {
	err := u.writeOrGiveUp(ctx, writeProbe)
	if err == nil {
		u.tracker.markRecovered()
	}
	return err
}

// checkSQLiteWrites uses a probe during an outage. The heartbeat then stands still, and SQLite doesn't go to the disk
// for a row that is unchanged.
func (u *Uptime) checkSQLiteWrites(ctx context.Context) error {
	if u.tracker.isFailing() {
		return u.tryToRecover(ctx)
	}
	return u.store.write(ctx, u.writeHeartbeat)
}

// heartbeatIsDue is false while no table has a deadline. Nobody could then lose time, so the disk is left alone.
func (u *Uptime) heartbeatIsDue(ctx context.Context) bool {
	age, down := u.tracker.sinceStored(), u.tracker.downtime()
	if age < nearHeartbeatAge {
		return false
	}
	deadlines, err := list(ctx, u.store.reader, oneColumn[int64],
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
func (u *Uptime) writeOrGiveUp(ctx context.Context, do func(context.Context, *sql.Tx) error) (err error) {
	done := make(chan error, 1)
	go func() { done <- u.store.write(ctx, do) }()
	select {
	case err = <-done:
	case <-time.After(callTimeout):
		err = context.DeadlineExceeded
	}
	if err != nil && ctx.Err() == nil {
		u.tracker.markFailing()
	}
	return err
}

// writeLastHeartbeat stops the clocks at the moment of a clean shutdown. If it fails they go back to the heartbeat
// before, as after a crash.
func (u *Uptime) writeLastHeartbeat() {
	if !u.tracker.isFailing() {
		_ = u.store.write(context.Background(), u.writeHeartbeat)
	}
}
