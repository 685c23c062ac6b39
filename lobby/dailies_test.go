package lobby_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/calendar"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/hosting"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
)

const dailyMate = "Rf3 Rxf4 Qf5"

func (v player) openDaily(gameID string) daily.Run {
	v.t.Helper()
	run, err := v.Dailies.Open(v.t.Context(), gameID)
	require.NoError(v.t, err)
	return run
}

func (v player) solveDaily(run daily.Run, moves string) daily.Run {
	v.t.Helper()
	for move := range strings.FieldsSeq(moves) {
		var err error
		run, err = v.Dailies.Solve(v.t.Context(), run.Key, move)
		require.NoError(v.t, err)
	}
	return run
}

func (v player) day() daily.Day {
	v.t.Helper()
	day, err := v.Dailies.Day(v.t.Context())
	require.NoError(v.t, err)
	return day
}

// playBestMoves has the hard bot's moves played for the visitor until the game ends.
func (v player) playBestMoves(c code.Code) *table.Snapshot {
	v.t.Helper()
	for rng := rand.New(rand.NewPCG(1, 2)); ; time.Sleep(time.Second) {
		s := v.must(v.Tables.Get(v.t.Context(), c))
		if s.Status == table.Finished {
			return s
		}
		if seat := s.SeatOf(v.Me.Player().ID); s.IsTurnOf(v.Me.Player().ID) {
			turn := game.Turn{View: s.SeenBy(seat).View(), Seat: seat, Level: game.Hard}
			plan, err := v.Catalog.Bots()[s.Game.Info().ID].Think(v.t.Context(), turn, rng)
			require.NoError(v.t, err)
			v.do(c, move(string(plan.Steps[len(plan.Steps)-1].Move)))
		}
	}
}

func TestTheStopwatchRunsFromTheFirstLookAndThereIsOneGo(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace := a.enter("ada"), a.enter("grace")
		assert.Equal(t, daily.New, ada.day().Games[0].Status)
		time.Sleep(time.Minute)
		ada.solveDaily(ada.openDaily("chess"), "Qh7")
		ada.Close()
		time.Sleep(42 * time.Second)

		ada = a.enter("ada")
		run := ada.solveDaily(ada.openDaily("chess"), dailyMate)
		assert.Equal(t, puzzle.Solved, run.Status)
		assert.Equal(t, 42*time.Second, run.Time)
		assert.Equal(t, 1, run.Misses)
		assert.Equal(t, puzzle.Solved, ada.openDaily("chess").Status)
		refused(t, refusal.GameOver, errOf(ada.Dailies.GiveUp(t.Context(), run.Key)))
		assert.Equal(t, 1, ada.day().Streak)

		run = grace.openDaily("chess")
		assert.Nil(t, grace.day().Games[0].Leaders[0].Attempt, "her own go is not over")
		assert.Equal(t, puzzle.Failed, grace.solveDaily(run, "Qh7 Qh8 Qh6").Status)
		assert.Equal(t, game.Move("h5h7"), grace.day().Games[0].Leaders[0].Attempt.Misses[0].Move)
		assert.Zero(t, grace.day().Streak)
		assert.Zero(t, grace.day().Games[0].Rank)
	}, arcadetest.KnownPuzzles)
}

func TestAGoThatCrossesMidnightCountsForTheDayItBegan(t *testing.T) {
	t.Parallel()
	// Fake time begins at midnight in UTC, which here is 23:45 on Friday.
	quarterBehind := func(c *hosting.Config) { c.Zone = time.FixedZone("", -15*60) }
	inArcade(t, func(t *testing.T, a arcade) {
		ada := a.enter("ada")
		assert.Equal(t, calendar.Date("1999-12-31"), ada.openDaily("chess").Date)
		time.Sleep(15 * time.Minute)
		assert.Equal(t, calendar.Date("2000-01-01"), ada.day().Date)

		assert.Equal(t, calendar.Date("1999-12-31"), ada.solveDaily(ada.openDaily("chess"), dailyMate).Date)
		assert.Equal(t, daily.New, ada.day().Games[0].Status)
		assert.Equal(t, 1, ada.day().Streak)
		ada.solveDaily(ada.openDaily("chess"), dailyMate)
		assert.Equal(t, 2, ada.day().Streak)
	}, arcadetest.KnownPuzzles, quarterBehind)
}

