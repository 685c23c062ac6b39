package manage

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

// linkTTL is how long a link code may be used, and then how long the request may be confirmed.
const linkTTL = 5 * time.Minute

// Keys is a visitor's handle on the SSH keys that open their account.
//
// Linking a new key takes three steps. The owner calls OfferLink, the new key calls AskLink with that code, and the
// owner calls ConfirmLink with the new key's fingerprint.
type Keys struct {
	service *Service
	visitor *visitor.Visitor
}

// KeysOf returns a visitor's handle.
func (s *Service) KeysOf(v *visitor.Visitor) Keys { return Keys{s, v} }

// requireKey refuses a visitor who has not proved that they hold a key.
// A token that could make other tokens, or add a key, would outlive being revoked.
func requireKey(v *visitor.Visitor) error {
	switch {
	case v.Player().Guest:
		return errGuest
	case v.Arrival.Token != "":
		return refusal.New(refusal.Forbidden, "A token can't change who may use the account. Do that over SSH.")
	}
	return nil
}

// List lists the keys.
func (k Keys) List(ctx context.Context) ([]account.Key, error) {
	config, player := &k.service.config, k.visitor.Player()
	if player.Guest {
		return nil, errGuest
	}
	keys, err := config.Store.Keys.List(ctx, player.ID)
	for i := range keys {
		keys[i].InUse = keys[i].Fingerprint == k.visitor.Arrival.Key.Fingerprint
	}
	return keys, config.Health.LogInternal(err)
}

// Remove takes a key from the account, and ends its connections. It can't be the key of this visit.
func (k Keys) Remove(ctx context.Context, fingerprint string) error {
	if err := requireKey(k.visitor); err != nil {
		return err
	}
	if err := requireUnmuted(k.visitor, "remove a key"); err != nil {
		return err
	}
	keys, err := k.List(ctx)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(keys, func(key account.Key) bool { return isFingerprint(fingerprint, key.Fingerprint) })
	if i < 0 {
		return refusal.New(refusal.BadRequest, "None of your keys has that fingerprint. Copy it from the list of keys.")
	}
	if keys[i].InUse {
		return refusal.New(refusal.Forbidden,
			"You are connected with that key. Link another, and remove this one from there.")
	}
	config, id := &k.service.config, k.visitor.Player().ID
	if err := config.Store.Keys.Remove(ctx, id, keys[i].Fingerprint); err != nil {
		return config.Health.LogInternal(err)
	}
	config.Dismissals.Dismiss(notify.Dismissal{Player: id, Key: keys[i].Fingerprint, Reason: notify.KeyRemoved})
	return nil
}

// isFingerprint accepts a fingerprint that is typed with or without the name of its hash.
func isFingerprint(typed, fingerprint string) bool {
	typed = strings.TrimSpace(typed)
	return typed == fingerprint || "SHA256:"+typed == fingerprint
}

// NeedsLinkUser reports whether a key that is no member's must bring its link code as its SSH user name, because it
// would not be let in to type it.
func (k Keys) NeedsLinkUser() bool { return k.service.config.Policy.MembersOnly }

// OfferLink returns a code with which one more key can ask to join the player's account. At an arcade for members,
// the visitor's key is its sponsor.
func (k Keys) OfferLink(ctx context.Context) (code.Code, error) {
	if err := requireKey(k.visitor); err != nil {
		return "", err
	}
	if k.visitor.Sponsored {
		return "", refusal.New(refusal.Forbidden,
			"This key was linked itself, so it can't link another. Do that from the machine that linked it.")
	}
	keys, err := k.List(ctx)
	if err != nil {
		return "", err
	}
	if len(keys) >= account.MaxKeys {
		return "", refusal.New(refusal.Forbidden, "An account can have %d keys. Remove one first.", account.MaxKeys)
	}
	config, c := &k.service.config, code.New()
	var sponsor account.Sponsor
	if key := k.visitor.Arrival.Key; config.Policy.MembersOnly {
		sponsor = account.Sponsor{Fingerprint: key.Fingerprint, Blob: key.Blob}
	}
	err = config.Store.Links.Offer(ctx, k.visitor.Player().ID, c, sponsor, time.Now().Add(linkTTL))
	return c, config.Health.LogInternal(err)
}

// AskLink asks to add this visit's key to the account that offered the code, whose owner must then confirm it.
func (k Keys) AskLink(ctx context.Context, c code.Code) (owner account.Player, fingerprint string, err error) {
	config, fingerprint := &k.service.config, k.visitor.Arrival.Key.Fingerprint
	if err := requireKey(k.visitor); err != nil {
		return owner, "", err
	}
	if config.Guesses.Exhausted(k.visitor) {
		return owner, "", visitor.ErrTooManyGuesses
	}
	owner, err = k.service.AskLinkFromOutside(ctx, c, k.visitor.Arrival.Key)
	if errors.Is(err, store.ErrNoSuchLink) {
		err = config.Guesses.CountWrong(k.visitor, err)
	}
	if err != nil {
		return account.Player{}, "", config.Health.LogInternal(err)
	}
	return owner, fingerprint, nil
}

