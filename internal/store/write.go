package store

import (
	"context"
	"database/sql"
	"fmt"
)

// maxShared is the most writes in one transaction. The rest wait for the next.
const maxShared = 128

// pending is a write that has yet to be answered.
type pending struct {
	do      func(context.Context, *sql.Tx) error
	refusal error // from do, whose changes have been undone
	done    chan error
}

// write runs a function, all of whose changes are on disk when it returns nil, and none if the function fails.
// The writes that wait at one moment share a transaction, so the disk is flushed once for them all.
func (s *Store) write(ctx context.Context, do func(context.Context, *sql.Tx) error) error {
	// Once begun, it runs to its end: a caller that hangs up doesn't leave its fate in doubt.
	begun := context.WithoutCancel(ctx)
	if s.IsPostgres() { // which may never answer
		var cancel func()
		begun, cancel = context.WithTimeout(begun, callLimit)
		defer cancel()
	}
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	w := &pending{do: do, done: make(chan error, 1)}
	select {
	case s.leading <- struct{}{}:
		s.lead(begun, w)
	case s.joining <- w:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := <-w.done; err != nil {
		return err
	}
	return w.refusal
}

// lead commits a write and all that join it, and then tells each how the transaction ended.
func (s *Store) lead(ctx context.Context, first *pending) {
	shared, err := []*pending{first}, sql.ErrTxDone // which stands if a write panics
	defer func() {
		<-s.leading
		for _, w := range shared {
			w.done <- err
		}
	}()
	err = transact(ctx, s.writer, func(tx *sql.Tx) error {
		if s.IsPostgres() {
			if err := writeAlone(ctx, tx); err != nil {
				return err
			}
		}
		if err := first.do(ctx, tx); err != nil { // none has joined yet, so it needs no savepoint
			return err
		}
		for len(shared) < maxShared {
			select {
			case next := <-s.joining:
				shared = append(shared, next)
				if err := next.attempt(ctx, tx); err != nil {
					return err
				}
			default:
				return nil
			}
		}
		return nil
	})
}

// beginner is a database or one of its connections.
type beginner interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transact(ctx context.Context, db beginner, do func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// attempt undoes a write that fails, and no other. It returns an error only if the whole transaction is lost.
func (w *pending) attempt(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, `SAVEPOINT attempt`); err != nil {
		return err
	}
	if w.refusal = w.do(ctx, tx); w.refusal != nil {
		if _, err := tx.ExecContext(ctx, `ROLLBACK TO attempt`); err != nil {
			// As when the disk is full. The cause is quoted, not wrapped, lest others take it for their own refusal.
			return fmt.Errorf("%w, after: %s", err, w.refusal.Error())
		}
	}
	_, err := tx.ExecContext(ctx, `RELEASE attempt`)
	return err
}

// exec is a write of one statement.
func (s *Store) exec(ctx context.Context, query string, args ...any) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, query, args...)
		return err
	})
}
