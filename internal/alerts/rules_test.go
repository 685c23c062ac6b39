package alerts_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/alerts"
	"arcade/internal/notify"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/gametest"
	"arcade/lobby"
)

func TestAnAlertFromANodeOfRelease1KeepsItsMeaning(t *testing.T) {
	l, ctx := arcadetest.Lobby(t), t.Context()
	ada, grace := arcadetest.Enter(t, l, "ada"), arcadetest.Enter(t, l, "grace")
	must := func(s *table.Snapshot, err error) *table.Snapshot {
		t.Helper()
		require.NoError(t, err)
		return s
	}
	kind := func(s *table.Snapshot, v *lobby.Visit) notify.AlertKind {
		return alerts.KindOfEvent(notify.PlayerEvent{Release1Alert: "A sentence."}, s, v.Me.Player().ID)
	}

	s := must(ada.Tables.New(ctx, "chess", gametest.Settings("seats=me,@grace", "order=listed")))
	assert.Equal(t, notify.Challenged, kind(s, grace))
	s = must(grace.Tables.Join(ctx, s.Code, "", ""))
	assert.Equal(t, notify.GameStarted, kind(s, ada))
	assert.Equal(t, notify.GameStarted, kind(s, grace), "though it is not her turn")
	s = must(ada.Tables.Act(ctx, s.Code, table.Play(table.Move{Text: "e4"})))
	assert.Equal(t, notify.YourTurn, kind(s, grace))
	s = must(grace.Tables.Act(ctx, s.Code, table.Play(table.Move{Text: "e5"})))
	s = must(grace.Tables.Act(ctx, s.Code, table.Draw))
	assert.Equal(t, notify.OfferMade, kind(s, ada))
	s = must(grace.Tables.Act(ctx, s.Code, table.Resign))
	assert.Equal(t, notify.GameEnded, kind(s, ada))

	s = must(ada.Tables.New(ctx, "chess", gametest.Settings("seats=me,bot:easy", "order=listed")))
	s = must(ada.Tables.Act(ctx, s.Code, table.Resign))
	assert.Equal(t, notify.GameEnded, kind(s, ada), "against a bot")
}

func TestTheAlertForAResultGoesWhenItIsTakenBack(t *testing.T) {
	l, ctx := arcadetest.Lobby(t), t.Context()
	atTable, elsewhere := arcadetest.Enter(t, l, "ada"), arcadetest.Enter(t, l, "ada")
	s, err := atTable.Tables.New(ctx, "tictactoe", gametest.Settings("seats=me,bot", "order=listed", "from=a1 b1 a2 b2"))
	require.NoError(t, err)
	win := func() {
		_, err := atTable.Tables.Act(ctx, s.Code, table.Play(table.Move{Text: "a3"}))
		require.NoError(t, err)
	}
	unread := func() notify.AlertKind { return elsewhere.News.Take().TableAlerts[0].Alert.Kind }

	win()
	s, err = atTable.Tables.Undo(ctx, s.Code)
	require.NoError(t, err)
	assert.Equal(t, notify.NoAlert, unread())
	fromAnotherNode := notify.PlayerEvent{Alert: notify.GameEnded}
	assert.Equal(t, notify.NoAlert, alerts.KindOfEvent(fromAnotherNode, s, atTable.Me.Player().ID))
	win()
	assert.Equal(t, notify.GameEnded, unread())
}
