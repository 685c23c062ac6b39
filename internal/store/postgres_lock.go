package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// lockSessionSettings wait a moment for the session of a node that was just killed to go away. They also have the
	// server end the session of a node whose machine has gone silent, which frees its lock.
	lockSessionSettings = `SET lock_timeout = '2s'; SET idle_session_timeout = '10s'`
	lockPingInterval    = time.Second
	// lockNotAvailable is PostgreSQL's error code for a lock that timed out.
	lockNotAvailable = "55P03"
)

// instanceLock is a node's right to use the database: an advisory lock, held on a connection of its own.
// The nodes of a cluster share it, and a server on its own holds it exclusively.
type instanceLock struct {
	config *pgx.ConnConfig
	shared bool

	open     context.Context // ends at Close
	close    context.CancelFunc
	watching sync.WaitGroup

	// turn guards held. It is a channel and not a mutex so that waiting for it can time out.
	turn chan struct{}
	held context.Context // ends when the lock is lost; nil until it is first taken
}

func newInstanceLock(config *pgx.ConnConfig, shared bool) *instanceLock {
	l := &instanceLock{config: config, shared: shared, turn: make(chan struct{}, 1)}
	l.open, l.close = context.WithCancel(context.Background())
	return l
}

// acquire takes the lock unless it is already held. The context that it returns ends when the lock is lost.
func (l *instanceLock) acquire(ctx context.Context) (held context.Context, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if l.open.Err() != nil {
		return nil, sql.ErrConnDone
	}
	if l.held != nil && l.held.Err() == nil {
		return l.held, nil
	}
	conn, err := pgx.ConnectConfig(ctx, l.config)
	if err != nil {
		return nil, err
	}
	if err := l.lock(ctx, conn); err != nil {
		_ = conn.Close(ctx)
		return nil, err
	}
	held, markLost := context.WithCancel(l.open)
	l.held = held
	l.watching.Go(func() {
		waitUntilLost(held, conn)
		markLost()
		_ = conn.Close(held) // The connection is lost or no longer wanted, so an error means nothing.
	})
	return held, nil
}

// whileHeld runs a job with no time limit. It cancels the job if the lock is lost, as it is when the server stops
// replying.
func (l *instanceLock) whileHeld(ctx context.Context, job func(context.Context, *pgx.ConnConfig) error) error {
	held, err := l.acquire(ctx)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(held, cancel)()
	err = job(ctx, l.config)
	if err != nil && held.Err() != nil {
		return errors.New("the connection to it was lost")
	}
	return err
}

func (l *instanceLock) lock(ctx context.Context, conn *pgx.Conn) error {
	if _, err := conn.Exec(ctx, lockSessionSettings); err != nil {
		return fmt.Errorf("%w (the arcade needs PostgreSQL 14 or later)", err)
	}
	statement := `SELECT pg_advisory_lock($1, 0)`
	if l.shared {
		statement = `SELECT pg_advisory_lock_shared($1, 0)`
	}
	_, err := conn.Exec(ctx, statement, instanceLockKey)
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok && refused.Code == lockNotAvailable {
		return ErrInUse
	}
	return err
}

// waitUntilLost returns when a connection is lost. It is always reading, so it learns at once of a server that stops.
func waitUntilLost(ctx context.Context, conn *pgx.Conn) {
	for alive := true; alive; {
		readCtx, cancel := context.WithTimeout(ctx, lockPingInterval)
		_, _ = conn.WaitForNotification(readCtx) // No notification is ever sent. This only keeps a read open.
		cancel()
		pingCtx, cancel := context.WithTimeout(ctx, callTimeout)
		alive = conn.Ping(pingCtx) == nil
		cancel()
	}
}

// Close gives up the lock.
func (l *instanceLock) Close() error {
	l.close()
	l.turn <- struct{}{}
	defer func() { <-l.turn }()
	l.watching.Wait()
	return nil
}
