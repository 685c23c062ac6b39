package store_test

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/refusal"
	"arcade/internal/store"
)

func soon() time.Time { return time.Now().Add(time.Hour) }

func TestALinkMovesAKeyToAnotherAccount(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, laptop := t.Context(), enrol(t, db, "ada"), enrol(t, db, "laptop")
		require.NoError(t, db.Links.Offer(ctx, ada.ID, "OLD", account.Sponsor{}, soon()))
		require.NoError(t, db.Links.Offer(ctx, ada.ID, "NEW", account.Sponsor{}, soon()))
		_, err := db.Links.Owner(ctx, "OLD")
		assert.ErrorIs(t, err, store.ErrNoSuchLink)
		assert.Equal(t, ada, must(db.Links.Owner(ctx, "NEW"))(t))

		require.NoError(t, db.Links.Ask(ctx, "NEW", account.Key{Fingerprint: "SHA256:laptop"}, soon()))
		assert.Equal(t, "SHA256:laptop", must(db.Links.AskingKey(ctx, ada.ID))(t))
		require.NoError(t, db.Links.Complete(ctx, ada.ID, laptop.ID, "SHA256:laptop"))
		assert.Equal(t, ada, found(db.Accounts.WithKey(ctx, "SHA256:laptop"))(t))
		assert.Zero(t, found(db.Accounts.Named(ctx, "laptop"))(t))
		assert.Len(t, must(db.Keys.RecordsOf(ctx, ada.ID))(t), 2)

		require.NoError(t, db.Keys.Remove(ctx, ada.ID, "SHA256:ada"))
		assert.True(t, refusal.Is(db.Keys.Remove(ctx, ada.ID, "SHA256:laptop"), refusal.Forbidden))
		keys := must(db.Keys.List(ctx, ada.ID))(t)
		require.Len(t, keys, 1)
		assert.Equal(t, account.Key{Fingerprint: "SHA256:laptop", Type: "ssh-ed25519", Added: keys[0].Added}, keys[0])

		require.NoError(t, db.Links.Offer(ctx, ada.ID, "NEXT", account.Sponsor{}, soon()))
		require.NoError(t, db.Links.Cancel(ctx, ada.ID))
		assert.ErrorIs(t, db.Links.Ask(ctx, "NEXT", account.Key{Fingerprint: "SHA256:other"}, soon()), store.ErrNoSuchLink)
	})
}

func TestAListPutsKeysInTheAccountThatItNames(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada := t.Context(), enrol(t, db, "ada")
		attach := func(holder, name string, adopt bool) account.Player {
			listed := store.ListedKey{Key: key(holder), By: "SHA256:authority", Names: []string{name}, Adopt: adopt}
			require.NoError(t, db.Keys.AttachListed(ctx, listed))
			return must(db.Keys.Record(ctx, key(holder).Fingerprint))(t).Player
		}
		assert.Equal(t, ada, attach("desk", "Ada", true))
		assert.Equal(t, ada, attach("desk", "Ada", true))
		assert.Equal(t, account.Player{ID: enrol(t, db, "root").ID, Name: "ken"}, attach("root", "ken", false))
		grace := attach("first", "grace@example.com", false)
		assert.Equal(t, "grace", grace.Name)
		for day := range account.MaxKeys + 2 {
			assert.Equal(t, grace, attach(fmt.Sprint(day), "grace@example.com", false))
		}
		assert.Len(t, must(db.Keys.List(ctx, grace.ID))(t), account.MaxKeys)
	})
}

