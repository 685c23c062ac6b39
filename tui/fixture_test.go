package tui_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/require"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/hosting"
	"arcade/internal/store"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/tournament"
	"arcade/lobby"
	"arcade/tui"
)

// These are the names that take the most room.
const longName, wideName = "Maximiliana-Wolfgang", "長い名前の人長い名前"

// fixture is an arcade in fake time, with helpers that build a scene in it.
type fixture struct {
	*testing.T
	arcade *lobby.Lobby
	store  *store.Store
	visits []*lobby.Visit
}

// runScene builds a scene and passes its screen to check. A scene with a tournament seeds the global random source,
// so its test cannot be parallel.
func runScene(t *testing.T, build func(*fixture) model, check func(*testing.T, model)) {
	synctest.Test(t, func(t *testing.T) {
		s := &fixture{T: t}
		s.arcade = arcadetest.Lobby(t, func(config *hosting.Config) {
			s.store = config.Store
			arcadetest.KnownPuzzles(config)
			slowDownEvaluations(config.Catalog)
		})
		check(t, build(s))
	})
}

// visitor returns the visit with a number, entering it if need be.
// Scenes are seen by visitor 0, unless they say otherwise.
func (s *fixture) visitor(number int) *lobby.Visit {
	names := []string{"ada", wideName, longName, "grace", "linus", "ken", "margaret", "rob"}
	for i := len(s.visits); i <= number; i++ {
		name := names[i%len(names)]
		if i >= len(names) {
			name = fmt.Sprintf("%.8s%d", name, i)
		}
		s.visits = append(s.visits, arcadetest.Enter(s, s.arcade, name))
	}
	return s.visits[number]
}

// open shows a visitor's screen, and presses keys on it.
func (s *fixture) open(visitor int, start tui.Start, keys string) model {
	m := newModel(s, s.visitor(visitor), start, "ARCADE_MOTION=off")
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	s.drainNews(m)
	m.press(keys)
	s.drainNews(m)
	return m
}

// drainNews passes on news until none comes.
func (s *fixture) drainNews(m model) {
	for {
		ctx, cancel := context.WithTimeout(s.Context(), 300*time.Millisecond)
		news, err := m.visit.News.Next(ctx)
		cancel()
		if err != nil {
			return
		}
		m.HandleNews(news)
	}
}

func (s *fixture) lobby(keys string) model { return s.open(0, tui.Start{}, keys) }

func (s *fixture) tv(start tui.Start) model {
	start.TV = true
	return s.open(0, start, "")
}

// seatedTable is a table, with the visitors at it in the order of their seats.
type seatedTable struct {
	*fixture
	code     code.Code
	visitors []int
}

// table has the first of some visitors make a table, and the others join it.
func (s *fixture) table(gameAndOptions string, visitors ...int) seatedTable {
	time.Sleep(time.Second) // Lists are sorted by age, so no two tables may be as old.
	c := newTable(s, s.visitor(visitors[0]), gameAndOptions+" order=listed").Code
	for _, visitor := range visitors[1:] {
		_, err := s.visitor(visitor).Tables.Join(s.Context(), c, "", "")
		require.NoError(s, err)
	}
	return seatedTable{s, c, visitors}
}

// full is a table with so many seats, all taken.
func (s *fixture) full(gameAndOptions string, seats int) seatedTable {
	return s.table(gameAndOptions+" seats=me"+strings.Repeat(",open", seats-1), firstVisitors(seats)...)
}

func firstVisitors(count int) (visitors []int) {
	for visitor := range count {
		visitors = append(visitors, visitor)
	}
	return visitors
}

func (t seatedTable) do(seat int, action table.Action) seatedTable {
	_, err := t.visitor(t.visitors[seat]).Tables.Act(t.Context(), t.code, action)
	require.NoError(t, err)
	return t
}

func (t seatedTable) move(seat int, text string) seatedTable {
	return t.do(seat, table.Play(table.Move{Text: text}))
}

// play makes each move for whoever is to act.
func (t seatedTable) play(moves string) seatedTable {
	for move := range strings.FieldsSeq(moves) {
		snap, err := t.visitor(t.visitors[0]).Tables.Get(t.Context(), t.code)
		require.NoError(t, err)
		time.Sleep(2 * time.Second)
		t.move(int(snap.ToAct()[0]), move)
	}
	return t
}

// roll has the host load the die for each of some faces.
func (t seatedTable) roll(faces ...int) seatedTable {
	for _, face := range faces {
		t.move(0, "dice "+strings.Repeat("0,", face-1)+"1"+strings.Repeat(",0", 6-face)).play("roll")
	}
	return t.move(0, "dice fair")
}

func (t seatedTable) say(seat int, text string) seatedTable {
	_, err := t.visitor(t.visitors[seat]).Chat.SayAt(t.Context(), t.code, text)
	require.NoError(t, err)
	return t
}

// openAs opens the table on a visitor's screen.
func (t seatedTable) openAs(visitor int, keys string) model {
	_, err := t.visitor(visitor).Tables.Watch(t.Context(), t.code)
	require.NoError(t, err)
	return t.open(visitor, tui.Start{Table: string(t.code)}, keys)
}

// crowd fills the lobby with tables, talk and a seek.
func (s *fixture) crowd() *fixture {
	s.table("chess clock=1d", 0, 2).play("e4 e5")
	s.table("snakes seats=me,open,open,open", 1, 4)
	s.table("connect4 clock=5+3", 2, 1)
	s.table("gomoku", 5, 6)
	require.NoError(s, s.visitor(7).Seeks.Seek(s.Context(), "tiles"))
	for i, text := range []string{"誰か五目並べをしませんか", "Anyone for a long game of chess after lunch?", "after this one"} {
		require.NoError(s, s.visitor(i+1).Chat.Say(text))
	}
	return s
}

// history has visitor 0 finish some rated games.
func (s *fixture) history() *fixture {
	for i, id := range strings.Fields("chess chess chess connect4 chess") {
		moves := map[string]string{"chess": "e4 e5", "connect4": "4 4"}[id]
		s.table(id+" rated=true clock=5+3", 0, i%4+1).play(moves).do(min(i%3, 1), table.Resign)
	}
	return s
}

// tournament is a tournament of visitor 0's, some rounds in.
func (s *fixture) tournament(format string, entrants, rounds int) tui.Start {
	host, ctx := s.visitor(0), s.Context()
	s.visitor(entrants)
	cryptotest.SetGlobalRandom(s.T, 1) // The pairings are drawn at random.
	cup, err := host.Tournaments.New(ctx, "connect4", []game.Setting{{Name: "format", Value: format}})
	require.NoError(s, err)
	for visitor := 1; visitor <= entrants; visitor++ {
		_, err := s.visitor(visitor).Tournaments.Act(ctx, cup.Code, tournament.Join)
		require.NoError(s, err)
	}
	for round := range rounds {
		for _, g := range cup.Running() {
			for _, v := range s.visits {
				if v.Me.Player().ID == cup.Entrant(g.Seats[round%2]).ID {
					_, err := v.Tables.Act(ctx, g.Table, table.Resign)
					require.NoError(s, err)
				}
			}
		}
		synctest.Wait()
		_, _ = host.Tournaments.Act(ctx, cup.Code, tournament.Start) // Only the first start succeeds.
		cup, err = host.Tournaments.Watch(ctx, cup.Code, "")
		require.NoError(s, err)
	}
	return tui.Start{Tournament: string(cup.Code)}
}
