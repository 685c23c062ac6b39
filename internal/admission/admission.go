// Package admission decides who gets in, by the lists of keys, invitations and bans, and makes their accounts.
// It checks everyone again when any of those change, and ends the visits that no longer pass.
package admission

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/cluster/bus"
	"arcade/internal/cluster/presence"
	"arcade/internal/code"
	"arcade/internal/health"
	"arcade/internal/limit"
	"arcade/internal/metrics"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/visitor"
	"arcade/internal/wakeup"
)

var errManyAccounts = refusal.New(refusal.RateLimited,
	"Too many new accounts have come from your address. Use a key that has one, or wait an hour.")

// Store is what admission needs of each part of the database.
type Store struct {
	Accounts interface {
		Enrol(ctx context.Context, key account.Key, user string) (account.Player, error)
	}
	Invitations interface {
		Find(ctx context.Context, secret code.Code) (account.Invitation, error)
		Use(ctx context.Context, id code.Code, key account.Key, user string) error
	}
	Keys interface {
		Record(ctx context.Context, fingerprint string) (store.KeyRecord, error)
		AttachListed(ctx context.Context, n store.ListedKey) error
		Records(ctx context.Context) ([]store.KeyRecord, error)
		ListedNames(ctx context.Context, id account.ID) ([]string, error)
	}
	Lists interface {
		History(ctx context.Context, id, reader account.ID, offset, limit int) ([]table.Summary, error)
	}
	Members interface {
		NoteArrival(ctx context.Context, id account.ID, network netip.Addr) error
		NoteSeen(ctx context.Context, ids []account.ID) error
		Departed(ctx context.Context) ([]account.ID, error)
		MarkDeparted(ctx context.Context, ids []account.ID, clearAt time.Time) error
		MarkReturned(ctx context.Context, ids []account.ID) error
	}
	Sanctions interface {
		NetworkBanned(ctx context.Context, network netip.Addr) (bool, error)
		Of(ctx context.Context, kind store.SanctionKind, id account.ID) (*account.Sanction, error)
	}
	Tokens interface {
		Find(ctx context.Context, token string) (id code.Code, key account.Key, found bool, err error)
		List(ctx context.Context, player account.ID) ([]account.Token, error)
	}
}

// Accounts is what admission needs of the service that manages accounts.
type Accounts interface {
	LoadState(ctx context.Context, player account.Player) (visitor.State, error)
	PublishName(ctx context.Context, player account.Player) error
	AskLinkFromOutside(ctx context.Context, c code.Code, key account.Key) (owner account.Player, err error)
}

// Config is what the service is made from.
type Config struct {
	Policy         access.Policy
	MaxNewAccounts int // from one address in an hour, or 0 for no limit; twice as many may come at once

	Store    Store
	Guesses  visitor.Guesses
	Accounts Accounts
	Visitors *visitor.Registry
	Roster   *presence.Roster
	Hub      *notify.Hub
	Bus      *bus.Bus
	Health   *health.Monitor
	Meter    *metrics.Meter
	Log      *slog.Logger
}

// Service admits visitors.
type Service struct {
	config      Config
	newAccounts *limit.PerKey[netip.Addr]
	refusalLog  *rate.Limiter // keeps a flood of refusals out of the log

	// changes counts the changes to who may be here, which someone who is on their way in might miss.
	changes     atomic.Int64
	recheckDue  wakeup.Deadline
	listsEdited wakeup.Signal
}

// New returns the service, subscribed to the events that it needs.
func New(config Config) *Service {
	perSecond := float64(config.MaxNewAccounts) / time.Hour.Seconds()
	s := &Service{
		config:      config,
		newAccounts: limit.NewPerKey[netip.Addr](perSecond, 2*config.MaxNewAccounts),
		refusalLog:  rate.NewLimiter(1, 60),
		listsEdited: wakeup.New(),
	}
	config.Hub.SubscribeToCluster(s.handleClusterEvent)
	config.Health.OnResync(func(r health.Resync) { s.recheckDue.Set(r.DueAt()) })
	return s
}

// Check refuses someone who is neither a member nor invited, where that is needed. It changes nothing, so a transport
// may use it to choose among keys that have yet to be proved. Admit can still refuse those who pass.
func (s *Service) Check(ctx context.Context, arrival visitor.Arrival) error {
	secret, _ := account.ReadUser(arrival.User)
	if secret == "" && !s.config.Policy.MembersOnly {
		return nil
	}
	c, err := s.credentialsOf(ctx, arrival, time.Now())
	if err != nil {
		return s.config.Health.LogInternal(err)
	}
	if c.asksToLink(s.config.Policy, arrival) {
		return nil // AskLink judges the code, so that wrong ones are counted.
	}
	return c.check(s.config.Policy, arrival)
}