func TestAnInvitationMakesMembersOrLetsOneBackIn(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ends := t.Context(), time.UnixMilli(soon().UnixMilli()).UTC()
		team := account.Invitation{ID: "TEAM", By: "host", Uses: 1, Expires: ends}
		require.NoError(t, db.Invitations.Add(ctx, store.NewInvitation{Invitation: team, Secret: "SECRET"}))
		assert.Equal(t, team, must(db.Invitations.Find(ctx, "SECRET"))(t))
		require.NoError(t, db.Invitations.Use(ctx, "TEAM", key("ada"), "ada"))
		require.NoError(t, db.Invitations.Use(ctx, "TEAM", key("ada"), "ada"), "a member uses up nothing")
		assert.ErrorIs(t, db.Invitations.Use(ctx, "TEAM", key("grace"), "grace"), store.ErrNoSuchInvitation)
		ada := must(db.Keys.Record(ctx, "SHA256:ada"))(t)
		assert.True(t, ada.Invited)

		back := account.Invitation{ID: "BACK", By: "host", Uses: 1, Expires: ends.Add(-time.Minute), Account: "ada"}
		recovery := store.NewInvitation{Invitation: back, Secret: "LOST", Recovers: ada.Player.ID}
		require.NoError(t, db.Invitations.Add(ctx, recovery))
		team.Used = 1
		assert.Equal(t, []account.Invitation{back, team}, must(db.Invitations.List(ctx))(t))
		require.NoError(t, db.Invitations.Use(ctx, "BACK", key("new"), "root"))
		want := []store.KeyRecord{{Player: ada.Player, Fingerprint: "SHA256:new", Invited: true}}
		assert.Equal(t, want, must(db.Keys.Records(ctx))(t))

		require.NoError(t, db.Invitations.Uninvite(ctx, ada.Player.ID))
		assert.False(t, must(db.Keys.Record(ctx, "SHA256:new"))(t).Invited)
		require.NoError(t, db.Invitations.Revoke(ctx, "TEAM"))
		assert.True(t, refusal.Is(db.Invitations.Revoke(ctx, "TEAM"), refusal.BadRequest))
		assert.Empty(t, must(db.Invitations.List(ctx))(t))
	})
}

func TestATokenLastsUntilItIsRevokedOrItsPlayerBanned(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, made := t.Context(), enrol(t, db, "ada"), key("ada")
		made.Blob = []byte{0, 0xff, '\\'}
		require.NoError(t, db.Tokens.Add(ctx, ada.ID, made, "ONE", "first"))
		require.NoError(t, db.Tokens.Add(ctx, ada.ID, key("ada"), "TWO", "second"))
		id, by, ok, err := db.Tokens.Find(ctx, "first")
		require.NoError(t, err)
		assert.True(t, ok)
		assert.EqualValues(t, "ONE", id)
		assert.Equal(t, made, by)

		require.NoError(t, db.Tokens.Revoke(ctx, ada.ID, "ONE"))
		assert.Len(t, must(db.Tokens.List(ctx, ada.ID))(t), 1)
		require.NoError(t, db.Sanctions.Add(ctx, store.Ban, ada, account.Sanction{}))
		_, _, ok, err = db.Tokens.Find(ctx, "second")
		require.NoError(t, err)
		assert.False(t, ok)
	})
}

func TestABanOfAPlayerAndOfTheirNetworkAreLiftedTogether(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, network := t.Context(), enrol(t, db, "ada"), netip.MustParseAddr("192.0.2.1")
		guest := account.Player{ID: "guest", Name: "guest-1"}
		require.NoError(t, db.Members.NoteArrival(ctx, ada.ID, network))
		require.NoError(t, db.Sanctions.Add(ctx, store.Ban, ada, account.Sanction{}))
		require.NoError(t, db.Sanctions.Add(ctx, store.Mute, guest, account.Sanction{}))
		require.NoError(t, db.Sanctions.BanNetwork(ctx, network.String(), ada.ID, soon()))
		want := store.KeyRecord{Player: ada, Fingerprint: "SHA256:ada", Network: "192.0.2.1", Ban: &account.Sanction{}}
		record := must(db.Keys.Record(ctx, "SHA256:ada"))(t)
		assert.WithinDuration(t, time.Now(), record.LastSeen, time.Minute)
		want.LastSeen = record.LastSeen
		assert.Equal(t, want, record)
		assert.Equal(t, guest, found(db.Sanctions.Find(ctx, store.Mute, "Guest-1"))(t))
		assert.True(t, must(db.Sanctions.NetworkBanned(ctx, network))(t))

		require.NoError(t, db.Sanctions.Remove(ctx, store.Ban, ada.ID))
		assert.Zero(t, found(db.Sanctions.Find(ctx, store.Ban, "ada"))(t))
		assert.False(t, must(db.Sanctions.NetworkBanned(ctx, network))(t))
	})
}
