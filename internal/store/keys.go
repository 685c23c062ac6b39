package store

import (
	"context"
	"database/sql"
	"iter"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

// Keys is the part of a Store that keeps the keys that open each account.
type Keys struct{ store *Store }

// List lists an account's keys, the oldest first.
func (ks Keys) List(ctx context.Context, id account.ID) ([]account.Key, error) {
	fields := func(k *account.Key) []any { return []any{&k.Fingerprint, &k.Type, millis{&k.Added}} }
	return list(ctx, ks.store.reader, fields,
		`SELECT fingerprint, type, added FROM player_keys WHERE player = $1 ORDER BY added`, id)
}

// Remove takes a key from an account, unless it is the last.
func (ks Keys) Remove(ctx context.Context, id account.ID, fingerprint string) error {
	return ks.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		removed, err := tx.ExecContext(ctx, `
			DELETE FROM player_keys WHERE player = $1 AND fingerprint = $2
			AND EXISTS (SELECT 1 FROM player_keys WHERE player = $1 AND fingerprint <> $2)`, id, fingerprint)
		refused := refusal.New(refusal.Forbidden, "That is your only key. Link another before you remove it.")
		return requireRow(removed, err, refused)
	})
}

// KeyRecord is a key, with what admission needs to know about its account.
type KeyRecord struct {
	Player      account.Player
	Fingerprint string
	Invited     bool
	ListedBy    string // the fingerprint on the key list's line that put the key in this account, if any
	Sponsor     account.Sponsor
	Network     string            // where the player last connected from
	LastSeen    time.Time         // zero if that is not known
	Departed    bool              // none of the account's keys is a member's any more
	Ban, Mute   *account.Sanction // each is nil if there is none, and may have run out
}

const selectKeyRecords = `
	SELECT id, players.name, program, fingerprint, invited, listed_by, sponsor, network, last_seen, departed,
		ban.expires, ban.reason, mute.expires, mute.reason
	FROM players JOIN player_keys ON player_keys.player = id
	LEFT JOIN sanctions AS ban ON ban.player = id AND ban.kind = 'ban'
	LEFT JOIN sanctions AS mute ON mute.player = id AND mute.kind = 'mute' `

func keyRecordFields(r *KeyRecord) []any {
	return slices.Concat(
		playerFields(&r.Player),
		[]any{&r.Fingerprint, &r.Invited, &r.ListedBy, jsonOf(&r.Sponsor), &r.Network, optionalMillis{&r.LastSeen}},
		[]any{&r.Departed},
		sanctionFields(&r.Ban),
		sanctionFields(&r.Mute),
	)
}

// Record looks up a key. If no account has it, the record has at most the ban of an account that was erased.
func (ks Keys) Record(ctx context.Context, fingerprint string) (KeyRecord, error) {
	record, err := first(list(ctx, ks.store.reader, keyRecordFields,
		selectKeyRecords+`WHERE fingerprint = $1`, fingerprint))
	if err == nil && record.Player.ID == "" {
		record.Ban, err = first(list(ctx, ks.store.reader, sanctionFields,
			`SELECT expires, reason FROM erased_keys JOIN sanctions USING (player) WHERE hash = $1 AND kind = 'ban'`,
			code.Hash(fingerprint)))
	}
	return record, err
}

// RecordsOf lists an account's keys.
func (ks Keys) RecordsOf(ctx context.Context, id account.ID) ([]KeyRecord, error) {
	return list(ctx, ks.store.reader, keyRecordFields, selectKeyRecords+`WHERE id = $1`, id)
}

// Records lists every key, by its player's name.
func (ks Keys) Records(ctx context.Context) ([]KeyRecord, error) {
	return list(ctx, ks.store.reader, keyRecordFields, selectKeyRecords+`ORDER BY folded`)
}

// ByAccount cuts the list of KeyRecords into the keys of each account.
func ByAccount(keys []KeyRecord) iter.Seq[[]KeyRecord] {
	return func(yield func([]KeyRecord) bool) {
		for start, end := 0, 0; start < len(keys); start = end {
			for end < len(keys) && keys[end].Player.ID == keys[start].Player.ID {
				end++
			}
			if !yield(keys[start:end]) {
				return
			}
		}
	}
}

