package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"arcade/internal/cluster/bus"
	"arcade/internal/store"
)

// clusterFlags make a server one node of many.
//
//nolint:lll // A struct tag can't be wrapped.
type clusterFlags struct {
	Database string `placeholder:"URL" help:"A PostgreSQL database, as postgres://USER:PASSWORD@HOST/DATABASE, in place of the data folder."`
	NATS     string `name:"nats" placeholder:"URL" help:"A NATS server, as nats://HOST, through which the nodes on one --database are one arcade."`
	Drain    uint16 `default:"5" placeholder:"SECONDS" help:"With --nats, how long a node that is told to stop fails /healthz before it hangs up (${default})."`
}

func (f clusterFlags) clustered() bool { return f.NATS != "" }

// connect connects to NATS. It returns a nil bus for a server that is not part of a cluster.
func (f clusterFlags) connect(db *store.Store, log *slog.Logger) (*bus.Bus, error) {
	if !f.clustered() {
		return nil, nil
	}
	b, err := bus.Connect(f.NATS, db.ID(), log)
	if err != nil {
		return nil, fmt.Errorf("can't use --nats: %w", err)
	}
	return b, nil
}

// drain keeps serving while the load balancer notices that this node is stopping. Players who are then disconnected
// reach another node at once.
func (f clusterFlags) drain(log *slog.Logger) {
	if f.clustered() {
		log.Info("draining", "seconds", f.Drain)
		time.Sleep(time.Duration(f.Drain) * time.Second)
	}
}

// storage is a database that has yet to be opened.
type storage struct {
	location string // where it is, without any password
	open     func(context.Context) (*store.Store, error)
}

// storage returns PostgreSQL if the flags name it, and otherwise the data folder's database.
func (f clusterFlags) storage(folder dataFlag) (storage, error) {
	if f.Database == "" && f.clustered() {
		return storage{}, errors.New("--nats needs --database, since nodes share their games through PostgreSQL; " +
			"add that, or leave out --nats")
	}
	if f.Database == "" {
		return folder.storage(), nil
	}
	location, err := store.DescribeURL(f.Database)
	if err != nil {
		return storage{}, fmt.Errorf("--database: %w", err)
	}
	return storage{location, func(ctx context.Context) (*store.Store, error) {
		db, err := store.OpenPostgres(ctx, f.Database, f.clustered())
		if errors.Is(err, store.ErrInUse) {
			err = fmt.Errorf("%w; to run several nodes, give every one --nats, "+
				"or if that one's machine has just died, try again in 10 seconds", err)
		}
		if err != nil {
			return nil, fmt.Errorf("can't use the %s: %w", location, err)
		}
		return db, nil
	}}, nil
}
