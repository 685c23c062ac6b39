package lobby

import (
	"context"
	crand "crypto/rand"
	"math/rand/v2"
	"slices"

	"arcade/internal/account/manage"
	"arcade/internal/admin"
	"arcade/internal/admission"
	"arcade/internal/alerts"
	"arcade/internal/bot"
	"arcade/internal/cluster/bus"
	"arcade/internal/cluster/presence"
	"arcade/internal/code"
	"arcade/internal/departure"
	"arcade/internal/fairplay"
	"arcade/internal/follow"
	"arcade/internal/health"
	"arcade/internal/hosting"
	"arcade/internal/imports"
	"arcade/internal/notify"
	"arcade/internal/puzzle/daily/runner"
	"arcade/internal/puzzle/trainer"
	"arcade/internal/review/reviewer"
	"arcade/internal/stats"
	"arcade/internal/table"
	"arcade/internal/tournament/director"
	"arcade/internal/visitor"
	"arcade/internal/webhook"
)

// services is everything that a lobby runs. This file is the one place that knows how they fit together:
// each is given only the others that it needs, and subscribes by itself to the events that it reacts to.
type services struct {
	// All the others are built on these.
	health    *health.Monitor
	hub       *notify.Hub
	roster    *presence.Roster
	visitors  *visitor.Registry
	directory visitor.Directory
	guesses   visitor.Guesses
	bots      *bot.Pool
	tables    *table.Registry

	// Each of these has a package in internal/.
	stats      *stats.Service
	director   *director.Director
	accounts   *manage.Service
	admission  *admission.Service
	admin      *admin.Config
	departures *departure.Service
	alerts     *alerts.Service
	follow     *follow.Service
	fairPlay   *fairplay.Service
	reviewer   *reviewer.Service
	imports    *imports.Service
	trainer    *trainer.Service
	dailies    *runner.Service
	announcer  *webhook.Announcer // nil unless the host has set a webhook

	// These are the lobby's own.
	requests   *requestLimiter
	seating    *seating
	matchmaker *matchmaker
	chat       *chatRoom
	overview   *overviewFeed
	activity   activityLog
}

// newServices starts nothing. The context is for the work that the services do on events.
func newServices(ctx context.Context, config hosting.Config) *services {
	s := &services{}
	s.addFoundations(config)
	s.addFeatures(ctx, config)
	s.addLobby(ctx, config)
	return s
}

func (s *services) addFoundations(config hosting.Config) {
	db := config.Store
	s.health = health.NewMonitor(db.Uptime, config.Bus, config.Log)
	s.hub = notify.NewHub(config.Bus)
	s.roster = presence.New(presence.Config{
		Bus:     config.Bus,
		Changed: func() { s.overview.changed.Send() },
		Missed:  s.health.ReportLostEvents,
	})
	s.visitors = visitor.NewRegistry(s.roster, s.hub)
	s.directory = visitor.Directory{
		Roster:   s.roster,
		Store:    db.Accounts,
		Standing: db.Members,
		Health:   s.health,
	}
	s.guesses = visitor.NewGuesses()
	s.bots = bot.NewPool(config.Catalog.Bots())

	tables := table.Config{
		Store:   s.health.FailFast(db.Logs),
		Games:   config.Catalog,
		Thinker: s.bots,
		Log:     config.Log,
		NewRand: unpredictableRand,
		Moved:   config.Meter.Moved,
	}
	if config.Bus != nil {
		tables.Bus = bus.NewTopic[code.Code, table.ReplicaMessage](config.Bus, "table")
	}
	s.tables = table.NewRegistry(tables)

	s.health.OnChange(func(state health.State) {
		for _, v := range s.visitors.All() {
			v.Inbox.PutOutages(s.health.IsDown)
		}
		s.roster.SuspendTimeouts(state.BusDown)
	})
	s.health.OnPause(func() {
		for _, v := range s.visitors.All() {
			v.Inbox.PutPause()
		}
	})
	s.health.OnResync(func(r health.Resync) {
		if !r.Routine {
			s.tables.CatchUp(s.health.State().BusDown)
		}
	})
}

