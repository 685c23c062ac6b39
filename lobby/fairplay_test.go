package lobby_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/chat"
	"arcade/internal/code"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/tournament"
)

func (v player) askForHint() error {
	return errOf(v.Tables.Hint(v.t.Context(), v.open("tictactoe", "seats=me,me")))
}

// finishedGame plays a game that can be reviewed.
func (v player) finishedGame() code.Code {
	c := v.open("tictactoe", "seats=me,me")
	for _, cell := range []string{"a1", "a2", "b1", "b2", "c1"} {
		v.do(c, move(cell))
	}
	return c
}

func (v player) say(c code.Code, text string) { v.must(v.Chat.SayAt(v.t.Context(), c, text)) }

func TestWhichGamesCloseHintsAndReviews(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		options        []string
		hints, reviews bool
	}{
		"unrated":        {[]string{"clock=5+3"}, true, true},
		"live":           {[]string{"rated=true", "clock=5+3"}, false, false},
		"correspondence": {[]string{"rated=true", "clock=3d"}, false, true},
		"no clock":       {[]string{"rated=true", "clock=none"}, false, true},
	} {
		t.Run(name, func(t *testing.T) {
			sharingStore(t, func(t *testing.T, a arcade, another func() arcade) {
				ada, elsewhere := a.enter("ada"), another().enter("ada")
				finished := elsewhere.finishedGame()
				askForReview := func() error { return errOf(elsewhere.Reviews.Start(t.Context(), finished)) }
				c := ada.open("chess", test.options...)
				require.NoError(t, elsewhere.askForHint(), "a table that waits closes nothing")
				require.NoError(t, askForReview())

				a.enter("grace").join(c)
				assert.Equal(t, test.hints, elsewhere.askForHint() == nil)
				assert.Equal(t, test.reviews, askForReview() == nil)

				ada.do(c, table.Resign)
				assert.NoError(t, elsewhere.askForHint())
				assert.NoError(t, askForReview())
			})
		})
	}
}

func TestAPausedGameClosesAReviewThatWasOpen(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		seen, err := ada.Reviews.Start(t.Context(), ada.finishedGame())
		require.NoError(t, err)
		c := grace.join(ada.open("chess", "rated=true", "clock=5+3"))
		ada.do(c, table.Pause)
		require.True(t, grace.do(c, table.Pause).Paused)
		time.Sleep(time.Second)

		want := "No reviews until your live rated game ends: Chess, table " + string(c) + "."
		assert.EqualError(t, errOf(ada.Reviews.Next(t.Context(), seen)), want)
		assert.EqualError(t, errOf(ada.Reviews.Try(t.Context(), seen, 0, "b2")), want)
		refused(t, refusal.Forbidden, ada.askForHint())
	})
}

func TestAnUnratedTournamentHoldsAGuestWhoComesBack(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		cup, guest := a.gather(3, "connect4", "format=knockout", "rated=false", "clock=5+3"), a.enter("")
		cup.act(guest, tournament.Join)
		cup.act(cup.host, tournament.Start)
		cup.now()
		c := guest.mine()[0]
		want := "No hints until your tournament game ends: Connect Four, table " + string(c) + "."
		assert.EqualError(t, guest.askForHint(), want)
		assert.NoError(t, cup.host.askForHint())

		back := a.enter("")
		require.NoError(t, errOf(back.Tournaments.Watch(t.Context(), cup.code, guest.Me.OwnSecret())))
		assert.EqualError(t, back.askForHint(), want)
		refused(t, refusal.Forbidden, errOf(back.Reviews.Start(t.Context(), back.finishedGame())))

		back.must(back.Tables.Join(t.Context(), c, "", guest.Me.OwnSecret()))
		cup.host.say(c, "play 4")
		assert.Empty(t, back.hearsAt(c))
	})
}

func TestAPlayerWhoIsOutIsAWatcher(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		c := linus.join(grace.join(ada.open("snakes", "rated=true", "seats=me,open,open")))
		a.enter("ken").say(c, "hello")
		require.Equal(t, table.Playing, ada.do(c, table.Resign).Status)
		ada.say(c, "I am out")

		assert.NoError(t, ada.askForHint())
		assert.Equal(t, []string{"ken: hello", "ada: I am out"}, ada.hearsAt(c))
		refused(t, refusal.Forbidden, grace.askForHint())
		assert.Empty(t, grace.hearsAt(c))
	})
}

func TestPlayersHearOnlyEachOtherUntilTheEnd(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, linus := a.enter("ada"), a.enter("grace"), a.enter("linus")
		c := grace.join(ada.open("chess", "rated=true"))
		second := a.enter("ada")
		second.must(second.Tables.Watch(t.Context(), c))
		linus.must(linus.Tables.Watch(t.Context(), c))
		grace.say(c, "good luck")
		for _, v := range []player{ada, second, linus} {
			require.Len(t, v.news().Tables, 1)
			assert.Equal(t, []string{"grace: good luck"}, v.hearsAt(c))
		}

		flood := slices.Repeat([]string{"linus: play e4"}, chat.Kept)
		for range chat.Kept + 1 {
			time.Sleep(time.Second)
			linus.say(c, "play e4")
		}
		assert.Len(t, linus.news().Tables, 1)
		assert.Equal(t, flood, linus.hearsAt(c))
		for _, v := range []player{ada, second} {
			assert.Empty(t, v.news().Tables)
			assert.Equal(t, []string{"grace: good luck"}, v.hearsAt(c))
		}

		grace.do(c, table.Resign)
		assert.Equal(t, flood, ada.hearsAt(c))
	})
}

func TestPlayersOfACasualGameHearTheWatchers(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		c := a.enter("grace").join(ada.open("chess", "rated=false"))
		a.enter("linus").say(c, "play e4")
		assert.Equal(t, []string{"linus: play e4"}, ada.hearsAt(c))
	})
}
