package tui_test

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/testkit/arcadetest"
	"arcade/tui"
	"arcade/tui/internal/board"
	"arcade/tui/internal/pace"
)

func TestARoundCountsSecondsOnlyNearItsEnd(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
		m := newModel(t, v, tui.Start{Table: string(newTable(t, v, "tiles seats=me,me").Code)}, "ARCADE_MOTION=off")
		for _, left := range []string{"under 2 minutes", "under 1 minute", "0:30", "0:29"} {
			assert.Contains(t, m.View().Content, "The round ends in "+left+".")
			assert.NotContains(t, m.View().Content, "Everyone draws",
				"the opening deal would read as what the round's end brings")
			time.Sleep(time.Until(m.NextRedraw()))
			m.Update(tea.MouseWheelMsg{})
		}
	})
}

func TestOnABusyArcadeARoundCountsTensOfSeconds(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
		m := newModel(t, v, tui.Start{Table: string(newTable(t, v, "tiles seats=me,me").Code)}, "ARCADE_MOTION=off")
		for _, left := range []string{"1 minute", "30 seconds", "20 seconds", "10 seconds"} {
			time.Sleep(time.Until(m.NextRedraw()))
			exhaustBudget(m)
			m.Update(tea.MouseWheelMsg{})
			assert.Contains(t, m.View().Content, "The round ends in under "+left+".")
		}
		assert.Zero(t, m.NextRedraw(), "the table tells of the end itself")
	})
}

func exhaustBudget(m model) {
	for m.Budget().RoomForMotion() {
		m.Budget().Spend()
	}
}

func TestALargeAudienceHasNoMotionButItsPlayersDo(t *testing.T) {
	t.Parallel()
	nextFrames := map[int]time.Duration{
		pace.SmallAudience:     board.Frame,
		pace.SmallAudience + 1: time.Second,
		400:                    2 * time.Second,
	}
	for watchers, next := range nextFrames {
		synctest.Test(t, func(t *testing.T) {
			arcade := arcadetest.Lobby(t)
			ada := arcadetest.Enter(t, arcade, "ada")
			start := tui.Start{Table: string(newTable(t, ada, "connect4 seats=me,me clock=5+0").Code)}
			player, watcher := newModel(t, ada, start), newModel(t, arcadetest.Enter(t, arcade, "grace"), start)
			for range watchers - 1 {
				_, err := arcadetest.Enter(t, arcade, "").Tables.Watch(t.Context(), code.Code(start.Table))
				require.NoError(t, err)
			}
			for range 2 {
				time.Sleep(time.Second)
				watcher.takeNews()
				player.press("4")
				assert.Equal(t, board.Frame, time.Until(player.NextRedraw()))
			}
			time.Sleep(500 * time.Millisecond)
			watcher.takeNews()
			assert.Equal(t, next, time.Until(watcher.NextRedraw()), "%d watchers", watchers)
		})
	}
}

func TestOnABusyArcadeNothingMovesAndOnlyAClockNearItsFlagTicksEverySecond(t *testing.T) {
	t.Parallel()
	for clock, next := range map[string]time.Duration{"2+0": time.Second, "3+0": 5 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
			m := newModel(t, v, tui.Start{Table: string(newTable(t, v, "connect4 seats=me,me clock="+clock).Code)})
			exhaustBudget(m)
			m.press("4 4")
			assert.Equal(t, next, time.Until(m.NextRedraw()), clock)
		})
	}
}

func TestAPlayerWhoDrawsTooMuchGetsFramesLateButLosesNoKey(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		m := newModel(t, arcadetest.Enter(t, arcadetest.Lobby(t), "ada"), tui.Start{}, "ARCADE_MOTION=off")
		for range 200 {
			m.Update(tea.WindowSizeMsg{Width: 400, Height: 150})
		}
		before := m.View().Content
		m.Update(tea.KeyPressMsg{Code: '?', Text: "?"})
		assert.Equal(t, before, m.View().Content, "the frame waits")
		time.Sleep(100 * time.Millisecond)
		m.Update(tea.MouseWheelMsg{})
		assert.NotEqual(t, before, m.View().Content, "the help has opened")
	})
}