func TestEveryoneGetsTheSameDailyButGuestsGetYesterdays(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ada, grace, guest := a.enter("ada"), a.enter("grace"), a.enter("")
		today, yesterday := ada.openDaily("chess"), guest.openDaily("chess")
		assert.Equal(t, today.Attempt.Puzzle, grace.openDaily("chess").Attempt.Puzzle)
		assert.Equal(t, today.Date.Add(-1), yesterday.Date)
		assert.NotEqual(t, today.Attempt.Puzzle, yesterday.Attempt.Puzzle)
		refused(t, refusal.BadRequest, errOf(guest.Dailies.GiveUp(t.Context(), today.Key)))
		refused(t, refusal.UnknownGame, errOf(ada.Dailies.Open(t.Context(), "gomoku")))
	})
}

func TestADailyDealIsPrivateUntilYourOwnGoIsOver(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ctx, ada, grace, guest := t.Context(), a.enter("ada"), a.enter("grace"), a.enter("")
		hers := ada.openDaily("tiles").Table
		refused(t, refusal.Forbidden, errOf(ada.Tables.Hint(ctx, hers)))
		refused(t, refusal.Forbidden, errOf(ada.Tables.Act(ctx, hers, table.Pause)))
		time.Sleep(2*time.Minute + time.Second) // A round runs out.
		finished := ada.playBestMoves(hers)
		refused(t, refusal.Forbidden, errOf(ada.Tables.Rematch(ctx, hers)))
		run := ada.day().Games[2]
		assert.Equal(t, puzzle.Solved, run.Status)
		assert.Equal(t, 1, run.Misses)
		assert.Equal(t, 2*time.Minute+8*time.Second, run.Time)

		refused(t, refusal.Forbidden, errOf(guest.Tables.Watch(ctx, hers)))
		refused(t, refusal.Forbidden, errOf(grace.Tables.Get(ctx, hers)))
		own := grace.openDaily("tiles").Table
		refused(t, refusal.Forbidden, errOf(grace.Reviews.Start(ctx, hers)))
		assert.Empty(t, grace.day().Games[2].Leaders[0].Table)
		assert.Equal(t, finished.Options(), grace.do(own, table.Resign).Options())
		assert.Equal(t, puzzle.Failed, grace.day().Games[2].Status)
		grace.must(grace.Tables.Get(ctx, grace.day().Games[2].Leaders[0].Table))
	})
}

func TestThereIsNoHelpAtACopyOfAnOpenDaily(t *testing.T) {
	t.Parallel()
	inArcade(t, func(t *testing.T, a arcade) {
		ctx, ada := t.Context(), a.enter("ada")
		run := ada.openDaily("connect4")
		const position = "from=4 1 5 3 7 6 4 5 4 4 3 3 1 6 5 6 6 5 3"
		copied, hotSeat := ada.open("connect4", position, "seats=bot,me"), ada.open("connect4", "seats=me,me")
		refused(t, refusal.Forbidden, errOf(ada.Tables.Hint(ctx, copied)))
		refused(t, refusal.Forbidden, errOf(ada.Tables.Hint(ctx, hotSeat)))
		ended := ada.do(ada.open("connect4", position, "seats=bot,me"), table.Resign).Code
		refused(t, refusal.Forbidden, errOf(ada.Reviews.Start(ctx, ended)))
		assert.NoError(t, errOf(ada.Tables.Hint(ctx, ada.open("tictactoe", "seats=me,me"))))

		ada.solveDaily(run, "4 3 5 6")
		assert.NoError(t, errOf(ada.Tables.Hint(ctx, copied)))
	}, arcadetest.KnownPuzzles)
}
