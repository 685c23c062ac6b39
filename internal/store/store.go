package store

import (
	"database/sql"
	"errors"
	"io"
	"time"
)

// callTimeout is how long a call may wait for the database before it is refused.
const callTimeout = 5 * time.Second

// ErrInUse says that another process has the database open, and can't share it.
var ErrInUse = errors.New("another arcade is using it")

// Store is an open database. Its queries belong to its parts, which share its connections and its turn to write.
type Store struct {
	Accounts    Accounts
	AdminLog    AdminLog
	Choices     Choices
	Dailies     Dailies
	Imports     Imports
	Invitations Invitations
	Keys        Keys
	Links       Links
	Lists       Lists
	Logs        Logs
	Members     Members
	Messages    Messages
	Nodes       Nodes
	Puzzles     Puzzles
	Ratings     Ratings
	Reviews     Reviews
	Sanctions   Sanctions
	Seeks       Seeks
	Stats       Stats
	Tokens      Tokens
	Tournaments Tournaments
	Uptime      *Uptime

	lock   io.Closer // keeps out any process with which the database can't be shared
	writer *sql.DB
	reader reader
	id     string
	isNew  bool // whether opening it made the id
	damage *damageRecord

	postgres *postgresState // nil on SQLite

	// leader is full while a transaction is open, so that writes queue here and not in the database.
	leader chan struct{}
	// joiners hands waiting writes to the open transaction. It is unbuffered, so none is left behind in it.
	joiners chan *pendingWrite
}

func newStore(lock io.Closer, writer, readers *sql.DB) *Store {
	s := new(Store)
	*s = Store{
		Accounts:    Accounts{s},
		AdminLog:    AdminLog{s},
		Choices:     Choices{s},
		Dailies:     Dailies{s},
		Imports:     Imports{s},
		Invitations: Invitations{s},
		Keys:        Keys{s},
		Links:       Links{s},
		Lists:       Lists{s},
		Logs:        Logs{s},
		Members:     Members{s},
		Messages:    Messages{s},
		Nodes:       Nodes{s},
		Puzzles:     Puzzles{s},
		Ratings:     Ratings{s},
		Reviews:     Reviews{s},
		Sanctions:   Sanctions{s},
		Seeks:       Seeks{s},
		Stats:       Stats{s},
		Tokens:      Tokens{s},
		Tournaments: Tournaments{s},
		Uptime:      &Uptime{store: s},

		lock:    lock,
		writer:  writer,
		reader:  reader{readers},
		damage:  new(damageRecord),
		leader:  make(chan struct{}, 1),
		joiners: make(chan *pendingWrite),
	}
	return s
}

// IsPostgres reports whether the database is PostgreSQL.
func (s *Store) IsPostgres() bool { return s.postgres != nil }

// Close closes the database.
func (s *Store) Close() error {
	if !s.IsPostgres() && s.id != "" { // A store with no id failed to open, and must change nothing.
		s.Uptime.writeLastHeartbeat()
	}
	return errors.Join(s.reader.Close(), s.writer.Close(), s.lock.Close())
}
