// Package store keeps the arcade's accounts, tables, tournaments and ratings in SQLite or PostgreSQL. The two share
// their SQL and their migrations, except in the files that are named after one of them. A Store holds the connections,
// and each subject, such as Keys or Tournaments, is a part of it with a type and a file of its own.
//
// # States
//
// A Store is opened in one of three ways:
//
//   - On SQLite, by Open. A lock file keeps every other process out.
//   - On PostgreSQL alone, by OpenPostgres. It holds the instance lock, an advisory lock, exclusively.
//   - On PostgreSQL as a node of a cluster. The nodes share the instance lock, which keeps out a server on its own.
//
// On PostgreSQL the instance lock is either held or lost. Each pooled connection belongs to one holding of the lock,
// and is discarded once that ends. The next call takes the lock again before it connects.
//
// # Invariants
//
//   - When a write returns nil, it is on disk. A write that has begun runs to its end even if its caller hangs up.
//     On PostgreSQL, one that times out or loses its connection may still have been stored, so the caller reads again.
//   - A table's log only grows. An append names the sequence number that it follows, and a tournament's save names the
//     one that it replaces. Any other is refused with table.ErrOvertaken. Only an imported table is ever deleted,
//     and only Erase changes an entry.
//   - A table's entries, its row in the index, its lists and any ratings change in one transaction.
//   - Writes run one at a time, and those that wait at the same moment share a transaction. On PostgreSQL, appends,
//     heartbeats and the sweep's leases run beside them, and rely on row locks instead.
//   - Downtime only grows. Times are stored against the downtime of their moment, and are moved on by any downtime
//     since when they are read, so no clock runs while the arcade is down. It is down whenever it could not have stored
//     a move, as long as someone calls Heartbeat.
//   - No call waits longer than callTimeout for its turn, for a read, or for PostgreSQL.
//   - Tokens, link codes and invitations are stored only as hashes.
//
// # Lock order
//
// An ordinary write takes, in this order:
//
//  1. Store.leader, which is this process's turn to write.
//  2. A connection. To make a new one on PostgreSQL it takes instanceLock.turn, and releases it before it goes on.
//  3. On PostgreSQL, the advisory lock writerLockKey, which is the cluster's turn to write.
//  4. Rows.
//
// An append on PostgreSQL takes neither 1 nor 3. After its connection it takes the advisory locks of its players'
// ratings, in ascending order, and then rows. Nothing else is taken while heartbeat.mu or uptimeTracker.mu is held.
//
// A function that is passed to Store.write must use only the transaction that it is given. It may run on another
// caller's goroutine, and a second write from inside it would wait for the first.
package store
