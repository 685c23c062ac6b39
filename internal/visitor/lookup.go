package visitor

import (
	"context"
	"net/netip"

	"arcade/internal/account"
	"arcade/internal/cluster/presence"
	"arcade/internal/health"
	"arcade/internal/limit"
	"arcade/internal/refusal"
)

// DirectoryStore is what a Directory needs of the database.
type DirectoryStore interface {
	Named(ctx context.Context, name string) (account.Player, bool, error)
}

// Standing says who is neither banned nor has left.
type Standing interface {
	CanPlay(ctx context.Context, p account.Player) (bool, error)
}

// Directory finds players by name.
type Directory struct {
	Roster   *presence.Roster
	Store    DirectoryStore
	Standing Standing
	Health   *health.Monitor
}

// Find looks up an account, or a guest who is here. If there is neither, it refuses with the given code.
func (d Directory) Find(ctx context.Context, name string, unknown refusal.Code) (account.Player, error) {
	if guest, ok := d.Roster.GuestNamed(name); ok {
		return guest, nil
	}
	player, found, err := d.Store.Named(ctx, name)
	if err == nil && !found {
		err = refusal.New(unknown, "There is no player called %s. Check the name in the list of who is here.",
			refusal.Quote(name))
	}
	return player, d.Health.LogInternal(err)
}

// FindOpponent is Find for a challenge or a tournament, and so refuses a player who can't come in.
func (d Directory) FindOpponent(ctx context.Context, name string, unknown refusal.Code) (account.Player, error) {
	player, err := d.Find(ctx, name, unknown)
	if err != nil {
		return player, err
	}
	canPlay, err := d.Standing.CanPlay(ctx, player)
	if err == nil && !canPlay {
		err = refusal.New(unknown, "%s no longer plays here. Choose someone else.", player.Name)
	}
	return player, d.Health.LogInternal(err)
}

// FindOrSelf is Find, but an empty name is the visitor's own.
func (d Directory) FindOrSelf(ctx context.Context, v *Visitor, name string) (account.Player, error) {
	if name == "" {
		return v.Player(), nil
	}
	return d.Find(ctx, name, refusal.BadRequest)
}

// ErrTooManyGuesses refuses a visitor whose address has sent too many wrong codes.
var ErrTooManyGuesses = refusal.New(refusal.RateLimited,
	"Too many wrong codes have come from your address. Wait a minute.")

// Guesses limits the wrong codes that come from each address, since a code is the key to whatever is private.
type Guesses struct{ wrong *limit.PerKey[netip.Addr] }

// NewGuesses returns a limit that tables, tournaments and links share.
func NewGuesses() Guesses {
	const perSecond, atOnce = 1, 60
	return Guesses{limit.NewPerKey[netip.Addr](perSecond, atOnce)}
}

// CountWrong counts a wrong code, and returns the error that it was given unless that was one code too many.
func (g Guesses) CountWrong(v *Visitor, notFound error) error {
	if !g.wrong.Allow(v.Arrival.Network()) {
		return ErrTooManyGuesses
	}
	return notFound
}

// Exhausted reports whether the visitor's address is at its limit.
// A right guess must then be refused too, or it could be told from a wrong one.
func (g Guesses) Exhausted(v *Visitor) bool { return g.wrong.Spent(v.Arrival.Network()) }