// NeedsName is Check for a transport that asks for a name. It reports whether admitting the arrival would make a new
// account.
func (s *Service) NeedsName(ctx context.Context, arrival visitor.Arrival) (bool, error) {
	if err := s.config.Health.RequireDatabase(); err != nil {
		return false, err
	}
	c, err := s.credentialsOf(ctx, arrival, time.Now())
	if err != nil {
		return false, s.config.Health.LogInternal(err)
	}
	recovers := c.isInvited() && c.invitation.Account != ""
	return !c.hasAccount() && !recovers, c.check(s.config.Policy, arrival)
}

// ArrivalWithToken is the arrival of whoever holds a token. They come as the key that made it.
func (s *Service) ArrivalWithToken(ctx context.Context, token string, from netip.Addr) (visitor.Arrival, error) {
	id, key, found, err := s.config.Store.Tokens.Find(ctx, token)
	if err == nil && !found {
		err = ErrBadToken
	}
	err = s.config.Health.LogInternal(err)
	if err != nil {
		s.config.Meter.Refused(refusal.From(err).Code)
	}
	return visitor.Arrival{Key: key, From: from, Token: id}, err
}

// Admit adds a visitor to the registry, unless they may not come in. A key's first visit makes its account.
func (s *Service) Admit(ctx context.Context, arrival visitor.Arrival) (*visitor.Visitor, error) {
	if err := s.config.Health.RequireDatabase(); err != nil {
		return nil, err
	}
	came, changesBefore := time.Now(), s.changes.Load()
	identity, err := s.identify(ctx, arrival, came)
	if err != nil {
		s.logRefusal(arrival, err)
		return nil, s.config.Health.LogInternal(err)
	}
	v, open := s.config.Visitors.Add(arrival, came, identity)
	if !open {
		return nil, table.ErrShuttingDown
	}
	// Once the bus has taken the player's subscription, they get every event that is sent to them.
	s.config.Bus.Flush()
	if s.changes.Load() != changesBefore {
		s.recheck(ctx, v)
	}
	return v, nil
}

func (s *Service) identify(ctx context.Context, arrival visitor.Arrival, came time.Time) (visitor.Identity, error) {
	c, err := s.credentialsOf(ctx, arrival, came)
	if err != nil {
		return visitor.Identity{}, err
	}
	if err := c.check(s.config.Policy, arrival); err != nil {
		return visitor.Identity{}, err
	}
	if err := s.checkBans(ctx, arrival, c); err != nil {
		return visitor.Identity{}, err
	}
	if arrival.Key.Fingerprint == "" {
		s.recheckDue.Set(c.expiry())
		return s.newGuest(), nil
	}
	identity := visitor.Identity{ListedNames: c.grant.Names, Sponsored: c.isOnlySponsored()}
	c.holder, identity.NewAccount, err = s.openAccount(ctx, arrival, c)
	if err != nil {
		return visitor.Identity{}, err
	}
	s.recheckDue.Set(c.expiry())
	if identity.NewAccount {
		identity.TakenName = takenName(arrival, c.holder.Player)
	}
	identity.AdminMute = c.holder.Mute
	identity.State, err = s.config.Accounts.LoadState(ctx, c.holder.Player)
	return identity, err
}

// newGuest tries secrets until one gives a name that is free. Among thousands of guests, two short names do clash.
func (s *Service) newGuest() visitor.Identity {
	for {
		secret := account.NewSecret()
		if _, taken := s.config.Roster.GuestNamed(secret.Guest().Name); !taken {
			state := visitor.State{Player: secret.Guest(), Settings: account.DefaultSettings()}
			return visitor.Identity{State: state, GuestSecret: secret}
		}
	}
}

// checkBans refuses a banned account, and a stranger whose address is banned or has made too many accounts.
func (s *Service) checkBans(ctx context.Context, arrival visitor.Arrival, c credentials) error {
	if c.holder.Ban.InForce() {
		return errBanned(s.config.Policy, *c.holder.Ban)
	}
	if c.hasAccount() || c.isListed() {
		return nil
	}
	banned, err := s.config.Store.Sanctions.NetworkBanned(ctx, arrival.Network())
	if err != nil {
		return err
	}
	if banned {
		return s.config.Policy.Refuse(
			"Newcomers from your address are banned for up to a day. A key that already has an account still works.")
	}
	if arrival.Key.Fingerprint == "" {
		return nil
	}
	if !s.newAccounts.Allow(arrival.Network()) {
		return errManyAccounts
	}
	return nil
}

// logRefusal never logs the user name, which may hold an invitation.
func (s *Service) logRefusal(arrival visitor.Arrival, err error) {
	if _, isRefusal := errors.AsType[*refusal.Error](err); !isRefusal || !s.refusalLog.Allow() {
		return
	}
	reason, _, _ := strings.Cut(err.Error(), "\n")
	s.config.Log.Info("refused a visitor", "key", arrival.Key.Fingerprint, "from", arrival.From, "reason", reason)
}
