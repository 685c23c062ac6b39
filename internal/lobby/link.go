package lobby

import (
	"context"
	"errors"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
)

// linkLasts is how long a link code may be used, and then how long the request may be confirmed.
const linkLasts = 5 * time.Minute

// OfferLink returns a code with which one more key can ask to join the player's account.
func (v *Visit) OfferLink(ctx context.Context) (code.Code, error) {
	if err := v.requireKey(); err != nil {
		return "", err
	}
	keys, err := v.Keys(ctx)
	if err != nil {
		return "", err
	}
	if len(keys) >= account.MaxKeys {
		return "", refusal.New(refusal.Forbidden, "An account can have %d keys. Remove one first.", account.MaxKeys)
	}
	c := code.New()
	return c, v.lobby.fault(v.lobby.config.Store.OfferLink(ctx, v.Player().ID, c, time.Now().Add(linkLasts)))
}

// AskLink asks to add this visit's key to the account that offered the code, whose owner must then confirm it.
func (v *Visit) AskLink(ctx context.Context, c code.Code) (owner account.Player, fingerprint string, err error) {
	l, fingerprint := v.lobby, v.arrival.Key.Fingerprint
	if err := v.requireKey(); err != nil {
		return owner, "", err
	}
	if l.guesses.Spent(v.network()) {
		return owner, "", errTooManyGuesses
	}
	if owner, err = l.config.Store.LinkOwner(ctx, c); errors.Is(err, store.ErrNoSuchLink) {
		l.guesses.Allow(v.network())
	}
	if err == nil {
		err = l.checkAbsorbable(ctx, owner, v.Player())
	}
	if err == nil {
		err = l.config.Store.AskLink(ctx, c, fingerprint, time.Now().Add(linkLasts))
	}
	if err != nil {
		return account.Player{}, "", l.fault(err)
	}
	l.tellAccount(owner.ID)
	return owner, fingerprint, nil
}

// AskingKey is the fingerprint of a key that waits to join the player's account, or empty.
func (v *Visit) AskingKey(ctx context.Context) (string, error) {
	fingerprint, err := v.lobby.config.Store.AskingKey(ctx, v.Player().ID)
	return fingerprint, v.lobby.fault(err)
}

// ConfirmLink adds the key that has asked, if this is its fingerprint.
// The account that it had is absorbed: its unfinished tables move over, and its connections end.
func (v *Visit) ConfirmLink(ctx context.Context, fingerprint string) error {
	if err := v.requireKey(); err != nil {
		return err
	}
	l, me := v.lobby, v.Player()
	asking, err := v.AskingKey(ctx)
	if err != nil {
		return err
	}
	absorbed, found, err := l.config.Store.PlayerWithKey(ctx, asking)
	switch {
	case err != nil:
		return l.fault(err)
	case !found:
		return refusal.New(refusal.Forbidden, "No key is asking to be linked. Run link for a code, and use it on the other machine.")
	case !isFingerprint(fingerprint, asking):
		return refusal.New(refusal.Forbidden, "That is not the fingerprint of the key that asked. Copy it from the other machine.")
	}
	if err := l.checkAbsorbable(ctx, me, absorbed); err != nil {
		return l.fault(err)
	}
	// The tables move first: if that is cut short, confirming again finishes the job.
	if err := l.renameAtTables(ctx, table.Rename{From: absorbed.ID, To: me}); err != nil {
		return err
	}
	if err := l.config.Store.Absorb(ctx, me.ID, absorbed.ID, asking); err != nil {
		return l.fault(err)
	}
	floor{l}.End(absorbed.ID, refusal.New(refusal.Unavailable, "Linked. Connect again, and you will be %s.", me.Name))
	l.tellAccount(me.ID)
	return nil
}

// CancelLink ends the player's link code, and turns away any key that has asked.
func (v *Visit) CancelLink(ctx context.Context) error {
	defer v.lobby.tellAccount(v.Player().ID)
	return v.lobby.fault(v.lobby.config.Store.CancelLink(ctx, v.Player().ID))
}

// checkAbsorbable refuses a link that would lose something.
func (l *Lobby) checkAbsorbable(ctx context.Context, into, absorbed account.Player) error {
	if into.ID == absorbed.ID {
		return refusal.New(refusal.Forbidden, "This key already opens %s. Use the code on the other machine.", into.Name)
	}
	finished, err := l.config.Store.History(ctx, absorbed.ID, absorbed.ID, 0, 1)
	if err != nil {
		return err
	}
	if len(finished) > 0 {
		return refusal.New(refusal.Forbidden, "The key belongs to %s, who has finished games that linking would lose. Use a new key.", absorbed.Name)
	}
	keys, err := l.config.Store.Keys(ctx, absorbed.ID)
	if err != nil {
		return err
	}
	if len(keys) > 1 {
		return refusal.New(refusal.Forbidden, "The key belongs to %s, who has other keys that linking would lose. Remove them first.", absorbed.Name)
	}
	tables, err := l.config.Store.TablesOf(ctx, absorbed.ID)
	if slices.ContainsFunc(tables, func(s table.Summary) bool { return slices.Contains(s.Members(), into.ID) }) {
		return refusal.New(refusal.Forbidden, "%s and %s share a table. Close it before you link them.", into.Name, absorbed.Name)
	}
	return err
}
