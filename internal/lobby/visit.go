package lobby

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/limit"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

var (
	errShutdown = refusal.New(refusal.Unavailable, "The arcade is shutting down. Your games are saved.")
	errDrained  = refusal.New(refusal.Unavailable, "This server is stopping. Connect again to play on: your games are saved.")
	errLeft     = refusal.New(refusal.Unavailable, "This visit has ended.")
)

// Arrival is someone at the door.
type Arrival struct {
	Key  account.Key // which the transport has proved that they hold; zero for a guest
	User string      // from which a new account takes its name; it may carry an invitation
	From netip.Addr

	Token code.Code // the id of the token that they came with, if they came with one
	// Passing marks one who has no connection on which to hear of tables. Each request shows them at its table for a minute.
	Passing bool
}

// Visit is one connection's stay in the lobby. Its methods may be called from any goroutine.
// Their errors are for Refusal.
type Visit struct {
	lobby   *Lobby
	person  *person
	arrival Arrival
	secret  account.Secret // a guest's
	first   bool
	inbox   *inbox
	sought  atomic.Bool // the matchmaker may know of this visit

	came     time.Time
	names    []string    // by which a list picked the account
	silenced atomic.Bool // by an admin

	ctx context.Context // ends with the visit, and its cause says why
	end context.CancelCauseFunc

	mu        sync.Mutex
	following map[code.Code]*following
	returned  map[code.Code]account.Secret // the tables at which the visitor is an earlier guest, and the tournaments
	heard     map[code.Code]int            // how far they have been told of each of their unfinished tables
	trailed   code.Code                    // where a player whom they follow has led them
	stopTrail func()                       // ends that player's news from other nodes
}

// Enter begins a visit, which the caller must close, unless the visitor may not come in. A key's first visit makes its account.
func (l *Lobby) Enter(ctx context.Context, arrival Arrival) (_ *Visit, err error) {
	defer l.reportTurnedAway(&err)
	if err := l.requireDatabase(); err != nil {
		return nil, err
	}
	v := &Visit{
		lobby: l, arrival: arrival, inbox: newInbox(), came: time.Now(),
		following: map[code.Code]*following{}, returned: map[code.Code]account.Secret{}, heard: map[code.Code]int{},
	}
	v.ctx, v.end = context.WithCancelCause(context.Background())
	changes := l.review.changes.Load()
	self, err := v.identify(ctx)
	if err != nil {
		return nil, l.fault(err)
	}
	if !l.crowd.add(v, self) {
		return nil, errShutdown
	}
	l.config.Bus.Flush()                    // so that they get every letter from now on
	if l.review.changes.Load() != changes { // a ban or an edit may have missed one who was on their way in
		v.reconsider(ctx)
	}
	v.inbox.putOutages(l.outage.Load)
	l.reportVisit(v)
	return v, nil
}

func (v *Visit) identify(ctx context.Context) (self, error) {
	holder, err := v.admit(ctx)
	if err != nil {
		return self{}, err
	}
	if v.arrival.Key.Fingerprint == "" {
		for taken := true; taken; { // among thousands of guests, two short names do clash
			v.secret = account.NewSecret()
			_, taken = v.lobby.roster.GuestNamed(v.secret.Guest().Name)
		}
		return self{player: v.secret.Guest(), settings: account.DefaultSettings()}, nil
	}
	return v.lobby.readSelf(ctx, holder.Player)
}

// Close ends the visit. The player keeps their seats.
func (v *Visit) Close() {
	v.end(errLeft)
	v.Unseek()
	v.Browse(false)
	v.UnwatchPlayer()
	v.lobby.spectators.forget(v)
	for _, c := range v.followed() {
		v.Unwatch(c)
	}
	v.lobby.crowd.remove(v)
}

// Context ends with the visit. If the arcade ended it, its cause is a refusal that tells the player why.
func (v *Visit) Context() context.Context { return v.ctx }

// Allow counts a request against the player's rate. A front end calls it once for each, before it does anything else.
func (v *Visit) Allow() error {
	if v.ctx.Err() != nil {
		return context.Cause(v.ctx)
	}
	if !v.lobby.requests.Allow(v.Player().ID) {
		return refusal.New(refusal.RateLimited, "Slow down. The limit is %d requests a second.", v.lobby.config.MaxRate)
	}
	return nil
}

// network is what the visitor's wrong codes and new accounts are counted against.
func (v *Visit) network() netip.Addr { return limit.Network(v.arrival.From) }

// Player is who is visiting.
func (v *Visit) Player() account.Player { return v.person.self.Load().player }

// First reports whether this visit made the account.
func (v *Visit) First() bool { return v.first }

// As is who the visitor is at a table: themselves, or the earlier guest whose secret they gave.
func (v *Visit) As(c code.Code) account.ID { return v.playerAt(c).ID }

func (v *Visit) playerAt(c code.Code) account.Player {
	if secret := v.secretAt(c); secret != v.secret {
		return secret.Guest()
	}
	return v.Player()
}

func (v *Visit) secretAt(c code.Code) account.Secret {
	v.mu.Lock()
	defer v.mu.Unlock()
	if secret, ok := v.returned[c]; ok {
		return secret
	}
	return v.secret
}

func (v *Visit) returnedTo() []code.Code {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Sorted(maps.Keys(v.returned))
}

// Secret is what brings a guest back to a table that is theirs. Nobody else has one.
func (v *Visit) Secret(s *table.Snapshot) account.Secret {
	if id := v.As(s.Code); len(s.SeatsOf(id)) == 0 && !s.IsHost(id) {
		return ""
	}
	return v.secretAt(s.Code)
}

// OwnSecret is the secret of this visit's guest, which leads back to the tables in Mine.
func (v *Visit) OwnSecret() account.Secret { return v.secret }

// Address is where players reach this arcade.
func (v *Visit) Address() address.Address { return v.lobby.config.Address }

// Games lists the games.
func (v *Visit) Games() []game.Game { return v.lobby.config.Catalog.Games() }

// Game finds a game by its id, in any letter case.
func (v *Visit) Game(id string) (game.Game, error) { return v.lobby.config.Catalog.Game(id) }
