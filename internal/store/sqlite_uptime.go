package store

import (
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"arcade/internal/table"
)

// stallThreshold is the longest that a SQLite arcade may go without a sign of life before that counts as downtime.
// It is under a second, so that no stall costs a clock a whole one.
const stallThreshold = 900 * time.Millisecond

// uptimeTracker counts downtime on SQLite. It counts in memory, since the disk may be the thing that has failed.
//
// A sign of life is a commit, or a tick at which no write is under way or has failed. The time between two signs is
// downtime if it is longer than stallThreshold, or if a write failed in it.
type uptimeTracker struct {
	mu      sync.Mutex
	total   time.Duration
	alive   time.Time // the last sign of life; zero until the first tick, since without ticks a gap means nothing
	failing bool      // a write has failed, and no probe has succeeded since
	stored  time.Time // when a heartbeat was last written
}

// wallNow is the time in whole milliseconds, as it is stored. It has no monotonic reading, because that clock may
// stand still while the machine sleeps.
func wallNow() time.Time { return time.Now().Truncate(time.Millisecond) }

func (u *uptimeTracker) downtime() table.Downtime {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.stalled(wallNow()) {
		return table.Downtime{Total: u.total, Since: u.alive}
	}
	return table.Downtime{Total: u.total}
}

// stalled must be called with the lock held.
func (u *uptimeTracker) stalled(now time.Time) bool {
	return !u.alive.IsZero() && (u.failing || now.Sub(u.alive) > stallThreshold)
}

// begin starts the count, unless it has begun already.
func (u *uptimeTracker) begin() {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.alive.IsZero() {
		u.alive = wallNow()
	}
}

// markAlive records a sign of life. After a failed write only markRecovered does, because a disk that has room for a
// small write may have none for a move.
func (u *uptimeTracker) markAlive() {
	u.mu.Lock()
	defer u.mu.Unlock()
	if !u.failing && !u.alive.IsZero() {
		u.advance()
	}
}

// markRecovered records that a probe has been written.
func (u *uptimeTracker) markRecovered() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.advance()
	u.failing = false
}

// advance must be called with the lock held.
func (u *uptimeTracker) advance() {
	now := wallNow()
	if u.stalled(now) {
		u.total += max(now.Sub(u.alive), 0)
	}
	u.alive = now
}

// recordWrite takes note of how a transaction ended. A refusal says nothing either way.
func (u *uptimeTracker) recordWrite(err error) {
	if err == nil {
		u.markAlive()
	} else if blocksAllWrites(err) {
		u.markFailing()
	}
}

func (u *uptimeTracker) markFailing() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.failing = true
}

func (u *uptimeTracker) isFailing() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.failing
}

// takeHeartbeat returns what to store as a heartbeat: the last moment at which the arcade was up, and the downtime
// before that moment.
func (u *uptimeTracker) takeHeartbeat() (at time.Time, down time.Duration) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.stored = wallNow()
	if u.stalled(u.stored) {
		return u.alive, u.total
	}
	return u.stored, u.total
}

// sinceStored is the age of the last heartbeat. If the system's clock has been set back, it is the size of that step.
func (u *uptimeTracker) sinceStored() time.Duration {
	u.mu.Lock()
	defer u.mu.Unlock()
	return wallNow().Sub(u.stored).Abs()
}

// blocksAllWrites reports whether an error comes from the state of the file or its disk, and not from one statement.
func blocksAllWrites(err error) bool {
	switch sqliteCode(err) {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		return true
	}
	return false
}
