package store

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// shareTransaction has a write for each name wait while another is under way.
// Each stores its name and then ends as it is told. It returns their answers, and the names that were kept.
func shareTransaction(t *testing.T, endings map[string]func(*sql.Tx) error) (answers map[string]error, kept []string) {
	answers = map[string]error{}
	synctest.Test(t, func(t *testing.T) {
		s, err := Open(t.Context(), filepath.Join(t.TempDir(), "arcade.db"))
		require.NoError(t, err)
		defer s.Close()
		var writers sync.WaitGroup
		var mu sync.Mutex
		_ = s.write(t.Context(), func(_ context.Context, first *sql.Tx) error {
			for name, end := range endings {
				writers.Go(func() {
					err := s.write(t.Context(), func(ctx context.Context, tx *sql.Tx) error {
						assert.Same(t, first, tx)
						_, err := tx.ExecContext(ctx, `INSERT INTO claimed_messages VALUES ($1, 0)`, name)
						return errors.Join(err, end(tx))
					})
					mu.Lock()
					defer mu.Unlock()
					answers[name] = err
				})
				synctest.Wait()
			}
			return nil
		})
		writers.Wait()
		kept, err = list(t.Context(), s.reader, oneColumn[string], `SELECT name FROM claimed_messages`)
		require.NoError(t, err)
	})
	return answers, kept
}

func succeed(*sql.Tx) error { return nil }

func TestWritesShareATransactionAndAreRefusedAlone(t *testing.T) {
	refusal := errors.New("refused")
	answers, kept := shareTransaction(t, map[string]func(*sql.Tx) error{
		"a": succeed, "b": func(*sql.Tx) error { return refusal }, "c": succeed,
	})
	assert.NoError(t, answers["a"])
	assert.ErrorIs(t, answers["b"], refusal)
	assert.NoError(t, answers["c"])
	assert.Equal(t, []string{"a", "c"}, kept)
}

func TestNoWriteIsAcknowledgedIfTheCommitFails(t *testing.T) {
	answers, kept := shareTransaction(t, map[string]func(*sql.Tx) error{
		"a": succeed, "c": succeed,
		"b": func(tx *sql.Tx) error {
			_, err := tx.Exec(`PRAGMA defer_foreign_keys = 1; INSERT INTO mutes VALUES ('nobody', 'ada', 'ada')`)
			return err
		},
	})
	for _, name := range []string{"a", "b", "c"} {
		assert.ErrorContains(t, answers[name], "FOREIGN KEY")
	}
	assert.Empty(t, kept)
}
