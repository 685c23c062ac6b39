// Package admin is what an admin can do: moderate, and say who is a member. Each act is logged.
package admin

import (
	"context"
	"log/slog"
	"net/netip"
	"time"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
	"arcade/internal/visitor"
)

var errNotAdmin = refusal.New(refusal.Forbidden,
	"Only an admin can do that. An admin connects with a key that is in the server's --admins file.")

// Store is what admins need of each part of the database.
type Store struct {
	Accounts interface {
		Rename(ctx context.Context, id account.ID, name string) error
	}
	AdminLog interface {
		Add(ctx context.Context, act store.AdminAct) error
		Read(ctx context.Context, offset, limit int) ([]store.AdminAct, error)
	}
	Invitations interface {
		Uninvite(ctx context.Context, id account.ID) error
		List(ctx context.Context) ([]account.Invitation, error)
		Add(ctx context.Context, i store.NewInvitation) error
		Revoke(ctx context.Context, id code.Code) error
	}
	Keys interface {
		Records(ctx context.Context) ([]store.KeyRecord, error)
		RecordsOf(ctx context.Context, id account.ID) ([]store.KeyRecord, error)
	}
	Ratings interface {
		Reset(ctx context.Context, id account.ID) error
	}
	Sanctions interface {
		Add(ctx context.Context, kind store.SanctionKind, p account.Player, terms account.Sanction) error
		Remove(ctx context.Context, kind store.SanctionKind, id account.ID) error
		Find(ctx context.Context, kind store.SanctionKind, name string) (account.Player, bool, error)
		BanNetwork(ctx context.Context, network string, id account.ID, until time.Time) error
	}
}

// Admission is what admins need of the service that admits visitors.
type Admission interface {
	IsAdmin(v *visitor.Visitor) bool
	RecheckEverywhere(ctx context.Context)
}

// Directory finds an account, or a guest who is here.
type Directory interface {
	Find(ctx context.Context, name string, unknown refusal.Code) (account.Player, error)
}

// Connections is who is connected, on any node.
type Connections interface {
	// Networks lists where a player is connected from. It is empty if they are not here.
	Networks(id account.ID) []netip.Addr
}

// Dismissals ends visits.
type Dismissals interface {
	Dismiss(d notify.Dismissal)
}

// Departures is what admins need of the service that clears up after a player.
type Departures interface {
	ShutOut(ctx context.Context, d notify.Dismissal)
	Erase(ctx context.Context, player account.Player) error
}

// Accounts is what admins need of the service that manages accounts.
type Accounts interface {
	PublishName(ctx context.Context, player account.Player) error
}

// Tournaments is what admins need of the tournament director.
type Tournaments interface {
	Cancel(ctx context.Context, c code.Code) (*tournament.Tournament, error)
}

// Config is what admins' acts are carried out with.
type Config struct {
	Policy      access.Policy
	Address     address.Address
	Store       Store
	Departures  Departures
	Admission   Admission
	Directory   Directory
	Connections Connections
	Dismissals  Dismissals
	Accounts    Accounts
	Tournaments Tournaments
	Tables      *table.Registry
	Hub         *notify.Hub
	Log         *slog.Logger
}

// Handle is a visitor's way to ask for an admin's powers.
type Handle struct {
	config  *Config
	visitor *visitor.Visitor
}

// For returns a visitor's handle.
func (c *Config) For(v *visitor.Visitor) Handle { return Handle{c, v} }

// IsAdmin reports whether the visitor's key is an admin's just now.
func (h Handle) IsAdmin() bool { return h.config.Admission.IsAdmin(h.visitor) }

// Authorize returns the service if the visitor's key is an admin's just now. It must be called again for each act.
func (h Handle) Authorize() (Service, error) {
	v := h.visitor
	if !h.IsAdmin() {
		return Service{}, errNotAdmin
	}
	s := Service{Config: *h.config, Admin: v.Player(), ByToken: v.Arrival.Token != ""}
	s.Log = s.Log.With("admin", s.Admin.Name, "key", v.Arrival.Key.Fingerprint, "from", v.Arrival.From)
	return s, nil
}

// Service acts for one admin. Most of its acts return a sentence or two that say what they have done.
type Service struct {
	Config
	Admin   account.Player
	ByToken bool
}

func (s Service) find(ctx context.Context, name string) (account.Player, error) {
	return s.Directory.Find(ctx, name, refusal.BadRequest)
}

// LogInternal logs an act's error if it is the server's own, and returns it.
func (s Service) LogInternal(err error) error {
	if refusal.IsFault(err) {
		s.Log.Error("an admin's act failed", "error", err)
	}
	return err
}
