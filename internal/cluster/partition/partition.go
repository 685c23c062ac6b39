// Package partition finds the nodes that are alive in the database but unheard on the bus, as they are when their NATS
// servers have no route to each other. The bus can't tell those from dead nodes, whose players really are absent.
package partition

import (
	"context"
	"log/slog"
	"time"

	"arcade/internal/store"
)

const (
	beatEvery = time.Second
	// maxSilentBeats is how many beats in a row a node may store without being heard. A node sends two updates for each
	// beat, and one that has died or stopped stores no more, so it never gets this far.
	maxSilentBeats = 2
)

// Store is what the detector needs of the database.
type Store interface {
	Beat(ctx context.Context, node string) ([]store.NodeBeat, error)
	ForgetStopped(ctx context.Context) error
}

// Roster knows which nodes have been heard on the bus.
type Roster interface {
	Node() string
	HeardSince(node string, since time.Time) bool
}

// Bus is told how many nodes it fails to reach.
type Bus interface {
	Down() bool
	SetUnheard(nodes int)
}

// Detector compares the nodes in the database with those on the bus.
type Detector struct {
	Store  Store
	Roster Roster
	Bus    Bus
	Log    *slog.Logger

	checked time.Time
	peers   map[string]peer
	unheard int
}

// peer is another node that is alive in the database.
type peer struct {
	lastBeat    time.Time
	silentBeats int // how many it has stored since it was last heard
}

// Run stores this node's beats and checks the others' until the context ends.
func (d *Detector) Run(ctx context.Context) {
	// Each start adds one row, so clearing up at each start is enough. If this fails, the next start does it.
	_ = d.Store.ForgetStopped(ctx)
	ticker := time.NewTicker(beatEvery)
	defer ticker.Stop()
	for {
		d.check(ctx)
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

func (d *Detector) check(ctx context.Context) {
	began := time.Now()
	beats, err := d.Store.Beat(ctx, d.Roster.Node())
	if err != nil {
		return // The health monitor reports a database that is down. Until it is back, the last finding stands.
	}
	peers, unheard := make(map[string]peer, len(beats)), 0
	for _, beat := range beats {
		p := d.peers[beat.Node]
		switch {
		case d.Bus.Down(): // That outage is known already, and explains the silence.
			p.silentBeats = 0
		case d.Roster.HeardSince(beat.Node, d.checked):
			p.silentBeats = 0
		case !beat.At.Equal(p.lastBeat):
			p.silentBeats++
		}
		p.lastBeat = beat.At
		peers[beat.Node] = p
		if p.silentBeats > maxSilentBeats {
			unheard++
		}
	}
	d.peers, d.checked = peers, began
	d.report(unheard)
}

func (d *Detector) report(unheard int) {
	if unheard == d.unheard {
		return
	}
	d.unheard = unheard
	d.Bus.SetUnheard(unheard)
	switch {
	case unheard > 0:
		d.Log.Error("some nodes are alive in the database but unheard on NATS, so nobody counts as absent; "+
			"check that every node reaches NATS, and that the NATS servers are routed to each other", "unheard", unheard)
	case !d.Bus.Down():
		d.Log.Info("every node that is alive is heard on NATS again")
	}
}
