// Package visitor is who is connected to this node. The services act for a Visitor, and find others in the Registry.
//
// A Visitor is one connection. The connections of one player share that player's State, and a lock (LockPlayer) that
// is taken before any other. The Registry's lock comes next, and the locks inside a Visitor come last.
package visitor

import (
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/limit"
	"arcade/internal/notify"
	"arcade/internal/table"
)

// Arrival is someone who asks to come in.
type Arrival struct {
	Key   account.Key // which the transport has proved that they hold; zero for a guest
	User  string      // from which a new account takes its name; it may carry an invitation
	From  netip.Addr
	Token code.Code // the id of the token that they came with, if any
	// Stateless marks a caller with no connection on which to hear news, as over plain HTTP.
	// Each of their requests counts as being at its table for a minute.
	Stateless bool
	InBrowser bool // they are given no advice that only an SSH client can follow
}

// Network is the address that bans and limits are counted against.
func (a Arrival) Network() netip.Addr { return limit.Network(a.From) }

// Identity is who an arrival has turned out to be, once they are admitted.
type Identity struct {
	State       State
	GuestSecret account.Secret // empty for anyone with an account
	NewAccount  bool           // this arrival made the account
	TakenName   string         // the name that the new account would have had, if that was not free
	ListedNames []string       // the names that a list of keys gives to their key
	AdminMute   *account.Sanction
	Sponsored   bool // their key gets in only because of the key that linked it
}

// State is a player as their own connections know them. It is never changed, only replaced.
type State struct {
	Player   account.Player
	Settings account.Settings
	Muted    []account.Player // those whose chat and challenges don't reach this player
}

// Visitor is one connection. Its methods may be called from any goroutine.
type Visitor struct {
	Arrival     Arrival
	Came        time.Time
	ListedNames []string
	Inbox       *notify.Inbox
	Watches     Watches
	AdminMute   atomic.Pointer[account.Sanction] // nil if there is none; it may have run out
	Sponsored   bool                             // see Identity
	// Subscribed is set once the visitor has asked to hear of every change at their own tables, not only of alerts.
	Subscribed atomic.Bool

	player     *onlinePlayer
	secret     account.Secret
	newAccount bool
	takenName  string
	ctx        context.Context
	end        context.CancelCauseFunc

	mu sync.Mutex
	// earlierSecrets has the tables and tournaments at which the visitor has come back as an earlier guest.
	earlierSecrets map[code.Code]account.Secret
}

// Context ends with the visit. If the arcade ended it, its cause is a refusal that tells the player why.
func (v *Visitor) Context() context.Context { return v.ctx }

// End ends the visit's context, which tells its front end to close the visit.
func (v *Visitor) End(why error) { v.end(why) }

// TakesNews reports whether anything would read news for this visitor.
func (v *Visitor) TakesNews() bool { return !v.Arrival.Stateless && v.ctx.Err() == nil }

// State is the player's state now.
func (v *Visitor) State() State { return *v.player.state.Load() }

// Player is who is visiting.
func (v *Visitor) Player() account.Player { return v.player.state.Load().Player }

// Settings are how the player likes their screens.
func (v *Visitor) Settings() account.Settings { return v.player.state.Load().Settings }

// Muted lists those whose chat and challenges don't reach the visitor.
func (v *Visitor) Muted() []account.Player { return v.player.state.Load().Muted }

// HasMuted reports whether the visitor has muted a player.
func (v *Visitor) HasMuted(id account.ID) bool {
	return slices.ContainsFunc(v.Muted(), func(p account.Player) bool { return p.ID == id })
}

// IsNewAccount reports whether this visit made the account.
func (v *Visitor) IsNewAccount() bool { return v.newAccount }

// TakenName is the name that this visit would have given its new account, had it been free. It is usually empty.
func (v *Visitor) TakenName() string { return v.takenName }

// LockPlayer keeps the player's other connections on this node from changing their account or taking on a table, so
// that they can't race past a limit.
func (v *Visitor) LockPlayer() (unlock func()) {
	v.player.mu.Lock()
	return v.player.mu.Unlock
}

// PlayerAt is who the visitor is at a table or in a tournament: themselves, or the earlier guest whose secret they
// gave.
func (v *Visitor) PlayerAt(c code.Code) account.Player {
	if secret := v.SecretAt(c); secret != v.secret {
		return secret.Guest()
	}
	return v.Player()
}

// IDAt is the id of PlayerAt.
func (v *Visitor) IDAt(c code.Code) account.ID { return v.PlayerAt(c).ID }

// OwnSecret is the secret of this visit's own guest. It is empty for anyone with an account.
func (v *Visitor) OwnSecret() account.Secret { return v.secret }

// SecretAt is the secret of whoever the visitor is at a table or in a tournament.
func (v *Visitor) SecretAt(c code.Code) account.Secret {
	v.mu.Lock()
	defer v.mu.Unlock()
	if secret, ok := v.earlierSecrets[c]; ok {
		return secret
	}
	return v.secret
}

// SeatSecret is what brings a guest back to a table. It is empty unless the visitor has a seat there or is its host.
func (v *Visitor) SeatSecret(s *table.Snapshot) account.Secret {
	id := v.IDAt(s.Code)
	if len(s.SeatsOf(id)) == 0 && !s.IsHost(id) {
		return ""
	}
	return v.SecretAt(s.Code)
}

// ActAsGuest makes the visitor an earlier guest, at one table or in one tournament. The caller has checked the secret.
func (v *Visitor) ActAsGuest(c code.Code, secret account.Secret) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.earlierSecrets == nil {
		v.earlierSecrets = map[code.Code]account.Secret{}
	}
	v.earlierSecrets[c] = secret
}

// CarryGuestOver keeps a visitor who is an earlier guest in one place the same guest at a table that follows from it.
func (v *Visitor) CarryGuestOver(from, to code.Code) {
	if secret := v.SecretAt(from); secret != v.secret {
		v.ActAsGuest(to, secret)
	}
}

// GuestCodes lists the tables and tournaments at which the visitor is an earlier guest.
func (v *Visitor) GuestCodes() []code.Code {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Sorted(maps.Keys(v.earlierSecrets))
}
