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
		require.NoError(t, db.OfferLink(ctx, ada.ID, "OLD", account.Sponsor{}, soon()))
		require.NoError(t, db.OfferLink(ctx, ada.ID, "NEW", account.Sponsor{}, soon()))
		_, err := db.LinkOwner(ctx, "OLD")
		assert.ErrorIs(t, err, store.ErrNoSuchLink)
		assert.Equal(t, ada, must(db.LinkOwner(ctx, "NEW"))(t))

		require.NoError(t, db.AskLink(ctx, "NEW", account.Key{Fingerprint: "SHA256:laptop"}, soon()))
		assert.Equal(t, "SHA256:laptop", must(db.AskingKey(ctx, ada.ID))(t))
		require.NoError(t, db.CompleteLink(ctx, ada.ID, laptop.ID, "SHA256:laptop"))
		assert.Equal(t, ada, found(db.PlayerWithKey(ctx, "SHA256:laptop"))(t))
		assert.Zero(t, found(db.PlayerNamed(ctx, "laptop"))(t))
		assert.Len(t, must(db.KeyRecordsOf(ctx, ada.ID))(t), 2)

		require.NoError(t, db.RemoveKey(ctx, ada.ID, "SHA256:ada"))
		assert.True(t, refusal.Is(db.RemoveKey(ctx, ada.ID, "SHA256:laptop"), refusal.Forbidden))
		keys := must(db.Keys(ctx, ada.ID))(t)
		require.Len(t, keys, 1)
		assert.Equal(t, account.Key{Fingerprint: "SHA256:laptop", Type: "ssh-ed25519", Added: keys[0].Added}, keys[0])

		require.NoError(t, db.OfferLink(ctx, ada.ID, "NEXT", account.Sponsor{}, soon()))
		require.NoError(t, db.CancelLink(ctx, ada.ID))
		assert.ErrorIs(t, db.AskLink(ctx, "NEXT", account.Key{Fingerprint: "SHA256:other"}, soon()), store.ErrNoSuchLink)
	})
}

func TestAListPutsKeysInTheAccountThatItNames(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada := t.Context(), enrol(t, db, "ada")
		attach := func(holder, name string, adopt bool) account.Player {
			listed := store.ListedKey{Key: key(holder), By: "SHA256:authority", Names: []string{name}, Adopt: adopt}
			require.NoError(t, db.AttachListedKey(ctx, listed))
			return must(db.KeyRecord(ctx, key(holder).Fingerprint))(t).Player
		}
		assert.Equal(t, ada, attach("desk", "Ada", true))
		assert.Equal(t, ada, attach("desk", "Ada", true))
		assert.Equal(t, account.Player{ID: enrol(t, db, "root").ID, Name: "ken"}, attach("root", "ken", false))
		grace := attach("first", "grace@example.com", false)
		assert.Equal(t, "grace", grace.Name)
		for day := range account.MaxKeys + 2 {
			assert.Equal(t, grace, attach(fmt.Sprint(day), "grace@example.com", false))
		}
		assert.Len(t, must(db.Keys(ctx, grace.ID))(t), account.MaxKeys)
	})
}