// ListedNames lists the names, folded, by which a list of keys has picked an account.
func (ks Keys) ListedNames(ctx context.Context, id account.ID) ([]string, error) {
	return list(ctx, ks.store.reader, oneColumn[string], `SELECT folded FROM listed_names WHERE player = $1`, id)
}

// ListedKey is what a line in an authorized_keys file says about the account that a key belongs to.
type ListedKey struct {
	Key   account.Key
	By    string   // the fingerprint on the line
	Names []string // the accounts that the key may be in; it is put in the first if it is in none
	// Adopt lets the list claim an existing account that has the name. It must be false where anyone can take any name,
	// or a stranger could take the name first and receive the key.
	Adopt bool
}

// AttachListed puts a key in the account that a list names, and makes that account if need be.
func (ks Keys) AttachListed(ctx context.Context, n ListedKey) error {
	for _, name := range n.Names {
		_, attached, err := findPlayer(ctx, ks.store.reader, `
			SELECT id, name, program FROM listed_names JOIN player_keys USING (player) JOIN players ON id = player
			WHERE listed_names.folded = $1 AND fingerprint = $2 AND listed_by = $3`, account.Fold(name), n.Key.Fingerprint, n.By)
		if attached || err != nil {
			return err
		}
	}
	return ks.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		id, err := namedAccount(ctx, tx, n)
		if err != nil {
			return err
		}
		if err := moveKey(ctx, tx, n.Key, id); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE player_keys SET listed_by = $2 WHERE fingerprint = $1`, n.Key.Fingerprint, n.By)
		if err != nil {
			return err
		}
		// Some certificate authorities sign a new key every day, so only an account's newest certified keys are kept.
		_, err = tx.ExecContext(ctx, `
			DELETE FROM player_keys WHERE player = $1 AND listed_by NOT IN ('', fingerprint) AND fingerprint <> $2
			AND fingerprint NOT IN (
				SELECT fingerprint FROM player_keys WHERE player = $1 ORDER BY added DESC, fingerprint = $2 DESC LIMIT $3)`,
			id, n.Key.Fingerprint, account.MaxKeys)
		return err
	})
}

// namedAccount chooses the account for a listed key. In order, it tries the account that the name was given to before,
// an account with that name, the key's own account, and a new one.
func namedAccount(ctx context.Context, tx *sql.Tx, n ListedKey) (account.ID, error) {
	const unclaimed = ` AND id NOT IN (SELECT player FROM listed_names)`
	folded := account.Fold(n.Names[0])
	user, _, _ := strings.Cut(n.Names[0], "@") // A certificate's principal is often a mail address.

	p, found, err := findPlayer(ctx, tx,
		`SELECT id, name, program FROM listed_names JOIN players ON id = player WHERE listed_names.folded = $1`,
		folded)
	if found || err != nil {
		return p.ID, err
	}
	if n.Adopt {
		p, found, err = findPlayer(ctx, tx, `SELECT id, name, program FROM players WHERE folded = $1`+unclaimed, folded)
	}
	if !found && err == nil {
		p, found, err = findPlayer(ctx, tx,
			`SELECT id, name, program FROM players JOIN player_keys ON player = id WHERE fingerprint = $1`+unclaimed,
			n.Key.Fingerprint)
		if found {
			err = renameIfFree(ctx, tx, p.ID, account.NameFrom(user, 1))
		}
	}
	if !found && err == nil {
		p, err = addPlayer(ctx, tx, user)
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, `INSERT INTO listed_names (folded, player) VALUES ($1, $2)`, folded, p.ID)
	}
	return p.ID, err
}

func renameIfFree(ctx context.Context, tx *sql.Tx, id account.ID, name string) error {
	if _, taken, err := findLookAlike(ctx, tx, name, id); taken || err != nil {
		return err
	}
	return setName(ctx, tx, id, name)
}

// moveKey adds a key to an account. It revokes any tokens that the key made for another account.
func moveKey(ctx context.Context, tx *sql.Tx, key account.Key, to account.ID) error {
	if err := carryMute(ctx, tx, key.Fingerprint, to); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM tokens WHERE fingerprint = $1 AND player <> $2`, key.Fingerprint, to)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO player_keys (fingerprint, player, type, added) VALUES ($1, $2, $3, $4)
		ON CONFLICT (fingerprint) DO UPDATE SET player = $2`, key.Fingerprint, to, key.Type, time.Now().UnixMilli())
	return err
}
