package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
)

const maxInvitations = 1000

// ErrNoSuchInvitation refuses an invitation that is wrong, used up, revoked or out of date.
var ErrNoSuchInvitation = refusal.New(refusal.Forbidden,
	"That invitation is mistyped, used up, revoked or out of date. Ask for a new one.")

const selectInvitations = `
	SELECT invitations.id, made_by, uses, used, expires, coalesce(name, '')
	FROM invitations LEFT JOIN players ON players.id = player WHERE expires > $1 `

func invitationFields(i *account.Invitation) []any {
	return []any{&i.ID, &i.By, &i.Uses, &i.Used, millis{&i.Expires}, &i.Account}
}

// NewInvitation is an invitation with all that is stored about it.
type NewInvitation struct {
	account.Invitation
	Secret code.Code
	MadeBy account.ID
	// Recovers is the account that it lets its user back into, if it is for that. With a Sponsor, their key is a
	// member's by that and not by the invitation.
	Recovers account.ID
	Sponsor  account.Sponsor
}

// Invitations is the part of a Store that keeps invitations, and who came in by one.
type Invitations struct{ store *Store }

// Add stores an invitation under the hash of its secret. One that recovers an account replaces any earlier
// one that did.
func (iv Invitations) Add(ctx context.Context, i NewInvitation) error {
	return iv.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM invitations WHERE expires <= $1 OR player = $2`,
			time.Now().UnixMilli(), i.Recovers)
		if err != nil {
			return err
		}
		added, err := tx.ExecContext(ctx, `
			INSERT INTO invitations (id, hash, made_by, uses, used, expires, player, made_by_id, sponsor)
			SELECT $1, $2, $3, $4, 0, $5, nullif($6, ''), $8, $9 WHERE (SELECT count(*) FROM invitations) < $7`,
			i.ID, code.Hash(i.Secret), i.By, i.Uses, i.Expires.UnixMilli(), i.Recovers, maxInvitations,
			i.MadeBy, jsonOf(&i.Sponsor))
		refused := refusal.New(refusal.RateLimited,
			"There are %d invitations, which is the limit. Revoke one first.", maxInvitations)
		return requireRow(added, err, refused)
	})
}

// Find finds an invitation by its secret, even one that is used up.
// It is zero if there is none, or its time has passed.
func (iv Invitations) Find(ctx context.Context, secret code.Code) (account.Invitation, error) {
	return first(list(ctx, iv.store.reader, invitationFields, selectInvitations+`AND hash = $2`,
		time.Now().UnixMilli(), code.Hash(secret)))
}

// List lists those whose time has not passed, the first to end first.
func (iv Invitations) List(ctx context.Context) ([]account.Invitation, error) {
	return list(ctx, iv.store.reader, invitationFields, selectInvitations+`ORDER BY expires`, time.Now().UnixMilli())
}

// Revoke deletes an invitation.
func (iv Invitations) Revoke(ctx context.Context, id code.Code) error {
	return iv.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		revoked, err := tx.ExecContext(ctx, `DELETE FROM invitations WHERE id = $1`, id)
		refused := refusal.New(refusal.BadRequest, "No invitation has that id. Run admin invitations for the list.")
		return requireRow(revoked, err, refused)
	})
}

// Use makes a key a member's key. The key stays in its own account, or gets a new one named after the SSH
// user. An invitation that recovers an account makes it the only key of that account.
func (iv Invitations) Use(ctx context.Context, id code.Code, key account.Key, user string) error {
	return iv.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		record, err := first(list(ctx, tx, keyRecordFields, selectKeyRecords+`WHERE fingerprint = $1`, key.Fingerprint))
		if err != nil {
			return err
		}
		var recovers account.ID
		var sponsor account.Sponsor
		err = tx.QueryRowContext(ctx, `
			UPDATE invitations SET used = used + 1 WHERE id = $1 AND used < uses AND (player IS NOT NULL OR NOT $2)
			RETURNING coalesce(player, ''), sponsor`, id, record.Invited).Scan(&recovers, jsonOf(&sponsor))
		owner := record.Player
		switch {
		case errors.Is(err, sql.ErrNoRows) && record.Invited: // Another connection with this key used it first.
			return nil
		case errors.Is(err, sql.ErrNoRows):
			return ErrNoSuchInvitation
		case recovers != "":
			owner.ID = recovers
			_, err = tx.ExecContext(ctx, `DELETE FROM player_keys WHERE player = $1 AND fingerprint <> $2`,
				recovers, key.Fingerprint)
		case err == nil && owner.ID == "":
			owner, err = addPlayer(ctx, tx, user)
		}
		if err == nil {
			err = moveKey(ctx, tx, key, owner.ID)
		}
		if err == nil {
			_, err = tx.ExecContext(ctx, `UPDATE player_keys SET invited = $2, sponsor = $3 WHERE fingerprint = $1`,
				key.Fingerprint, !sponsor.IsRecovery(), jsonOf(&sponsor))
		}
		return err
	})
}

// Uninvite takes back the membership that invitations gave to an account's keys, deletes its tokens, and has its tables
// cleared up.
func (iv Invitations) Uninvite(ctx context.Context, id account.ID) error {
	return iv.store.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `UPDATE player_keys SET invited = FALSE WHERE player = $1`, id); err != nil {
			return err
		}
		if err := markDeparted(ctx, tx, id, time.Now()); err != nil {
			return err
		}
		return revokeKeylessAccess(ctx, tx, id)
	})
}