func TestAnInvitationMakesMembersOrLetsOneBackIn(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ends := t.Context(), time.UnixMilli(soon().UnixMilli()).UTC()
		team := account.Invitation{ID: "TEAM", By: "host", Uses: 1, Expires: ends}
		require.NoError(t, db.AddInvitation(ctx, store.NewInvitation{Invitation: team, Secret: "SECRET"}))
		assert.Equal(t, team, must(db.Invitation(ctx, "SECRET"))(t))
		require.NoError(t, db.UseInvitation(ctx, "TEAM", key("ada"), "ada"))
		require.NoError(t, db.UseInvitation(ctx, "TEAM", key("ada"), "ada"), "a member uses up nothing")
		assert.ErrorIs(t, db.UseInvitation(ctx, "TEAM", key("grace"), "grace"), store.ErrNoSuchInvitation)
		ada := must(db.KeyRecord(ctx, "SHA256:ada"))(t)
		assert.True(t, ada.Invited)

		back := account.Invitation{ID: "BACK", By: "host", Uses: 1, Expires: ends.Add(-time.Minute), Account: "ada"}
		recovery := store.NewInvitation{Invitation: back, Secret: "LOST", Recovers: ada.Player.ID}
		require.NoError(t, db.AddInvitation(ctx, recovery))
		team.Used = 1
		assert.Equal(t, []account.Invitation{back, team}, must(db.Invitations(ctx))(t))
		require.NoError(t, db.UseInvitation(ctx, "BACK", key("new"), "root"))
		want := []store.KeyRecord{{Player: ada.Player, Fingerprint: "SHA256:new", Invited: true}}
		assert.Equal(t, want, must(db.KeyRecords(ctx))(t))

		require.NoError(t, db.Uninvite(ctx, ada.Player.ID))
		assert.False(t, must(db.KeyRecord(ctx, "SHA256:new"))(t).Invited)
		require.NoError(t, db.RevokeInvitation(ctx, "TEAM"))
		assert.True(t, refusal.Is(db.RevokeInvitation(ctx, "TEAM"), refusal.BadRequest))
		assert.Empty(t, must(db.Invitations(ctx))(t))
	})
}

func TestATokenLastsUntilItIsRevokedOrItsPlayerBanned(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, made := t.Context(), enrol(t, db, "ada"), key("ada")
		made.Blob = []byte{0, 0xff, '\\'}
		require.NoError(t, db.AddToken(ctx, ada.ID, made, "ONE", "first"))
		require.NoError(t, db.AddToken(ctx, ada.ID, key("ada"), "TWO", "second"))
		id, by, ok, err := db.FindToken(ctx, "first")
		require.NoError(t, err)
		assert.True(t, ok)
		assert.EqualValues(t, "ONE", id)
		assert.Equal(t, made, by)

		require.NoError(t, db.RevokeToken(ctx, ada.ID, "ONE"))
		assert.Len(t, must(db.Tokens(ctx, ada.ID))(t), 1)
		require.NoError(t, db.AddSanction(ctx, store.Ban, ada, account.Sanction{}))
		_, _, ok, err = db.FindToken(ctx, "second")
		require.NoError(t, err)
		assert.False(t, ok)
	})
}

func TestABanOfAPlayerAndOfTheirNetworkAreLiftedTogether(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, network := t.Context(), enrol(t, db, "ada"), netip.MustParseAddr("192.0.2.1")
		guest := account.Player{ID: "guest", Name: "guest-1"}
		require.NoError(t, db.Members().NoteArrival(ctx, ada.ID, network))
		require.NoError(t, db.AddSanction(ctx, store.Ban, ada, account.Sanction{}))
		require.NoError(t, db.AddSanction(ctx, store.Mute, guest, account.Sanction{}))
		require.NoError(t, db.BanNetwork(ctx, network.String(), ada.ID, soon()))
		want := store.KeyRecord{Player: ada, Fingerprint: "SHA256:ada", Network: "192.0.2.1", Ban: &account.Sanction{}}
		record := must(db.KeyRecord(ctx, "SHA256:ada"))(t)
		assert.WithinDuration(t, time.Now(), record.LastSeen, time.Minute)
		want.LastSeen = record.LastSeen
		assert.Equal(t, want, record)
		assert.Equal(t, guest, found(db.FindSanctioned(ctx, store.Mute, "Guest-1"))(t))
		assert.True(t, must(db.NetworkBanned(ctx, network))(t))

		require.NoError(t, db.RemoveSanction(ctx, store.Ban, ada.ID))
		assert.Zero(t, found(db.FindSanctioned(ctx, store.Ban, "ada"))(t))
		assert.False(t, must(db.NetworkBanned(ctx, network))(t))
	})
}
