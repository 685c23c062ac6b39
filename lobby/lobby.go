package lobby

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/admission"
	"arcade/internal/cluster/partition"
	"arcade/internal/hosting"
	"arcade/internal/metrics"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

var errNodeStopping = refusal.New(refusal.Unavailable,
	"This server is stopping. Connect again to play on: your games are saved.")

// Config says where an arcade is kept, and what its games are played with. Only Database is needed.
type Config struct {
	Database  string         // a SQLite file, which is made if it is missing. One program can have it open
	Words     string         // a file of words for Speed Tiles, one a line
	UCIEngine string         // a chess engine, in place of any Stockfish that is installed
	Log       *slog.Logger   // in place of slog's default
	Puzzles   string         // a file of chess puzzles in lichess's format, in place of the built-in ones
	TimeZone  *time.Location // where days and weeks begin, in place of UTC
}

// Lobby is an open arcade, or one node of a cluster.
type Lobby struct {
	// Admission lets a transport check a key or a token before a visit begins.
	Admission *admission.Service
	// Address and Arcade are for what a transport shows to someone who has no visit.
	Address address.Address
	Arcade  hosting.Profile

	config   hosting.Config
	services *services
	stop     context.CancelFunc
	running  sync.WaitGroup
	// closeSources closes the database and the games, if the lobby opened them itself.
	closeSources func() error
}

// Open opens an arcade, which the caller closes. Its bots and clocks run until then.
func Open(ctx context.Context, config Config) (*Lobby, error) {
	if config.Database == "" {
		return nil, errors.New("the config names no database file")
	}
	full := hosting.Config{Log: cmp.Or(config.Log, slog.Default()), Zone: config.TimeZone}
	closeSources, err := full.Open(ctx, hosting.Sources{
		Words:     config.Words,
		UCIEngine: config.UCIEngine,
		Puzzles:   config.Puzzles,
		OpenStore: func(ctx context.Context) (*store.Store, error) { return store.Open(ctx, config.Database) },
	})
	if err != nil {
		return nil, err
	}
	l := New(full)
	l.closeSources = closeSources
	return l, nil
}

// New starts a lobby on a database that the caller has opened, and must close after the lobby.
func New(config hosting.Config) *Lobby {
	if config.Meter == nil {
		config.Meter = metrics.New()
	}
	config.Zone = cmp.Or(config.Zone, time.UTC)
	config.Profile.Name = cmp.Or(config.Profile.Name, hosting.DefaultName)
	for _, g := range config.Catalog.Games() {
		config.Meter.AddGame(g.Info().ID)
	}
	ctx, stop := context.WithCancel(context.Background())
	s := newServices(ctx, config)
	l := &Lobby{
		Admission: s.admission,
		Address:   config.Address,
		Arcade:    config.Profile,
		config:    config,
		services:  s,
		stop:      stop,
	}
	l.start(ctx)
	return l
}

// start comes after every service has subscribed to the events that it needs, so that none is missed.
func (l *Lobby) start(ctx context.Context) {
	s := l.services
	run := func(service func(context.Context)) { l.running.Go(func() { service(ctx) }) }
	s.hub.Start(ctx)
	s.tables.Start()
	run(s.roster.Run)
	if l.config.Bus != nil {
		detector := &partition.Detector{
			Store:  l.config.Store.Nodes,
			Roster: s.roster,
			Bus:    l.config.Bus,
			Log:    l.config.Log,
		}
		run(detector.Run)
	}
	run(s.matchmaker.run)
	run(s.overview.run)
	run(s.runTournaments)
	run(s.health.Run)
	run(s.reviewer.Run)
	run(s.departures.Run)
	run(s.admission.TrackMembers)
	if l.config.Store.IsPostgres() {
		run(s.alerts.Run)
	}
	if l.config.Store.IsPostgres() || l.config.Access != (access.Policy{}) {
		run(s.admission.Run)
	}
	if s.announcer != nil {
		run(s.announcer.Poster.Run)
		run(func(ctx context.Context) { s.dailies.ReportDays(ctx, s.announcer.DayEnded) })
	}
}

// Close tells everyone that the arcade is stopping, ends their visits, and stops the tables. The games are saved.
func (l *Lobby) Close() error {
	why := table.ErrShuttingDown
	if l.config.Bus != nil {
		why = errNodeStopping
	}
	l.services.visitors.Close(why)
	l.stop()
	l.running.Wait()
	l.services.tables.Close()
	if l.closeSources == nil {
		return nil
	}
	return l.closeSources()
}

// Enter begins a visit, which the caller closes. The key is any text by which the program knows this person: the same
// key is the same account, and an empty one is a guest. A new account takes the name, cleaned up and made unique.
func (l *Lobby) Enter(ctx context.Context, key, name string) (*Visit, error) {
	return l.Admit(ctx, visitor.Arrival{Key: account.Key{Fingerprint: key, Type: "this terminal"}, User: name})
}

// Admit is Enter for the arcade's own transports. It refuses anyone who may not come in.
func (l *Lobby) Admit(ctx context.Context, arrival visitor.Arrival) (*Visit, error) {
	v, err := l.services.admission.Admit(ctx, arrival)
	if err != nil {
		l.config.Meter.Refused(refusal.From(err).Code)
		return nil, err
	}
	v.Inbox.PutOutages(l.services.health.IsDown)
	l.services.activity.visitBegan(v)
	return l.newVisit(v), nil
}
