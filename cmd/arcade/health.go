package main

import (
	"context"
	"errors"

	"arcade/internal/lobby"
)

var errDraining = errors.New("draining: this node is about to stop")

// health is the answer of /healthz. A node without NATS passes: it can still play, and the others are likely no better off.
func health(running context.Context, config lobby.Config) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		if running.Err() != nil {
			return "", errDraining
		}
		if err := config.Store.Check(ctx); err != nil {
			return "", err
		}
		if config.Bus.Down() {
			return "degraded: NATS is out of reach, so moves between nodes take up to a second", nil
		}
		return "ok", nil
	}
}
