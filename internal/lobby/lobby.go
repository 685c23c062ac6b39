// Package lobby is where every front end meets the arcade: who is here, finding and making tables,
// quick match, challenges and chat. Permissions and limits are checked here, once.
package lobby

import (
	"context"
	crand "crypto/rand"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/bot"
	"arcade/internal/catalog"
	"arcade/internal/cluster/bus"
	"arcade/internal/cluster/presence"
	"arcade/internal/code"
	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/webhook"
)

const (
	linesPerSecond, linesAtOnce     = 1, 10
	guessesPerSecond, guessesAtOnce = 1, 60
)

// Config is what a lobby is made from. A limit of 0 is none.
type Config struct {
	Store   *store.Store
	Bus     *bus.Bus // nil if no other node shares the store
	Catalog catalog.Catalog
	Address address.Address
	Log     *slog.Logger
	Meter   *metrics.Meter // nil if nobody reads it
	Webhook webhook.URL
	Door    access.Policy

	MaxNewAccounts int // from one address in an hour; twice as many may come at once
	MaxTables      int // a player's unfinished tables
	MaxRate        int // a player's requests a second
}

// Lobby is one arcade, or one node of it.
type Lobby struct {
	config    Config
	registry  *table.Registry
	crowd     *crowd
	roster    *presence.Roster
	notices   *noticeboard
	requests  *limit.Each[account.ID]
	lines     *limit.Each[account.ID]
	guesses   *limit.Each[netip.Addr]
	newcomers *limit.Each[netip.Addr]
	review    *review

	seeks        chan seekRequest // unbuffered: a seeker waits for the matchmaker
	seeksChanged chan struct{}    // holds a signal while another node's seeks may have changed

	bulletins bus.Topic[string, bulletin]
	letters   bus.Topic[account.ID, letter]
	trails    bus.Topic[account.ID, code.Code] // where a player has just sat down or moved
	outage    atomic.Pointer[outage]

	director   *director
	spectators *audience[code.Code] // of tournaments
	fans       *audience[account.ID]
	poster     *webhook.Poster // nil with no webhook

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
}

// New opens a lobby, which runs until it is closed.
func New(config Config) *Lobby {
	if config.Meter == nil {
		config.Meter = metrics.New()
	}
	l := &Lobby{
		config: config, notices: newNoticeboard(), seeks: make(chan seekRequest), seeksChanged: make(chan struct{}, 1),
		bulletins: bus.NewTopic[string, bulletin](config.Bus, "lobby"),
		letters:   bus.NewTopic[account.ID, letter](config.Bus, "player"),
		trails:    bus.NewTopic[account.ID, code.Code](config.Bus, "trail"),
		requests:  limit.NewEach[account.ID](float64(config.MaxRate), config.MaxRate),
		lines:     limit.NewEach[account.ID](linesPerSecond, linesAtOnce),
		guesses:   limit.NewEach[netip.Addr](guessesPerSecond, guessesAtOnce),
		newcomers: limit.NewEach[netip.Addr](float64(config.MaxNewAccounts)/time.Hour.Seconds(), 2*config.MaxNewAccounts),
		review:    newReview(),
		director:  newDirector(), spectators: newAudience[code.Code](), fans: newAudience[account.ID](),
		poster: webhook.NewPoster(config.Webhook, config.Store, config.Log),
	}
	if config.MaxRate == 0 {
		l.lines = limit.NewEach[account.ID](0, 0)
	}
	l.ctx, l.stop = context.WithCancel(context.Background())
	l.outage.Store(&outage{})
	l.roster = presence.New(presence.Config{Bus: config.Bus, Changed: l.notices.touch, Missed: l.missed})
	l.crowd = &crowd{roster: l.roster, people: map[account.ID]*person{}, getLetters: func(id account.ID) func() {
		return l.letters.Subscribe(id, func(news letter) { l.receive(id, news) })
	}}
	l.registry = table.NewRegistry(l.registryConfig())
	l.registry.Subscribe(l.tableChanged)
	l.registry.Start()
	l.addGauges()
	l.start()
	return l
}

func (l *Lobby) registryConfig() table.Config {
	config := table.Config{
		Store: wary{l.config.Store, l.requireDatabase}, Games: l.config.Catalog, Thinker: bot.NewPool(l.config.Catalog.Bots()),
		Log: l.config.Log, NewRand: unpredictable, Moved: l.config.Meter.Moved,
	}
	if l.config.Bus != nil {
		config.Bus = bus.NewTopic[code.Code, table.News](l.config.Bus, "table")
	}
	return config
}

func (l *Lobby) start() {
	context.AfterFunc(l.ctx, l.bulletins.Subscribe(everyNode, l.obey))
	l.tellOthers(bulletin{WantsChat: true})
	l.running.Go(func() { l.roster.Run(l.ctx) })
	l.running.Go(l.matchSeeks)
	l.running.Go(l.postNotices)
	l.running.Go(l.watchDoor)
	l.running.Go(l.directTournaments)
	if l.config.Store.IsPostgres() {
		l.running.Go(l.watchOutages)
	}
	if l.poster != nil {
		l.running.Go(func() { l.poster.Run(l.ctx) })
	}
}

// Close tells everyone that the arcade is stopping, ends their visits, and stops the tables.
func (l *Lobby) Close() {
	why := errShutdown
	if l.config.Bus != nil {
		why = errDrained
	}
	for _, v := range l.crowd.close() {
		v.end(why)
	}
	l.stop()
	l.running.Wait()
	l.registry.Close()
}

func unpredictable() *rand.Rand {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // never fails
	return rand.New(rand.NewChaCha8(seed))
}
