package lobby_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/testkit/gametest"
	"arcade/internal/tournament"
)

func (v player) seekAt(gameID, control string) {
	v.t.Helper()
	require.NoError(v.t, v.Seeks.Seek(v.t.Context(), gameID, game.Setting{Name: "clock", Value: control}))
}

func TestSeeksArePairedOnlyOnTheSameClock(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus, ken := a.enter("ada"), a.enter("grace"), a.enter("linus"), a.enter("ken")
		ada.seekAt("chess", "3+0")
		grace.seek("chess")
		time.Sleep(10 * time.Second)
		assert.Empty(t, ada.mine())

		linus.seekAt("chess", " 3 + 0")
		ken.seekAt("chess", "5+3")
		assert.Equal(t, []string{"3+0", "rated"}, ada.matched().Summary().Details())
		assert.ElementsMatch(t, []string{"grace", "ken"}, ken.matched().Summary().Names())
	})
}

func TestARefusedSeekLeavesTheEarlierOne(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		ada.seek("chess")
		for _, option := range []string{"clock=none", "clock=soon", "rated=false"} {
			refused(t, refusal.BadOption, ada.Seeks.Seek(t.Context(), "snakes", gametest.Settings(option)...))
		}
		require.Len(t, ada.Overview.Seeks(), 1)
		assert.Equal(t, "chess", ada.Overview.Seeks()[0].Game)
	})
}

func TestAcceptingASeekIgnoresRatingsAndEndsOnesOwn(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		ada.beats(grace, "rated=true")
		ada.seekAt("chess", "1+0")
		grace.seek("snakes")
		id := grace.Overview.Seeks()[slices.IndexFunc(grace.Overview.Seeks(), func(s notify.Seek) bool {
			return s.Seat.Name == "ada"
		})].ID
		refused(t, refusal.Forbidden, errOf(ada.Seeks.Accept(t.Context(), id)))

		s := grace.must(grace.Seeks.Accept(t.Context(), id))

		assert.Equal(t, []string{"1+0", "rated"}, s.Summary().Details())
		assert.Equal(t, s.Code, ada.matched().Code)
		assert.Empty(t, grace.news().Redirects)
		assert.Empty(t, linus.Overview.Seeks())
		refused(t, refusal.Stale, errOf(linus.Seeks.Accept(t.Context(), id)))
	})
}

func TestWalkingAwayFromASeekCostsNoGame(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"chess", "tiles", "snakes"} {
		inArcade(t, func(t *testing.T, a arcade) {
			away, present := a.enter("ada"), a.enter("grace")
			away.seekAt(id, "1+0")
			present.seekAt(id, "1+0")
			c := present.matched().Code
			for range 70 {
				// Whichever of these can be done is.
				_, _ = present.Tables.Act(t.Context(), c, move(map[string]string{"chess": "e4", "snakes": "roll"}[id]))
				_, _ = present.Tables.Act(t.Context(), c, table.Claim)
				time.Sleep(time.Second)
			}
			s := away.must(away.Tables.Get(t.Context(), c))
			assert.Equal(t, game.Aborted, s.Outcome.Reason, id)
			assert.Empty(t, s.Ratings, id)
		})
	}
}

func TestOnlyTimedSoloGamesArePausedForAMatch(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		timed, rounds := ada.open("chess", "seats=me,me", "clock=1+0"), ada.open("tiles", "seats=me")
		ada.open("chess", "seats=me,me")
		shared := grace.join(ada.open("chess", "clock=1+0"))

		var paused []code.Code
		for _, s := range ada.Seeks.PauseSoloGames(t.Context()) {
			paused = append(paused, s.Code)
		}

		assert.ElementsMatch(t, []code.Code{timed, rounds}, paused)
		assert.Nil(t, ada.must(ada.Tables.Get(t.Context(), shared)).Offer)
	})
}

func TestANewSeekIsAnAlertWhileFewAreOnline(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		require.NoError(t, linus.Account.Mute(t.Context(), "ada", true))
		alerts := func() (count int) {
			for range 6 {
				ada.seek("chess")
				for _, alert := range grace.news().SeekAlerts {
					if !alert.Ended {
						count++
					}
				}
			}
			return count
		}
		assert.Equal(t, 3, alerts(), "one player's alerts are limited")
		assert.Empty(t, ada.news().SeekAlerts)
		assert.Empty(t, linus.news().SeekAlerts)

		time.Sleep(3 * time.Minute) // The limit has worn off by then.
		for range 18 {
			a.enter("")
		}
		assert.Zero(t, alerts())
	})
}

func TestSpeedTilesIsFairInCompetition(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		ada.seek("tiles")
		grace.seek("tiles")
		assert.Equal(t, []string{"deal same", "5m", "rated"}, ada.matched().Summary().Details())

		ada.open("tiles", "rated=true", "deal=same")
		assert.Equal(t, "own", ada.must(ada.Tables.Get(t.Context(), ada.open("tiles", "rated=true"))).Options().Text("deal"))
		fixed := gametest.Settings("rated=true", "deal=ABCDEFGHIJKLMNO")
		refused(t, refusal.BadOption, errOf(ada.Tables.New(t.Context(), "tiles", fixed)))

		for option, want := range map[string]string{"rated=true": "same", "deal=own": "own"} {
			cup, err := ada.Tournaments.New(t.Context(), "tiles", gametest.Settings(option))
			require.NoError(t, err)
			assert.Equal(t, want, cup.Tables.Options.Text("deal"))
		}
		for _, g := range ada.Catalog.Games() {
			_, err := tournament.New(g, nil, ada.Me.Player(), time.Now(), 0)
			assert.NoError(t, err, g.Info().ID)
		}
	})
}

func TestDesertedGamesAreNotListed(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		shared := grace.join(ada.open("chess"))
		for range 60 {
			time.Sleep(time.Second)
			guest := a.enter("")
			guest.open("chess", "seats=me,me")
			guest.Close()
		}
		solo := ada.open("chess", "seats=me,bot")
		listed := func(want ...code.Code) {
			t.Helper()
			time.Sleep(2 * time.Second)
			assert.ElementsMatch(t, want, linus.codes(linus.Overview.Latest().Tables, nil))
			assert.ElementsMatch(t, want, linus.codes(linus.Tables.List(t.Context())))
		}
		listed(solo, shared)
		ada.Tables.Unwatch(solo)
		listed(shared)
		assert.Contains(t, ada.mine(), solo)
		ada.must(ada.Tables.Watch(t.Context(), solo))
		listed(solo, shared)
		ada.Close()
		grace.Close()
		listed(shared)
	})
}
