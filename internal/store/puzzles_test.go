package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/calendar"
	"arcade/internal/game"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/store"
)

var (
	somePuzzle = puzzle.Puzzle{Game: "connect4", Setup: []game.Move{"4"}, Solution: []game.Move{"4"}, Rating: 1200}
	boxingDay  = daily.Key{Date: "2026-12-26", Game: "connect4"}
)

// solveRated has a player begin somePuzzle and solve it.
func solveRated(t *testing.T, db *store.Store, id account.ID) puzzle.Exercise {
	e := puzzle.Exercise{Attempt: puzzle.Begin(somePuzzle, 1)}
	require.NoError(t, db.Puzzles.BeginExercise(t.Context(), id, e))
	assert.ErrorIs(t, db.Puzzles.BeginExercise(t.Context(), id, e), puzzle.ErrOvertaken)
	e.Attempt.Seq, e.Attempt.Status = 1, puzzle.Solved
	must(db.Puzzles.SaveExercise(t.Context(), id, e))(t)
	return e
}

func solveDaily(t *testing.T, db *store.Store, p account.Player, key daily.Key, misses, seconds int) daily.Run {
	run := daily.Run{Key: key, Player: p, Status: puzzle.Open, Began: time.Now(), Attempt: &puzzle.Attempt{}}
	require.NoError(t, db.Dailies.BeginRun(t.Context(), run, nil))
	assert.ErrorIs(t, db.Dailies.BeginRun(t.Context(), run, nil), puzzle.ErrOvertaken)
	run.Attempt.Seq, run.Status, run.Misses, run.Time = 1, puzzle.Solved, misses, time.Duration(seconds)*time.Second
	require.NoError(t, db.Dailies.SaveRun(t.Context(), run))
	assert.ErrorIs(t, db.Dailies.SaveRun(t.Context(), run), puzzle.ErrOvertaken)
	return run
}

func settle(t *testing.T, db *store.Store, key daily.Key, p puzzle.Puzzle) daily.Challenge {
	return must(db.Dailies.SettleChallenge(t.Context(), key, func(map[string]calendar.Date) daily.Challenge {
		return daily.Challenge{Puzzle: &p}
	}))(t)
}

func TestAnExerciseIsRatedOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, puzzles := t.Context(), enrol(t, db, "ada"), db.Puzzles
		solved := solveRated(t, db, ada.ID)
		_, err := puzzles.SaveExercise(ctx, ada.ID, solved)
		assert.ErrorIs(t, err, puzzle.ErrOvertaken)

		record := must(puzzles.PuzzleRating(ctx, ada.ID, "connect4"))(t)
		assert.Equal(t, 1, record.Tried)
		assert.Greater(t, record.Rating, 1200)
		assert.Less(t, must(puzzles.CorrectedRatings(ctx, "connect4"))(t)[somePuzzle.ID()], 1200)
		assert.Contains(t, must(puzzles.TriedPuzzles(ctx, ada.ID, "connect4"))(t), somePuzzle.ID())
		assert.Nil(t, must(puzzles.OpenExercise(ctx, ada.ID, "connect4"))(t))
	})
}

func TestTheFirstChallengeOfADayStands(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		assert.Nil(t, must(db.Dailies.Challenge(t.Context(), boxingDay))(t))
		settle(t, db, boxingDay, somePuzzle)
		assert.Equal(t, somePuzzle, *settle(t, db, boxingDay, puzzle.Puzzle{Game: "other"}).Puzzle)

		next := daily.Key{Date: "2026-12-27", Game: "connect4"}
		must(db.Dailies.SettleChallenge(t.Context(), next, func(used map[string]calendar.Date) daily.Challenge {
			assert.Equal(t, map[string]calendar.Date{somePuzzle.ID(): boxingDay.Date}, used)
			return daily.Challenge{}
		}))(t)
	})
}

func TestADaysBoardRanksByMissesAndThenByTime(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, dailies, guest := t.Context(), db.Dailies, account.Player{ID: "guest", Guest: true}
		solveDaily(t, db, enrol(t, db, "quick"), boxingDay, 1, 5)
		slow := solveDaily(t, db, enrol(t, db, "slow"), boxingDay, 0, 90)
		solveDaily(t, db, enrol(t, db, "best"), boxingDay, 0, 30)
		solveDaily(t, db, guest, boxingDay, 0, 1)

		var names []string
		for _, run := range must(dailies.Leaders(ctx, boxingDay, 9))(t) {
			names = append(names, run.Player.Name+" "+run.Time.String())
		}
		assert.Equal(t, []string{"best 30s", "slow 1m30s", "quick 5s"}, names)
		rank, solvers, err := dailies.Rank(ctx, slow)
		require.NoError(t, err)
		assert.Equal(t, []int{2, 3}, []int{rank, solvers})

		settle(t, db, daily.Key{Date: "2027-01-05", Game: "connect4"}, somePuzzle)
		assert.Empty(t, must(dailies.Runs(ctx, guest.ID, ""))(t), "a guest's old runs are deleted")
		assert.Len(t, must(dailies.Runs(ctx, slow.Player.ID, ""))(t), 1)
	})
}

func TestLinkingKeepsAStreakAndAPuzzleRating(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, laptop := t.Context(), enrol(t, db, "ada"), enrol(t, db, "laptop")
		solveDaily(t, db, ada, boxingDay, 2, 60)
		solveDaily(t, db, laptop, boxingDay, 0, 1)
		solveDaily(t, db, laptop, daily.Key{Date: "2026-12-25", Game: "connect4"}, 0, 1)
		solveRated(t, db, laptop.ID)
		require.NoError(t, db.Links.Offer(ctx, ada.ID, "LINK", account.Sponsor{}, soon()))
		require.NoError(t, db.Links.Ask(ctx, "LINK", key("laptop"), soon()))
		require.NoError(t, db.Links.Complete(ctx, ada.ID, laptop.ID, key("laptop").Fingerprint))

		assert.Equal(t, []calendar.Date{"2026-12-26", "2026-12-25"}, must(db.Dailies.SolvedDates(ctx, ada.ID))(t))
		assert.Equal(t, 2, must(db.Dailies.Runs(ctx, ada.ID, boxingDay.Date))(t)[0].Misses, "her own go stands")
		assert.Len(t, must(db.Puzzles.Records(ctx, ada.ID))(t), 1)
	})
}
