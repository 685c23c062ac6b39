// Package store keeps the arcade's accounts, logs and ratings in SQLite or PostgreSQL.
// The two share their SQL, except in the files that are named after one.
package store

import (
	"database/sql"
	"errors"
	"io"
	"time"
)

// callLimit is how long a call may wait for the database before it is refused.
const callLimit = 5 * time.Second

// ErrInUse says that another process has the database open, and can't share it.
var ErrInUse = errors.New("another arcade is using it")

// Store is an open database.
type Store struct {
	lock   io.Closer // keeps out those with whom the database can't be shared
	writer *sql.DB
	reader reader
	id     string
	down   time.Duration // on SQLite, how long the arcade has been down in all
	remote *remote       // on PostgreSQL

	leading chan struct{} // holds a signal while a transaction is open, so writes queue here rather than in the database
	joining chan *pending // unbuffered: the open transaction takes the writes that wait
}

func newStore(lock io.Closer, writer, readers *sql.DB) *Store {
	return &Store{lock: lock, writer: writer, reader: reader{readers}, leading: make(chan struct{}, 1), joining: make(chan *pending)}
}

// IsPostgres reports whether the database is PostgreSQL, which can be down while the arcade is up.
func (s *Store) IsPostgres() bool { return s.remote != nil }

// Close closes the database.
func (s *Store) Close() error {
	return errors.Join(s.reader.Close(), s.writer.Close(), s.lock.Close())
}
