package store

import (
	"context"
	"database/sql"
	"fmt"
)

// maxBatch is the most writes in one transaction. The rest wait for the next.
const maxBatch = 128

// pendingWrite is a write that is waiting for its transaction to end.
type pendingWrite struct {
	do   func(context.Context, *sql.Tx) error
	err  error      // what do returned; if it is not nil, do's changes have been undone
	done chan error // receives the result of the whole transaction
}

// write runs a function, all of whose changes are on disk when it returns nil, and none if the function fails.
// The writes that wait at one moment share a transaction, so the disk is flushed once for them all.
func (s *Store) write(ctx context.Context, do func(context.Context, *sql.Tx) error) error {
	// A write that has begun runs to its end, so that a caller who hangs up doesn't leave its result in doubt.
	txCtx := context.WithoutCancel(ctx)
	if s.IsPostgres() { // A server may never reply, so the transaction needs a limit of its own.
		var cancel func()
		txCtx, cancel = context.WithTimeout(txCtx, callTimeout)
		defer cancel()
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	w := &pendingWrite{do: do, done: make(chan error, 1)}
	select {
	case s.leader <- struct{}{}:
		s.runBatch(txCtx, w)
	case s.joiners <- w:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := <-w.done; err != nil {
		return err
	}
	return w.err
}

// runBatch runs a write and all that join it in one transaction, and then sends each the result. The caller has filled
// s.leader, and runBatch empties it.
func (s *Store) runBatch(ctx context.Context, first *pendingWrite) {
	batch := []*pendingWrite{first}
	err := sql.ErrTxDone // This is what the others receive if a write panics.
	defer func() {
		if !s.IsPostgres() {
			s.Uptime.tracker.recordWrite(err)
		}
		<-s.leader
		for _, w := range batch {
			w.done <- err
		}
	}()
	err = transact(ctx, s.writer, func(tx *sql.Tx) error {
		if s.IsPostgres() {
			if err := lockWriters(ctx, tx); err != nil {
				return err
			}
		}
		if err := first.do(ctx, tx); err != nil { // None has joined yet, so it needs no savepoint.
			return err
		}
		for len(batch) < maxBatch {
			select {
			case next := <-s.joiners:
				batch = append(batch, next)
				if err := next.runInSavepoint(ctx, tx); err != nil {
					return err
				}
			default:
				return nil
			}
		}
		return nil
	})
}

// txBeginner is a database or one of its connections.
type txBeginner interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transact(ctx context.Context, db txBeginner, do func(*sql.Tx) error) error {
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

// runInSavepoint runs a write, and undoes that write alone if it fails. It returns an error only if the whole
// transaction is lost.
func (w *pendingWrite) runInSavepoint(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, `SAVEPOINT attempt`); err != nil {
		return err
	}
	w.err = w.do(ctx, tx)
	if blocksAllWrites(w.err) {
		return w.err
	}
	if w.err != nil {
		if _, err := tx.ExecContext(ctx, `ROLLBACK TO attempt`); err != nil {
			// The cause is quoted and not wrapped, so that the other writes in the batch don't mistake it for their own
			// refusal.
			return fmt.Errorf("%w, after: %s", err, w.err.Error())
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

// execAll runs statements that take the same arguments, until one fails.
func execAll(ctx context.Context, tx *sql.Tx, statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// requireRow returns a statement's error, or none if the statement changed no row.
func requireRow(result sql.Result, err, none error) error {
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return none
}
