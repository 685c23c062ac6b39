package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"runtime/debug"

	"arcade/internal/address"
	"arcade/internal/calendar"
	"arcade/internal/hosting"
	"arcade/internal/metrics"
	"arcade/internal/webhook"
	"arcade/lobby"
)

//nolint:lll // A struct tag can't be wrapped.
type serveCommand struct {
	Listen     string       `default:"localhost:23234" placeholder:"ADDR" help:"Where to take SSH connections (${default})."`
	PublicHost string       `placeholder:"HOST[:PORT]" help:"How invitations spell this server."`
	HostKey    string       `type:"path" placeholder:"FILE" help:"An existing host key, in place of the one in the data folder."`
	Arcade     arcadeFlags  `embed:""`
	Name       string       `default:"Arcade" placeholder:"TEXT" help:"What this arcade is called (${default})."`
	MOTD       string       `name:"motd" placeholder:"TEXT" help:"A line for the lobby."`
	Timezone   string       `default:"UTC" placeholder:"ZONE" help:"Where days and weeks begin, such as Europe/Paris (${default})."`
	Access     accessFlags  `embed:""`
	Cluster    clusterFlags `embed:""`
	MaxTables  uint16       `default:"100" placeholder:"N" help:"A player's unfinished tables (${default}; 0 for no limit)."`
	MaxRate    uint32       `default:"100" placeholder:"N" help:"A player's requests a second (${default}; 0 for no limit)."`
	Webhook    string       `placeholder:"URL" help:"An incoming webhook of Slack, Mattermost or Discord, for open tables, tournaments and turns."`
	HTTP       string       `name:"http" placeholder:"ADDR" help:"Where to serve the HTTP API."`
	Browsers   webFlags     `embed:""`
	Metrics    string       `placeholder:"ADDR" help:"Where to serve Prometheus metrics, /healthz and pprof. Keep it private."`
	Log        logFlags     `embed:"" prefix:"log-"`
}

func (c serveCommand) Run(ctx context.Context) error {
	log := c.Log.logger()
	slog.SetDefault(log)
	if err := limitMemory(); err != nil {
		return err
	}
	// Serving ends at a signal, or when a listener fails.
	serving, fail := context.WithCancelCause(ctx)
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
	proxies, err := c.trustedProxies()
	if err != nil {
		return err
	}
	browsers, err := c.Browsers.listen(ctx, config.Address.Host)
	if err != nil {
		return err
	}
	if browsers != nil {
		defer browsers.listener.Close()
		config.Address.Web = browsers.url.String()
	}
	closeAll, err := c.Arcade.open(ctx, database, &config)
	if err != nil {
		return err
	}
	defer closeAll()
	c.checkData(config.Store, log)
	stopChecking := findDamage(ctx, config.Store, log)
	defer stopChecking()
	if config.Bus, err = c.Cluster.connect(config.Store, log); err != nil {
		return err
	}
	defer config.Bus.Close()
	hostKey, err := c.hostKey(ctx, config.Store)
	if err != nil {
		return fmt.Errorf("can't use the host key: %w", err)
	}

	arcade := lobby.New(config)
	servers, err := c.newTransports(arcade, config, hostKey, proxies, browsers)
	if err != nil {
		arcade.Close()
		return err
	}
	defer servers.close()
	go releaseMemory(serving, servers.slots.Taken, debug.FreeOSMemory)
	// The lobby closes before the servers do, so that players are told why they are disconnected.
	defer arcade.Close()

	monitor := config.Meter.Server(healthCheck(ctx, config))
	defer monitor.Close()
	if err := serveIfAsked(ctx, c.Metrics, "--metrics", monitor.Serve, fail); err != nil {
		return err
	}
	if err := serveIfAsked(ctx, c.HTTP, "--http", servers.api.Serve, fail); err != nil {
		return err
	}
	if browsers != nil {
		log.Info("serving --web", "address", browsers.listener.Addr().String())
		go func() { fail(servers.web.Serve(browsers.listener)) }()
	}
	go func() { fail(servers.ssh.Serve(listener)) }()

	c.printWelcome(os.Stdout, config.Address, listener.Addr(), browsers, hostKey.PublicKey(), database.location)
	<-serving.Done()
	if ctx.Err() == nil {
		return context.Cause(serving)
	}
	c.Cluster.drain(log)
	log.Info("stopping; every game is saved")
	return nil
}

// lobbyConfig returns the part of the lobby's config that depends only on the flags.
func (c serveCommand) lobbyConfig(log *slog.Logger, bound net.Addr) (config hosting.Config, err error) {
	config = hosting.Config{Log: log, Meter: metrics.New(), MaxTables: int(c.MaxTables), MaxRate: int(c.MaxRate)}
	config.MaxNewAccounts = int(c.Access.MaxPerAddress)
	if config.Access, err = c.Access.policy(log); err != nil {
		return config, err
	}
	if config.Address, err = address.Public(c.PublicHost, c.Listen, bound); err != nil {
		return config, err
	}
	if config.Profile, err = hosting.CleanProfile(c.Name, c.MOTD); err != nil {
		return config, err
	}
	if config.Zone, err = calendar.ParseZone(c.Timezone); err != nil {
		return config, fmt.Errorf("--timezone: %w", err)
	}
	if config.Webhook, err = webhook.ParseURL(c.Webhook); err != nil {
		return config, fmt.Errorf("--webhook: %w", err)
	}
	return config, nil
}

// listen opens the address that a flag names.
func listen(ctx context.Context, addr, flag string) (net.Listener, error) {
	if _, _, err := net.SplitHostPort(addr); err != nil {
		return nil, fmt.Errorf("%s must be HOST:PORT, or :PORT for every address, not %q", flag, addr)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("can't listen on %s (%w); choose another address with %s", addr, cause.Err, flag)
	}
	return listener, err
}

// serveIfAsked starts a server at the address that a flag names, unless that is empty. If the server later stops, it
// calls fail with the error.
func serveIfAsked(ctx context.Context, addr, flag string, serve func(net.Listener) error, fail func(error)) error {
	if addr == "" {
		return nil
	}
	listener, err := listen(ctx, addr, flag)
	if err != nil {
		return err
	}
	slog.Info("serving "+flag, "address", listener.Addr().String())
	go func() { fail(serve(listener)) }()
	return nil
}