// AskLinkFromOutside is Keys.AskLink for a key that need have no visit, and no account. The caller counts a wrong code.
func (s *Service) AskLinkFromOutside(ctx context.Context, c code.Code, key account.Key) (account.Player, error) {
	db := s.config.Store
	owner, err := db.Links.Owner(ctx, c)
	if err != nil {
		return owner, err
	}
	record, err := db.Keys.Record(ctx, key.Fingerprint)
	if err == nil {
		err = s.checkNothingIsLost(ctx, owner, record)
	}
	if err == nil {
		err = db.Links.Ask(ctx, c, key, time.Now().Add(linkTTL))
	}
	if err == nil {
		s.notifyEverywhere(owner.ID)
	}
	return owner, err
}

// AskingKey is the fingerprint of a key that waits to join the player's account, or empty.
func (k Keys) AskingKey(ctx context.Context) (string, error) {
	config := &k.service.config
	fingerprint, err := config.Store.Links.AskingKey(ctx, k.visitor.Player().ID)
	return fingerprint, config.Health.LogInternal(err)
}

// ConfirmLink adds the key that has asked, if this is its fingerprint.
// The account that the key had is absorbed: its unfinished tables move over, and its connections end.
func (k Keys) ConfirmLink(ctx context.Context, fingerprint string) error {
	if err := requireKey(k.visitor); err != nil {
		return err
	}
	config, owner := &k.service.config, k.visitor.Player()
	asking, err := k.AskingKey(ctx)
	if err != nil {
		return err
	}
	record, err := config.Store.Keys.Record(ctx, asking)
	absorbed := record.Player
	switch {
	case err != nil:
		return config.Health.LogInternal(err)
	case asking == "":
		return refusal.New(refusal.Forbidden,
			"No key is asking to be linked. Run link for a code, and use it on the other machine.")
	case !isFingerprint(fingerprint, asking):
		return refusal.New(refusal.Forbidden,
			"That is not the fingerprint of the key that asked. Copy it from the other machine.")
	}
	if err := k.service.checkNothingIsLost(ctx, owner, record); err != nil {
		return config.Health.LogInternal(err)
	}
	// The tables move first. If that is cut short, confirming again finishes the job.
	if err := k.service.renameInGames(ctx, table.Rename{From: absorbed.ID, To: owner}); err != nil {
		return err
	}
	if err := config.Store.Links.Complete(ctx, owner.ID, absorbed.ID, asking); err != nil {
		return config.Health.LogInternal(err)
	}
	config.Dismissals.Dismiss(notify.Dismissal{Player: absorbed.ID, Reason: notify.AccountLinked, LinkedTo: owner.Name})
	k.service.notifyEverywhere(owner.ID)
	return nil
}

// CancelLink ends the player's link code, and turns away any key that has asked.
func (k Keys) CancelLink(ctx context.Context) error {
	if k.visitor.Player().Guest {
		return errGuest
	}
	config, id := &k.service.config, k.visitor.Player().ID
	err := config.Store.Links.Cancel(ctx, id)
	k.service.notifyEverywhere(id)
	return config.Health.LogInternal(err)
}

// checkNothingIsLost refuses to absorb one account into another if that would lose games, keys, a sanction or
// the mark of a program.
func (s *Service) checkNothingIsLost(ctx context.Context, into account.Player, key store.KeyRecord) error {
	absorbed := key.Player
	switch {
	case into.ID == absorbed.ID:
		return refusal.New(refusal.Forbidden, "This key already opens %s. Use the code on the other machine.", into.Name)
	case key.Ban.InForce() || key.Mute.InForce():
		return refusal.New(refusal.Forbidden, "That key is muted or banned, and can't be linked until that is lifted.")
	case absorbed.Program && !into.Program:
		return refusal.New(refusal.Forbidden, "The key belongs to %s, which is a program. Use a new key.", absorbed.Name)
	case absorbed.ID == "":
		return nil
	}
	finished, err := s.config.Store.Lists.History(ctx, absorbed.ID, absorbed.ID, 0, 1)
	if err != nil {
		return err
	}
	if len(finished) > 0 {
		return refusal.New(refusal.Forbidden,
			"The key belongs to %s, who has finished games that linking would lose. Use a new key.", absorbed.Name)
	}
	keys, err := s.config.Store.Keys.List(ctx, absorbed.ID)
	if err != nil {
		return err
	}
	if len(keys) > 1 {
		return refusal.New(refusal.Forbidden,
			"The key belongs to %s, who has other keys that linking would lose. Remove them first.", absorbed.Name)
	}
	tables, err := s.config.Store.Lists.TablesOf(ctx, absorbed.ID)
	if slices.ContainsFunc(tables, func(t table.Summary) bool { return t.HasMember(into.ID) }) {
		return refusal.New(refusal.Forbidden,
			"%s and %s share a table. Close it before you link them.", into.Name, absorbed.Name)
	}
	return err
}
