package store_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
)

func key(holder string) account.Key {
	return account.Key{Fingerprint: "SHA256:" + holder, Type: "ssh-ed25519"}
}

// enrol finds or makes the account of a user's key.
func enrol(t *testing.T, db *store.Store, user string) account.Player {
	p, err := db.Accounts.Enrol(t.Context(), key(user), user)
	require.NoError(t, err)
	return p
}

func TestANameCannotPassForAnothers(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		impostor := enrol(t, db, "impostor")
		for name, disguises := range map[string][]string{
			"ada":   {"ADA", "\u0430da", "\u0391DA"},
			"Ian":   {"ian", "lan", "1an"},
			"tom":   {"torn", "t0m", "\u03a4OM"},
			"linus": {"Iinus", "LINUS", "l\u0456nus"},
			"bill":  {"BILL", "biII"},
			"KEN":   {"\u041aEN", "ken"},
		} {
			enrol(t, db, name)
			for _, disguise := range disguises {
				err := db.Accounts.Rename(t.Context(), impostor.ID, disguise)
				assert.True(t, refusal.Is(err, refusal.Forbidden), "%s as %s", disguise, name)
			}
		}
	})
}

func TestOrdinaryNamesDoNotClash(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		for name := range strings.FieldsSeq(`ada adam ada2 ada_l ada.l Al Ai Ali Eli Ell Mia Mila Lia Ila Kim Karin Jose José
		user1 user2 Bill Will mail mall Вера Вика 田中 山田 민준 서준`) {
			assert.Equal(t, name, enrol(t, db, name).Name)
		}
	})
}

func TestAPlayerMayRestyleTheirOwnName(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ada := enrol(t, db, "ada")
		require.NoError(t, db.Accounts.Rename(t.Context(), ada.ID, "Ada"))
		found, _, err := db.Accounts.Named(t.Context(), "@ADA")
		require.NoError(t, err)
		assert.Equal(t, account.Player{ID: ada.ID, Name: "Ada"}, found)
	})
}

func TestEveryoneWithOneUserNameGetsTheirOwn(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		assert.Equal(t, "root", enrol(t, db, "root").Name)
		assert.Equal(t, "ROOT-2", enrol(t, db, "ROOT").Name)
		names := map[string]bool{}
		for range 30 {
			names[must(db.Accounts.Enrol(t.Context(), key(string(code.New())), "root"))(t).Name] = true
		}
		assert.Len(t, names, 30)
	})
}

func TestSettingsAndMutesAreKept(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, grace := t.Context(), enrol(t, db, "ada"), enrol(t, db, "grace")
		settings := account.DefaultSettings()
		assert.Equal(t, settings, must(db.Accounts.Settings(ctx, ada.ID))(t))
		settings.Bell = !settings.Bell
		bellOff := []game.Setting{{Name: "bell", Value: "false"}}
		assert.Equal(t, settings, must(db.Accounts.ChangeSettings(ctx, ada.ID, bellOff))(t))
		assert.Equal(t, settings, must(db.Accounts.Settings(ctx, ada.ID))(t))

		require.NoError(t, db.Accounts.SetMuted(ctx, ada.ID, grace, true))
		require.NoError(t, db.Accounts.SetMuted(ctx, ada.ID, grace, true))
		require.NoError(t, db.Accounts.Rename(ctx, grace.ID, "hopper"))
		assert.Equal(t, []account.Player{{ID: grace.ID, Name: "hopper"}}, must(db.Accounts.Muted(ctx, ada.ID))(t))
		require.NoError(t, db.Accounts.SetMuted(ctx, ada.ID, grace, false))
		assert.Empty(t, must(db.Accounts.Muted(ctx, ada.ID))(t))
	})
}

func TestTextThatIsNotTextMatchesOnlyItself(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada := t.Context(), enrol(t, db, "ada")
		must(db.Logs.Append(ctx, change("ada", 1)))(t)
		for _, odd := range []string{"ada\x00", "\x00", "ada\xff", "ada\xfe", "\xed\xa0\x80"} {
			assert.Zero(t, found(db.Accounts.Named(ctx, odd))(t))
			assert.Zero(t, found(db.Sanctions.Find(ctx, store.Ban, odd))(t))
			assert.Zero(t, must(db.Keys.Record(ctx, odd))(t))
			assert.Zero(t, must(db.Invitations.Find(ctx, code.Code(odd)))(t))
			assert.True(t, refusal.Is(db.Tokens.Revoke(ctx, ada.ID, code.Code(odd)), refusal.BadRequest))
			assert.True(t, refusal.Is(db.Invitations.Revoke(ctx, code.Code(odd)), refusal.BadRequest))
			_, err := db.Logs.Load(ctx, code.Code(odd), 0)
			assert.ErrorIs(t, err, table.ErrNoSuchTable)
			_, err = db.Tournaments.Get(ctx, code.Code(odd))
			assert.ErrorIs(t, err, store.ErrNoSuchTournament)
			assert.True(t, must(db.Messages.Claim(ctx, odd))(t))
			assert.False(t, must(db.Messages.Claim(ctx, odd))(t))
		}
	})
}
