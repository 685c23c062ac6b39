package main

import (
	"context"
	"errors"
	"fmt"

	"arcade/internal/hosting"
)

var errDraining = errors.New("draining: this node is about to stop")

// healthCheck returns the check behind /healthz. Trouble with NATS is named but still passes. The node can still host
// games, and since every node has that trouble at once, failing would leave a load balancer with none to choose.
func healthCheck(running context.Context, config hosting.Config) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		if running.Err() != nil {
			return "", errDraining
		}
		if err := config.Store.Damage(); err != nil {
			return "", err
		}
		if err := config.Store.Uptime.Check(ctx); err != nil {
			return "", err
		}
		const effect = "so moves between nodes take up to a second"
		if config.Bus.Down() {
			return "degraded: NATS is out of reach, " + effect, nil
		}
		if nodes := config.Bus.Unheard(); nodes > 0 {
			return fmt.Sprintf("degraded: some nodes (%d) are alive in the database but unheard on NATS, %s",
				nodes, effect), nil
		}
		return "ok", nil
	}
}
