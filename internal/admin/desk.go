// Package admin is what an admin can do: keep order, and say who is a member. Each act is logged.
package admin

import (
	"context"
	"log/slog"
	"net/netip"

	"arcade/internal/access"
	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

// Desk is where one admin acts. The lobby hands it out once it has checked their key.
// An act returns a sentence or two on what it has done.
type Desk struct {
	Admin   account.Player
	ByToken bool
	Floor   Floor
	Store   *store.Store
	Door    access.Policy
	Address address.Address
	Log     *slog.Logger
}

// Floor is who and what is here just now.
type Floor interface {
	// Find looks up an account, or a guest who is here.
	Find(ctx context.Context, name string) (account.Player, error)
	// Networks lists where a player is connected from. It is empty if they are not here.
	Networks(account.ID) []netip.Addr
	End(id account.ID, why error)
	Silence(id account.ID, silenced bool)
	// Review ends the visits that the door would no longer let in.
	Review(context.Context)
	Announce(text string)
	Abort(context.Context, code.Code) (*table.Snapshot, error)
	CancelTournament(context.Context, code.Code) (*tournament.Tournament, error)
	Renamed(context.Context, account.Player) error
}

func (d Desk) record(act string, details ...any) {
	d.Log.Info("an admin acted", append([]any{"act", act}, details...)...)
}

// Fault logs an act's error if it is the server's own, and passes it on.
func (d Desk) Fault(err error) error {
	if refusal.IsFault(err) {
		d.Log.Error("an admin's act failed", "error", err)
	}
	return err
}
