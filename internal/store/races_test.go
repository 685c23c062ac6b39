package store_test

import (
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/store"
	"arcade/internal/table"
)

const racers = 8

// assertOneWon checks that all but one were refused, and for the right reason.
func assertOneWon(t *testing.T, lost []error, reason string) {
	t.Helper()
	assert.Len(t, lost, racers-1)
	for _, err := range lost {
		assert.ErrorContains(t, err, reason)
	}
}

func TestOfAppendsRacedForOneTurnOneCounts(t *testing.T) {
	onNodes(t, func(t *testing.T, dbs nodes) {
		for seq := 1; seq <= 5; seq++ {
			assertOneWon(t, dbs.race(racers, func(db *store.Store, racer int) error {
				next := change("A", seq)
				next.Relisted = racer%4 < 2
				_, err := db.Logs.Append(t.Context(), next)
				return err
			}), table.ErrOvertaken.Error())
		}
		assert.Equal(t, 5, length(t, dbs[0], "A"))
	})
}

func TestGamesOfOnePlayerThatEndTogetherAllCount(t *testing.T) {
	onNodes(t, func(t *testing.T, dbs nodes) {
		ada, grace := enrol(t, dbs[0], "ada"), enrol(t, dbs[0], "grace")
		changes := make([]table.RatingChange, racers)
		require.Empty(t, dbs.race(len(changes), func(db *store.Store, racer int) error {
			seats, seat := []account.Player{ada, grace}, racer%2
			if seat == 1 {
				slices.Reverse(seats)
			}
			won := finished(code.New(), seats...)
			won.Result.Places = []int{seat, 1 - seat}
			ratings, err := db.Logs.Append(t.Context(), won)
			if err == nil {
				changes[racer] = ratings[seat]
			}
			return err
		}))

		slices.SortFunc(changes, func(a, b table.RatingChange) int { return a.Before - b.Before })
		rating, trend := 1500, []int{}
		for _, change := range changes {
			assert.Equal(t, rating, change.Before, "each game begins where the last left off")
			rating, trend = change.After, append(trend, change.After)
		}
		assert.Equal(t, rating, must(dbs[1].Ratings.Rating(t.Context(), ada.ID, "chess"))(t))
		assert.Equal(t, trend, must(dbs[1].Stats.Records(t.Context(), ada.ID, 100))(t)[0].Trend)
	})
}

func TestRacersGetNoNameOrKeyTwice(t *testing.T) {
	onNodes(t, func(t *testing.T, dbs nodes) {
		ctx, players := t.Context(), make([]account.Player, 2*racers)
		require.Empty(t, dbs.race(len(players), func(db *store.Store, racer int) (err error) {
			players[racer], err = db.Accounts.Enrol(ctx, key(fmt.Sprint(racer/2)), "root")
			return err
		}))
		players = slices.Compact(players)
		require.Len(t, players, racers, "a key's two connections have one account")

		for _, alike := range [][]string{{"Ian", "lan"}, {"tom", "torn"}, {"linus", "Iinus"}} {
			lost := dbs.race(racers, func(db *store.Store, racer int) error {
				return db.Accounts.Rename(ctx, players[racer].ID, alike[racer%2])
			})
			assertOneWon(t, lost, "Choose another.")
		}
	})
}

func TestRacersPassNoLimit(t *testing.T) {
	onNodes(t, func(t *testing.T, dbs nodes) {
		ctx, ada := t.Context(), enrol(t, dbs[0], "ada")
		addToken := func(db *store.Store, _ int) error {
			token, id := account.NewToken()
			return db.Tokens.Add(ctx, ada.ID, key("ada"), id, token)
		}
		require.Empty(t, dbs.race(account.MaxTokens-1, addToken))
		assertOneWon(t, dbs.race(racers, addToken), "which is the limit")

		once := account.Invitation{ID: "ONCE", Uses: 1, Expires: soon()}
		require.NoError(t, dbs[0].Invitations.Add(ctx, store.NewInvitation{Invitation: once, Secret: "SECRET"}))
		assertOneWon(t, dbs.race(racers, func(db *store.Store, racer int) error {
			return db.Invitations.Use(ctx, "ONCE", key(fmt.Sprint(racer)), "root")
		}), store.ErrNoSuchInvitation.Error())

		require.NoError(t, dbs[0].Links.Offer(ctx, ada.ID, "LINK", account.Sponsor{}, soon()))
		assertOneWon(t, dbs.race(racers, func(db *store.Store, racer int) error {
			return db.Links.Ask(ctx, "LINK", account.Key{Fingerprint: fmt.Sprint(racer)}, soon())
		}), store.ErrNoSuchLink.Error())

		for i := range racers {
			listed := store.ListedKey{Key: key(fmt.Sprint("grace", i)), Names: []string{"grace"}}
			require.NoError(t, dbs[0].Keys.AttachListed(ctx, listed))
		}
		grace := found(dbs[0].Accounts.Named(ctx, "grace"))(t)
		lost := dbs.race(racers, func(db *store.Store, racer int) error {
			return db.Keys.Remove(ctx, grace.ID, key(fmt.Sprint("grace", racer)).Fingerprint)
		})
		require.Len(t, lost, 1, "the last key stays")
		assert.True(t, refusal.Is(lost[0], refusal.Forbidden))
	})
}

func TestAMessageIsClaimedOnceAndAHostKeySettledOnce(t *testing.T) {
	onNodes(t, func(t *testing.T, dbs nodes) {
		var claims atomic.Int32
		require.Empty(t, dbs.race(racers, func(db *store.Store, racer int) error {
			claimed, err := db.Messages.Claim(t.Context(), fmt.Sprint(racer/4))
			if claimed {
				claims.Add(1)
			}
			return err
		}))
		assert.EqualValues(t, racers/4, claims.Load())

		keys := make([]string, racers)
		require.Empty(t, dbs.race(racers, func(db *store.Store, racer int) (err error) {
			keys[racer], err = db.HostKey(t.Context(), func() (string, error) { return fmt.Sprint("key ", racer), nil })
			return err
		}))
		assert.Len(t, slices.Compact(keys), 1)
		assert.Contains(t, keys[0], "key ")
	})
}
