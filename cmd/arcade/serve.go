package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"
	"runtime/debug"

	"arcade/internal/address"
	"arcade/internal/httpd"
	"arcade/internal/lobby"
	"arcade/internal/metrics"
	"arcade/internal/sshd"
	"arcade/internal/webhook"
)

type serveCommand struct {
	Listen     string       `default:"localhost:23234" placeholder:"ADDR" help:"Where to take SSH connections (${default})."`
	PublicHost string       `placeholder:"HOST[:PORT]" help:"How invitations spell this server."`
	HostKey    string       `type:"path" placeholder:"FILE" help:"An existing host key, in place of the one in the data folder."`
	Arcade     arcadeFlags  `embed:""`
	Door       doorFlags    `embed:""`
	Cluster    clusterFlags `embed:""`
	MaxTables  uint16       `default:"100" placeholder:"N" help:"A player's unfinished tables (${default}; 0 for no limit)."`
	MaxRate    uint32       `default:"100" placeholder:"N" help:"A player's requests a second (${default}; 0 for no limit)."`
	Webhook    string       `placeholder:"URL" help:"An incoming webhook of Slack, Mattermost or Discord, for open tables, tournaments and turns."`
	HTTP       string       `name:"http" placeholder:"ADDR" help:"Where to serve the HTTP API."`
	Metrics    string       `placeholder:"ADDR" help:"Where to serve Prometheus metrics, /healthz and pprof. Keep it private."`
	Log        logFlags     `embed:"" prefix:"log-"`
}

func (c serveCommand) Run(ctx context.Context) error {
	log := c.Log.logger()
	slog.SetDefault(log)
	if err := limitMemory(); err != nil {
		return err
	}
	serving, fail := context.WithCancelCause(ctx) // ends at a signal, or when a listener fails
	defer fail(nil)

	database, err := c.Cluster.storage(c.Arcade.dataFlag)
	if err != nil {
		return err
	}
	listener, err := listen(ctx, c.Listen, "--listen")
	if err != nil {
		return err
	}
	defer listener.Close()
	config, err := c.lobbyConfig(log, listener.Addr())
	if err != nil {
		return err
	}
	proxies, err := c.Door.proxies()
	if err != nil {
		return err
	}
	closeAll, err := c.Arcade.open(ctx, database, &config)
	if err != nil {
		return err
	}
	defer closeAll()
	if config.Bus, err = c.Cluster.connect(config.Store, log); err != nil {
		return err
	}
	defer config.Bus.Close()
	hostKey, err := c.hostKey(ctx, config.Store)
	if err != nil {
		return fmt.Errorf("can't use the host key: %w", err)
	}

	arcade := lobby.New(config)
	server, err := sshd.New(sshd.Config{
		Lobby: arcade, HostKey: hostKey, Log: log, Meter: config.Meter,
		MaxConnections: int(c.Door.MaxConnections), MaxPerAddress: int(c.Door.MaxPerAddress), TrustedProxies: proxies,
	})
	if err != nil {
		arcade.Close()
		return err
	}
	defer server.Close()
	go releaseMemory(serving, server.Connections, debug.FreeOSMemory)
	api := httpd.New(arcade, log, int(c.Door.MaxConnections))
	defer api.Close()
	defer arcade.Close() // first, so that the players are told before they are cut off

	monitor := config.Meter.Server(health(ctx, config))
	defer monitor.Close()
	if err := serveIfAsked(ctx, c.Metrics, "--metrics", monitor.Serve, fail); err != nil {
		return err
	}
	if err := serveIfAsked(ctx, c.HTTP, "--http", api.Serve, fail); err != nil {
		return err
	}
	go func() { fail(server.Serve(listener)) }()

	c.welcome(os.Stdout, config.Address, listener.Addr(), hostKey.PublicKey(), database.place)
	if <-serving.Done(); ctx.Err() == nil {
		return context.Cause(serving)
	}
	c.Cluster.drain(log)
	log.Info("stopping; every game is saved")
	return nil
}

// lobbyConfig is all of a lobby's config that comes from flags alone.
func (c serveCommand) lobbyConfig(log *slog.Logger, bound net.Addr) (config lobby.Config, err error) {
	config = lobby.Config{Log: log, Meter: metrics.New(), MaxTables: int(c.MaxTables), MaxRate: int(c.MaxRate)}
	config.MaxNewAccounts = int(c.Door.MaxPerAddress)
	if config.Door, err = c.Door.policy(log); err != nil {
		return config, err
	}
	if config.Address, err = address.Public(c.PublicHost, c.Listen, bound); err != nil {
		return config, err
	}
	if config.Webhook, err = webhook.ParseURL(c.Webhook); err != nil {
		return config, fmt.Errorf("--webhook: %w", err)
	}
	return config, nil
}
