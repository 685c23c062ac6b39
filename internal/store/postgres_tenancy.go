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
	// tenancySettings allow a moment for a killed node's session to go, and end that of a node whose machine has gone silent.
	tenancySettings  = `SET lock_timeout = '2s'; SET idle_session_timeout = '10s'`
	tenancyPing      = time.Second
	lockNotAvailable = "55P03"
)

// tenancy is a node's right to the database: an advisory lock on a connection of its own, which only a cluster's nodes share.
type tenancy struct {
	config *pgx.ConnConfig
	shared bool

	open     context.Context
	close    context.CancelFunc
	watching sync.WaitGroup
	turn     chan struct{} // holds a signal while someone looks at term, or begins the next
	term     context.Context
}

func newTenancy(config *pgx.ConnConfig, shared bool) *tenancy {
	t := &tenancy{config: config, shared: shared, turn: make(chan struct{}, 1)}
	t.open, t.close = context.WithCancel(context.Background())
	return t
}

// hold takes the lock unless it is held. The term that it returns ends when the lock is lost.
func (t *tenancy) hold(ctx context.Context) (term context.Context, err error) {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	select {
	case t.turn <- struct{}{}:
		defer func() { <-t.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if t.open.Err() != nil {
		return nil, sql.ErrConnDone
	}
	if t.term != nil && t.term.Err() == nil {
		return t.term, nil
	}
	conn, err := pgx.ConnectConfig(ctx, t.config)
	if err != nil {
		return nil, err
	}
	if err := t.lock(ctx, conn); err != nil {
		_ = conn.Close(ctx)
		return nil, err
	}
	term, end := context.WithCancel(t.open)
	t.term = term
	t.watching.Go(func() {
		watch(term, conn)
		end()
		_ = conn.Close(term) // it is lost, or no longer wanted
	})
	return term, nil
}

// during runs a job that may take any time, but only while the lock is held, and so while the server answers.
func (t *tenancy) during(ctx context.Context, job func(context.Context, *pgx.ConnConfig) error) error {
	term, err := t.hold(ctx)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(term, cancel)()
	if err = job(ctx, t.config); err != nil && term.Err() != nil {
		return errors.New("the connection to it was lost")
	}
	return err
}

func (t *tenancy) lock(ctx context.Context, conn *pgx.Conn) error {
	if _, err := conn.Exec(ctx, tenancySettings); err != nil {
		return fmt.Errorf("%w (the arcade needs PostgreSQL 14 or later)", err)
	}
	statement := `SELECT pg_advisory_lock($1, 0)`
	if t.shared {
		statement = `SELECT pg_advisory_lock_shared($1, 0)`
	}
	_, err := conn.Exec(ctx, statement, tenancyLock)
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok && refused.Code == lockNotAvailable {
		return ErrInUse
	}
	return err
}

// watch returns when a connection is lost. It is always reading, so it learns at once of a server that stops.
func watch(ctx context.Context, conn *pgx.Conn) {
	for alive := true; alive; {
		quiet, cancel := context.WithTimeout(ctx, tenancyPing)
		_, _ = conn.WaitForNotification(quiet) // none comes
		cancel()
		answered, cancel := context.WithTimeout(ctx, callLimit)
		alive = conn.Ping(answered) == nil
		cancel()
	}
}

// Close gives up the lock.
func (t *tenancy) Close() error {
	t.close()
	t.turn <- struct{}{}
	defer func() { <-t.turn }()
	t.watching.Wait()
	return nil
}
