package lobby

import (
	"context"
	"strings"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

var errGuest = refusal.New(refusal.Forbidden, "Guests have no account. Make a key with ssh-keygen, and connect again.")

// Rename changes the player's name, at their unfinished tables too.
func (v *Visit) Rename(ctx context.Context, typed string) error {
	name, err := account.CheckName(typed)
	if err != nil {
		return err
	}
	if v.Player().Guest {
		return errGuest
	}
	if err := v.checkUnreserved(name); err != nil {
		return err
	}
	err = v.changeSelf(func(me *self) error {
		me.player.Name = name
		return v.lobby.config.Store.Rename(ctx, me.player.ID, name)
	})
	if err != nil {
		return err
	}
	return v.lobby.renameAtTables(ctx, table.Rename{From: v.Player().ID, To: v.Player()})
}

func (l *Lobby) renameAtTables(ctx context.Context, rename table.Rename) error {
	tables, err := l.config.Store.TablesOf(ctx, rename.From)
	if err != nil {
		return l.fault(err)
	}
	for _, s := range tables {
		if _, err := l.registry.Do(ctx, s.Code, table.Renamed(rename)); err != nil {
			return err
		}
	}
	return l.renameInTournaments(ctx, rename)
}

// Settings are how the player likes their screens.
func (v *Visit) Settings() account.Settings { return v.person.self.Load().settings }

// Set changes some settings. A guest's last for the visit.
func (v *Visit) Set(ctx context.Context, changes []game.Setting) error {
	return v.changeSelf(func(me *self) (err error) {
		if me.settings, err = me.settings.With(changes); err != nil || me.player.Guest {
			return err
		}
		return v.lobby.config.Store.SaveSettings(ctx, me.player.ID, me.settings)
	})
}

// changeSelf keeps a change unless it fails, and tells all of the player's connections.
func (v *Visit) changeSelf(change func(*self) error) error {
	v.person.busy.Lock()
	defer v.person.busy.Unlock()
	me := *v.person.self.Load()
	if err := change(&me); err != nil {
		return v.lobby.fault(err)
	}
	v.lobby.crowd.become(v.person, me)
	v.lobby.tellAccount(me.player.ID)
	return nil
}

// rereadSelf brings a player's connections here up to date with a change that was made without them.
func (l *Lobby) rereadSelf(ctx context.Context, id account.ID) error {
	visits := l.crowd.visitsOf(id)
	if len(visits) == 0 {
		return nil
	}
	p := visits[0].person
	p.busy.Lock()
	defer p.busy.Unlock()
	defer l.tellAccountHere(id)
	keys, err := l.config.Store.HoldersOf(ctx, id)
	if err != nil || len(keys) == 0 { // a guest has none
		return err
	}
	me, err := l.readSelf(ctx, keys[0].Player)
	if err == nil {
		l.crowd.become(p, me)
	}
	return err
}

func (l *Lobby) readSelf(ctx context.Context, player account.Player) (me self, err error) {
	me.player = player
	if me.settings, err = l.config.Store.Settings(ctx, player.ID); err == nil {
		me.muted, err = l.config.Store.Muted(ctx, player.ID)
	}
	return me, err
}

// Keys lists the keys that open the player's account.
func (v *Visit) Keys(ctx context.Context) ([]account.Key, error) {
	if v.Player().Guest {
		return nil, errGuest
	}
	keys, err := v.lobby.config.Store.Keys(ctx, v.Player().ID)
	for i := range keys {
		keys[i].InUse = keys[i].Fingerprint == v.arrival.Key.Fingerprint
	}
	return keys, v.lobby.fault(err)
}

// RemoveKey takes another key than this visit's from the account, and ends its connections.
func (v *Visit) RemoveKey(ctx context.Context, fingerprint string) error {
	if err := v.requireKey(); err != nil {
		return err
	}
	keys, err := v.Keys(ctx)
	if err != nil {
		return err
	}
	for _, key := range keys {
		if !isFingerprint(fingerprint, key.Fingerprint) {
			continue
		}
		if key.InUse {
			return refusal.New(refusal.Forbidden, "You are connected with that key. Link another, and remove this one from there.")
		}
		if err := v.lobby.config.Store.RemoveKey(ctx, v.Player().ID, key.Fingerprint); err != nil {
			return v.lobby.fault(err)
		}
		why := refusal.New(refusal.Forbidden, "This key has been removed from your account.")
		v.lobby.post(bulletin{Dismissal: &dismissal{Player: v.Player().ID, Key: key.Fingerprint, Why: refusal.From(why)}})
		return nil
	}
	return refusal.New(refusal.BadRequest, "None of your keys has that fingerprint. Copy it from the list of keys.")
}

// isFingerprint takes a fingerprint with or without the name of its hash.
func isFingerprint(typed, fingerprint string) bool {
	typed = strings.TrimSpace(typed)
	return typed == fingerprint || "SHA256:"+typed == fingerprint
}
