package store

import (
	"context"
	"time"
)

const (
	// nodeTTL is how long a node counts as alive after its last beat.
	nodeTTL = 3 * time.Second
	// nodeRetention is how long the row of a node that has stopped is kept, at least.
	nodeRetention = time.Minute

	postgresNow = `CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)`
)

// NodeBeat is a node's latest sign of life in PostgreSQL.
type NodeBeat struct {
	Node string
	At   time.Time // by the database's clock
}

// Nodes is the part of a Store that records which of a cluster's nodes are alive.
type Nodes struct{ store *Store }

// Beat records that a node is alive, and lists the others that have done so in the last few seconds.
func (n Nodes) Beat(ctx context.Context, node string) ([]NodeBeat, error) {
	fields := func(b *NodeBeat) []any { return []any{&b.Node, millis{&b.At}} }
	// A beat from the future is left out too, so that setting the clock back brings no dead node to life.
	return list(ctx, n.store.writer, fields, `
		WITH own AS (
			INSERT INTO nodes (id, beat) VALUES ($1, `+postgresNow+`)
			ON CONFLICT (id) DO UPDATE SET beat = excluded.beat)
		SELECT id, beat FROM nodes WHERE id <> $1 AND abs(`+postgresNow+` - beat) <= $2`,
		node, nodeTTL.Milliseconds())
}

// ForgetStopped deletes the beats of nodes that stopped some time ago.
func (n Nodes) ForgetStopped(ctx context.Context) error {
	return n.store.exec(ctx, `DELETE FROM nodes WHERE beat < `+postgresNow+` - $1`, nodeRetention.Milliseconds())
}