func (s *services) addFeatures(ctx context.Context, config hosting.Config) {
	db := config.Store
	s.activity = newActivityLog(config.Meter, config.Log, s.tables, s.visitors, s.roster)
	s.addSolitaryPlay(config)
	s.stats = &stats.Service{
		Store: stats.Store{
			Lists:   db.Lists,
			Puzzles: db.Puzzles,
			Ratings: db.Ratings,
			Stats:   db.Stats,
		},
		Dailies:   s.dailies,
		Zone:      config.Zone,
		Catalog:   config.Catalog,
		Directory: s.directory,
		Health:    s.health,
	}
	s.director = director.New(ctx, director.Config{
		Limited: config.MaxTables > 0,
		Store: director.Store{
			Accounts:    db.Accounts,
			Lists:       db.Lists,
			Tournaments: db.Tournaments,
		},
		Zone:      config.Zone,
		Directory: s.directory,
		Ratings:   s.stats,
		Catalog:   config.Catalog,
		Tables:    s.tables,
		Visitors:  s.visitors,
		Guesses:   s.guesses,
		Hub:       s.hub,
		Health:    s.health,
		NewRand:   unpredictableRand,
	})
	s.addMembership(ctx, config)
	s.addNews(ctx, config)
}

// addMembership adds the services that say who has an account, and who gets in.
func (s *services) addMembership(ctx context.Context, config hosting.Config) {
	db := config.Store
	dismissals := admission.Dismissals{Hub: s.hub, Policy: config.Access}
	s.accounts = manage.New(ctx, manage.Config{
		Policy: config.Access,
		Store: manage.Store{
			Accounts:    db.Accounts,
			Keys:        db.Keys,
			Links:       db.Links,
			Lists:       db.Lists,
			Tokens:      db.Tokens,
			Tournaments: db.Tournaments,
		},
		Tables:      s.tables,
		Tournaments: s.director,
		Dismissals:  dismissals,
		Visitors:    s.visitors,
		Directory:   s.directory,
		Guesses:     s.guesses,
		Hub:         s.hub,
		Health:      s.health,
	})
	s.admission = admission.New(admission.Config{
		Policy:         config.Access,
		MaxNewAccounts: config.MaxNewAccounts,
		Store: admission.Store{
			Accounts:    db.Accounts,
			Invitations: db.Invitations,
			Keys:        db.Keys,
			Lists:       db.Lists,
			Members:     db.Members,
			Sanctions:   db.Sanctions,
			Tokens:      db.Tokens,
		},
		Guesses:  s.guesses,
		Accounts: s.accounts,
		Visitors: s.visitors,
		Roster:   s.roster,
		Hub:      s.hub,
		Bus:      config.Bus,
		Health:   s.health,
		Meter:    config.Meter,
		Log:      config.Log,
	})
	s.departures = departure.New(ctx, departure.Config{
		Store: departure.Store{
			Accounts: db.Accounts,
			Lists:    db.Lists,
			Members:  db.Members,
		},
		Tables:      s.tables,
		Tournaments: s.director,
		Dismissals:  dismissals,
		Hub:         s.hub,
		Health:      s.health,
		Log:         config.Log,
	})
	s.admin = &admin.Config{
		Policy:  config.Access,
		Address: config.Address,
		Store: admin.Store{
			Accounts:    db.Accounts,
			AdminLog:    db.AdminLog,
			Invitations: db.Invitations,
			Keys:        db.Keys,
			Ratings:     db.Ratings,
			Sanctions:   db.Sanctions,
		},
		Departures:  s.departures,
		Admission:   s.admission,
		Dismissals:  dismissals,
		Accounts:    s.accounts,
		Tournaments: s.director,
		Tables:      s.tables,
		Directory:   s.directory,
		Connections: s.roster,
		Hub:         s.hub,
		Log:         config.Log,
	}
}

