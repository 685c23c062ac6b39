package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/store"
	"arcade/internal/table"
)

// playing opens a table of chess with these players in its seats.
func playing(c code.Code, players ...account.Player) table.Change {
	opened := change(c, 1)
	opened.Relisted, opened.Summary.Status, opened.Summary.Opened = true, table.Playing, time.Now()
	for _, p := range players {
		opened.Summary.Seats = append(opened.Summary.Seats, table.Person(p, 0))
	}
	return opened
}

// finished is a rated game that the first of two players has won.
func finished(c code.Code, players ...account.Player) table.Change {
	won := playing(c, players...)
	won.Summary.Status, won.Summary.Outcome = table.Finished, new(game.Win(0, game.Resigned))
	won.Entries[0].Outcome = won.Summary.Outcome
	won.Result = &table.Result{Players: []account.ID{players[0].ID, players[1].ID}, Places: []int{0, 1}}
	return won
}

func codes(summaries []table.Summary, err error) func(*testing.T) []code.Code {
	var listed []code.Code
	for _, summary := range summaries {
		listed = append(listed, summary.Code)
	}
	return must(listed, err)
}

func TestTablesAreListedToThoseWhoMaySeeThem(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, grace := t.Context(), enrol(t, db, "ada"), enrol(t, db, "grace")
		old, hidden, recent := playing("OLD", ada, grace), playing("HIDDEN", ada, grace), playing("RECENT", grace)
		old.Summary.Opened, hidden.Summary.Private = time.Now().Add(-time.Hour), true
		first, second := finished("FIRST", ada, grace), finished("SECOND", ada, grace)
		first.Entries[0].At, second.Summary.Private = time.Now().Add(-time.Hour), true
		must(db.Logs.Append(ctx, old, hidden, recent, first, second))(t)

		assert.Equal(t, []code.Code{"RECENT", "OLD"}, codes(db.Lists.PublicTables(ctx, table.Playing, 10))(t))
		assert.Equal(t, []code.Code{"RECENT"}, codes(db.Lists.PublicTables(ctx, table.Playing, 1))(t))
		assert.Empty(t, codes(db.Lists.PublicTables(ctx, table.Waiting, 10))(t))
		assert.Equal(t, []code.Code{"HIDDEN", "OLD"}, codes(db.Lists.TablesOf(ctx, ada.ID))(t))
		assert.Equal(t, []code.Code{"SECOND", "FIRST"}, codes(db.Lists.History(ctx, ada.ID, grace.ID, 0, 10))(t))
		assert.Equal(t, []code.Code{"FIRST"}, codes(db.Lists.History(ctx, ada.ID, grace.ID, 1, 10))(t))
		assert.Equal(t, []code.Code{"FIRST"}, codes(db.Lists.History(ctx, ada.ID, "stranger", 0, 10))(t))
		assert.Equal(t, hidden.Summary.Seats, must(db.Lists.Summary(ctx, "HIDDEN"))(t).Seats)
	})
}

func TestResultsMakeLeaderboardsAndRecords(t *testing.T) {
	onBoth(t, func(t *testing.T, db *store.Store) {
		ctx, ada, grace := t.Context(), enrol(t, db, "ada"), enrol(t, db, "grace")
		moved := must(db.Logs.Append(ctx, finished("SKILL", ada, grace)))(t)
		require.Len(t, moved, 2)
		assert.Equal(t, moved, must(db.Logs.Load(ctx, "SKILL", 0))(t).Ratings)
		lucky := finished("LUCK", grace, ada)
		lucky.Summary.Game, lucky.Result.Luck = "snakes", true
		assert.Empty(t, must(db.Logs.Append(ctx, lucky))(t))

		chess := []account.Standing{
			{Name: "ada", Game: "chess", Rating: moved[0].After, Games: 1, Provisional: true},
			{Name: "grace", Game: "chess", Rating: moved[1].After, Games: 1, Provisional: true},
		}
		snakes := []account.Standing{{Name: "grace", Game: "snakes", Rating: 1, Games: 1}}
		assert.Equal(t, chess, must(db.Stats.Top(ctx, account.Board{Game: "chess"}, 10))(t))
		assert.Equal(t, snakes, must(db.Stats.Top(ctx, account.Board{Game: "snakes"}, 10))(t))
		chess[0].Gain, chess[1].Gain = new(moved[0].After-1500), new(moved[1].After-1500)
		since := time.Now().Add(-time.Hour)
		assert.Equal(t, chess, must(db.Stats.TopSince(ctx, account.Board{Game: "chess"}, since, 10))(t))
		assert.Equal(t, snakes, must(db.Stats.TopSince(ctx, account.Board{Game: "snakes"}, since, 10))(t))
		assert.Empty(t, must(db.Stats.TopSince(ctx, account.Board{Game: "chess"}, soon(), 10))(t))
		assert.ElementsMatch(t, []account.Record{
			{Game: "chess", Wins: 1, Rating: moved[0].After, Trend: []int{moved[0].After}, Provisional: true},
			{Game: "snakes", Losses: 1, Trend: []int{}},
		}, must(db.Stats.Records(ctx, ada.ID, 10))(t))
	})
}
