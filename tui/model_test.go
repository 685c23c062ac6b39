package tui_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/testkit/gametest"
	"arcade/lobby"
	"arcade/tui"
	"arcade/tui/internal/board/boardtest"
	"arcade/tui/internal/theme"
)

// model drives the screens frame by frame, in fake time.
type model struct {
	tui.Model
	visit *lobby.Visit
}

func newModel(t testing.TB, v *lobby.Visit, start tui.Start, env ...string) model {
	m := model{tui.NewModel(t.Context(), v, start, env...), v}
	t.Cleanup(m.Close)
	return m
}

func (m model) press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		m.Update(boardtest.Key(name))
	}
}

// takeNews passes on the news, if any comes within a moment.
func (m model) takeNews() {
	ctx, cancel := context.WithTimeout(context.Background(), 150*time.Millisecond)
	defer cancel()
	if news, err := m.visit.News.Next(ctx); err == nil {
		m.HandleNews(news)
	}
}

func newTable(t testing.TB, v *lobby.Visit, gameAndOptions string) *table.Snapshot {
	words := strings.Fields(gameAndOptions)
	s, err := v.Tables.New(t.Context(), words[0], gametest.Settings(words[1:]...))
	require.NoError(t, err)
	return s
}

func TestNoScreenExceedsItsWindow(t *testing.T) {
	t.Parallel()
	keys := strings.Fields("up down left right enter enter esc esc tab space backspace pgdown end " +
		"a c e g h i l m n p r s t v w x y z 1 4 / ? ! 日 👍🏽")
	for seed, options := range []string{
		"chess seats=me,@grace clock=5+3",
		"chess seats=me,me clock=3d",
		"connect4 cols=12 rows=10 seats=me,me,me,me",
		"cube size=5 seats=me,me",
		"tictactoe size=100 seats=me,open,open",
		"gomoku seats=me,me",
		"snakes seats=me,me,me,me",
		"tiles clock=5m seats=me" + strings.Repeat(",me", 31),
	} {
		synctest.Test(t, func(t *testing.T) {
			rng, arcade := rand.New(rand.NewPCG(uint64(seed), 0)), arcadetest.Lobby(t)
			require.NoError(t, arcadetest.Enter(t, arcade, "grace").Chat.Say(strings.Repeat("日本語 é ❤️ 👨‍👩‍👧 ", 12)))
			v := arcadetest.Enter(t, arcade, "長い名前の人長い名前")
			start := tui.Start{Table: string(newTable(t, v, options).Code)}
			m := newModel(t, v, start, fmt.Sprint("ARCADE_THEME=", theme.Names()[seed%4]))
			size := tea.WindowSizeMsg{Width: 80, Height: 24}
			for step := range 400 {
				switch n := rng.IntN(10); {
				case n < 3 || step < 40:
					size = tea.WindowSizeMsg{Width: 1 + rng.IntN(170), Height: 1 + rng.IntN(55)}
					if n == 0 {
						size = tea.WindowSizeMsg{Width: 40, Height: 16}
					}
					m.Update(size)
				case n == 3:
					x, y := rng.IntN(size.Width), rng.IntN(size.Height)
					m.Update(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
				case n == 4:
					m.takeNews()
				default:
					m.press(keys[rng.IntN(len(keys))])
				}
				lines := strings.Split(m.View().Content, "\n")
				require.LessOrEqual(t, len(lines), size.Height)
				for _, line := range lines {
					if max(ansi.StringWidth(line), ansi.StringWidthWc(line)) > size.Width {
						require.FailNow(t, "a line is too wide", "%s, step %d, %v:\n%s",
							options, step, size, ansi.Strip(m.View().Content))
					}
				}
			}
		})
	}
}

func TestEveryGameHasABoardAndAPreview(t *testing.T) {
	t.Parallel()
	v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
	m := newModel(t, v, tui.Start{})
	for _, g := range v.Catalog.Games() {
		assert.Contains(t, ansi.Strip(m.View().Content), "─ "+g.Info().Title+" ─")
		m.press("h")
		assert.Contains(t, m.View().Content, "Moves", g.Info().ID)
		m.press("esc down")
	}
}

func TestATimerRunsOnlyUntilTheNextChange(t *testing.T) {
	t.Parallel()
	for _, options := range []string{"clock=none", "clock=5+0", "clock=2h"} {
		timed := options != "clock=none"
		synctest.Test(t, func(t *testing.T) {
			v := arcadetest.Enter(t, arcadetest.Lobby(t), "ada")
			start := tui.Start{Table: string(newTable(t, v, "connect4 seats=me,me "+options).Code)}
			m := newModel(t, v, start, "ARCADE_MOTION=off")
			assert.Zero(t, m.NextRedraw(), "no clock runs yet")
			m.press("4 4")
			for i := 0; i < 3 && timed; i++ {
				before := m.View().Content
				time.Sleep(time.Until(m.NextRedraw()) - time.Millisecond)
				m.Update(tea.MouseWheelMsg{})
				assert.Equal(t, before, m.View().Content, options)
				time.Sleep(time.Millisecond)
				m.Update(tea.MouseWheelMsg{})
				assert.NotEqual(t, before, m.View().Content, options)
			}
			assert.Equal(t, !timed, m.NextRedraw().IsZero(), options)
			m.press("esc t h i")
			assert.Zero(t, m.NextRedraw(), "the lobby, while typing")
		})
	}
}

// BenchmarkFrame is what the screens cost for a key, short of Bubble Tea's renderer.
func BenchmarkFrame(b *testing.B) {
	cases := map[string]string{
		"lobby unchanged": "x",
		"lobby next game": "down",
		"table unchanged": "x",
		"table aim":       "left right",
	}
	for name, keys := range cases {
		b.Run(name, func(b *testing.B) {
			v, start := arcadetest.Enter(b, arcadetest.Lobby(b), "ada"), tui.Start{}
			if strings.HasPrefix(name, "table") {
				start.Table = string(newTable(b, v, "connect4 seats=me,me").Code)
			}
			m, names := newModel(b, v, start), strings.Fields(keys)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				m.press(names[i%len(names)])
			}
		})
	}
}

// The lobby and a table are not drawn between keys that arrive together, so no key may rely on a frame.
func TestKeysThatArriveTogetherActAsTheyDoApart(t *testing.T) {
	for _, c := range []struct{ scene, keys string }{
		{"lobby", "down down h enter left enter esc esc tab end up"},
		{"lobby", "w end up tab home down"},
		{"chess-replay", "end left f esc v right"},
		{"tiles-full", "pgup pgup pgdown tab t h i enter a"},
	} {
		var apart string
		runScene(t, scenes[c.scene], func(_ *testing.T, m model) {
			m.press(c.keys)
			apart = anyCode.ReplaceAllString(ansi.Strip(m.View().Content), "")
		})
		runScene(t, scenes[c.scene], func(t *testing.T, m model) {
			var keys []tea.KeyPressMsg
			for name := range strings.FieldsSeq(c.keys) {
				keys = append(keys, boardtest.Key(name))
			}
			m.PressTogether(keys...)
			assert.Equal(t, apart, anyCode.ReplaceAllString(ansi.Strip(m.View().Content), ""), c.keys)
		})
	}
}
