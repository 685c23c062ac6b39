// Package lobby is where every front end meets the arcade: who is here, finding and making tables,
// quick match, challenges and chat. Permissions and limits are checked here, once.
//
// Its types are built from the arcade's internal packages, so only the arcade's own program can open one.
package lobby

import (
	"context"
	crand "crypto/rand"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"sync"
	"time"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/bot"
	"arcade/internal/catalog"
	"arcade/internal/code"
	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/pace"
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
	Catalog catalog.Catalog
	Address address.Address
	Log     *slog.Logger
	Meter   *metrics.Meter // nil if nobody reads it
	Frames  *pace.Frames   // nil unless the caller runs its collector
	Webhook webhook.URL
	Door    access.Policy

	MaxNewAccounts int // from one address in an hour; twice as many may come at once
	MaxTables      int // a player's unfinished tables
	MaxRate        int // a player's requests a second
}

// Lobby is one arcade.
type Lobby struct {
	config    Config
	hall      *table.Hall
	crowd     *crowd
	notices   *noticeboard
	seeks     chan seekRequest // unbuffered: a seeker waits for the matchmaker
	requests  *limit.Each[account.ID]
	lines     *limit.Each[account.ID]
	guesses   *limit.Each[netip.Addr]
	newcomers *limit.Each[netip.Addr]
	review    *review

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
	if config.Frames == nil {
		config.Frames = new(pace.Frames)
	}
	l := &Lobby{
		config: config, crowd: newCrowd(), notices: newNoticeboard(config.Frames), seeks: make(chan seekRequest),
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
	l.hall = table.NewHall(table.Config{
		Store: config.Store, Games: config.Catalog, Thinker: bot.NewPool(config.Catalog.Bots()),
		Log: config.Log, NewRand: unpredictable, Changed: l.tableChanged, Moved: config.Meter.Moved, Frames: config.Frames,
	})
	l.addGauges()
	l.running.Go(l.matchSeeks)
	l.running.Go(l.postNotices)
	l.running.Go(l.watchDoor)
	l.running.Go(l.directTournaments)
	if l.poster != nil {
		l.running.Go(func() { l.poster.Run(l.ctx) })
	}
	return l
}

// Close tells everyone that the arcade is stopping, ends their visits, and stops the tables.
func (l *Lobby) Close() {
	for _, v := range l.crowd.close() {
		v.end(errShutdown)
	}
	l.stop()
	l.running.Wait()
	l.hall.Close()
}

func unpredictable() *rand.Rand {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // never fails
	return rand.New(rand.NewChaCha8(seed))
}