// addNews adds the services that tell players, and their team's chat, of what happens elsewhere.
func (s *services) addNews(ctx context.Context, config hosting.Config) {
	db := config.Store
	s.follow = follow.New(follow.Config{
		Store:     db.Lists,
		Tables:    s.tables,
		Directory: s.directory,
		Bus:       config.Bus,
		Health:    s.health,
	})
	s.alerts = alerts.New(ctx, alerts.Config{
		Store:    db.Lists,
		Accounts: s.accounts,
		Tables:   s.tables,
		Visitors: s.visitors,
		Hub:      s.hub,
		Health:   s.health,
	})
	if poster := webhook.NewPoster(config.Webhook, db.Messages, config.Log); poster != nil {
		if config.Profile.HasOwnName() {
			poster.Heading = config.Profile.Name
		}
		s.announcer = &webhook.Announcer{
			Poster:  poster,
			Address: config.Address,
			Store: webhook.Store{
				Lists:       db.Lists,
				Sanctions:   db.Sanctions,
				Tournaments: db.Tournaments,
			},
		}
		s.tables.Subscribe(s.announcer.TableChanged)
		s.director.Subscribe(s.announcer.TournamentChanged)
	}
}

// addSolitaryPlay adds what a player does alone: dailies, puzzles, reviews and imports.
func (s *services) addSolitaryPlay(config hosting.Config) {
	db := config.Store
	s.dailies = &runner.Service{
		Store:   db.Dailies,
		Catalog: config.Catalog,
		Pools:   config.Puzzles.Daily,
		Zone:    config.Zone,
		Tables:  s.tables,
		Health:  s.health,
		NewRand: unpredictableRand,
	}
	s.fairPlay = &fairplay.Service{Store: db.Lists, Tables: s.tables, Dailies: s.dailies, Health: s.health}
	s.reviewer = reviewer.New(reviewer.Config{Store: db.Reviews, Bots: s.bots, Health: s.health})
	s.trainer = &trainer.Service{
		Store:   db.Puzzles,
		Catalog: config.Catalog,
		Sets:    config.Puzzles.Rated,
		Health:  s.health,
		NewRand: unpredictableRand,
	}
	s.imports = imports.New(imports.Config{
		Game:    config.Catalog.Archive(),
		Limited: config.MaxRate > 0,
		Store:   db.Imports,
		Tables:  s.tables,
		Health:  s.health,
	})
}

func (s *services) addLobby(ctx context.Context, config hosting.Config) {
	db := config.Store
	s.requests = newRequestLimiter(config.MaxRate, config.Meter, s.health)
	public := publicTables{store: db.Lists, registry: s.tables, visitors: s.visitors, roster: s.roster}
	s.seating = &seating{
		maxTables: config.MaxTables,
		address:   config.Address,
		store:     db.Lists,
		hints:     db.Ratings,
		public:    public,
		catalog:   config.Catalog,
		registry:  s.tables,
		stats:     s.stats,
		fairPlay:  s.fairPlay,
		dailies:   s.dailies,
		directory: s.directory,
		guesses:   s.guesses,
		health:    s.health,
	}
	s.overview = newOverviewFeed(overviewSources{
		public:   public,
		tables:   s.tables,
		director: s.director,
		roster:   s.roster,
		hub:      s.hub,
		health:   s.health,
	})
	s.chat = newChatRoom(config.MaxRate > 0, s.hub, s.tables, s.director)
	seekAlerts := newSeekAlerts(s.visitors, s.roster)
	s.matchmaker = newMatchmaker(ctx, matchmakerConfig{
		store:   db.Seeks,
		catalog: config.Catalog,
		tables:  s.tables,
		hub:     s.hub,
		health:  s.health,
		onWaiting: func(seeks []notify.Seek) {
			// Programs are matched only with each other, so nobody is offered their seeks.
			seeks = slices.DeleteFunc(slices.Clone(seeks), func(s notify.Seek) bool { return s.Seat.Program })
			s.overview.setSeeks(seeks)
			seekAlerts.update(seeks)
		},
	})
}

// runTournaments lets the webhook catch up on old news before the director makes any more.
func (s *services) runTournaments(ctx context.Context) {
	if s.announcer != nil {
		listed, err := s.director.Public(ctx)
		if err == nil {
			err = s.announcer.CatchUp(ctx, listed)
		}
		_ = s.health.LogInternal(err) // At worst the team's chat misses a message.
	}
	s.director.Run(ctx)
}

func unpredictableRand() *rand.Rand {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // It never fails.
	return rand.New(rand.NewChaCha8(seed))
}
