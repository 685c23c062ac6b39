package tui_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"

	"arcade/internal/testkit/arcadetest"
	"arcade/tui"
	"arcade/tui/internal/theme"
)

// tick waits for the next frame that the screen has asked for, and returns how long that took.
func (m model) tick() time.Duration {
	wait := time.Until(m.NextRedraw())
	time.Sleep(wait)
	m.Update(tea.MouseWheelMsg{})
	return wait
}

func TestAClockWarnsWhenTimeIsShortAndThenShowsTenths(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
		start := tui.Start{Table: string(newTable(t, v, "connect4 seats=me,me clock=1+0").Code)}
		m := newModel(t, v, start, "ARCADE_MOTION=off")
		m.press("4 4")
		time.Sleep(38 * time.Second)
		m.Update(tea.MouseWheelMsg{})
		m.tick()
		assert.Regexp(t, `m 0:21 `, m.View().Content)
		m.tick()
		assert.Contains(t, m.View().Content, " ! 0:20 ")
		for range 10 {
			assert.Equal(t, time.Second, m.tick())
		}
		assert.Contains(t, m.View().Content, " ! 0:10 ")
		assert.Equal(t, 100*time.Millisecond, m.tick())
		assert.Contains(t, m.View().Content, " ! 0:09.9 ")

		exhaustBudget(m)
		m.tick()
		assert.Contains(t, m.View().Content, " ! 0:10 ", "a busy arcade must not show tenths that stand still")
		assert.Equal(t, 800*time.Millisecond, m.tick())
	})
}

func TestTheBellRingsOnceWhenTimeIsShort(t *testing.T) {
	t.Parallel()
	// Both clocks are short of time after 21 s, and are lifted clear of that by each move.
	for clock, want := range map[string]int{"0.5+21": 1, "30s": 3} {
		synctest.Test(t, func(t *testing.T) {
			s := &fixture{T: t, arcade: arcadetest.Lobby(t)}
			game := s.full("connect4 clock="+clock, 2)
			r := run(t.Context(), t, s.visitor(0), tui.Start{Table: string(game.code)})
			r.Expect("Your turn")
			game.move(0, "1").move(1, "2")
			for round := range 3 {
				wait := 21 * time.Second
				if round == 0 && clock == "0.5+21" {
					wait = 29 * time.Second
				}
				time.Sleep(wait)
				r.Expect("! 0:0")
				game.move(0, "3").move(1, "3")
			}
			synctest.Wait()
			sent := r.Raw.String()
			assert.Equal(t, want, strings.Count(sent, "\a")-strings.Count(sent, "\x1b]"), clock)
		})
	}
}

func TestEachClockIsOnItsPlayersSideOfTheBoard(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := &fixture{T: t, arcade: arcadetest.Lobby(t)}
		game := s.table("chess clock=5+3", 0, 3)
		isBelow := func(m model, size viewport, name, other string) bool {
			lines := m.render(size)
			lineOf := func(name string) int {
				return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, name) })
			}
			return lineOf(other) >= 0 && lineOf(name) > lineOf(other)+8
		}
		white, black := game.openAs(0, ""), game.openAs(3, "")
		for _, size := range append([]viewport{large, {80, 28, theme.Dark, theme.TrueColour}}, usualViewports...) {
			assert.True(t, isBelow(white, size, "ada", "grace"), size)
			assert.True(t, isBelow(black, size, "grace", "ada"), size)
		}
		white.press("f")
		assert.True(t, isBelow(white, large, "grace", "ada"), "the clocks turn with the board")
	})
}
