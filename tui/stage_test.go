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
	"arcade/internal/lobby"
	"arcade/internal/table"
	"arcade/internal/testkit/arcadetest"
	"arcade/internal/tournament"
	"arcade/tui"
)

// The names that take the most room.
const longName, wideName = "Maximiliana-Wolfgang", "長い名前の人長い名前"

// stage is an arcade in which a scene is set, in fake time.
type stage struct {
	*testing.T
	arcade *lobby.Lobby
	cast   []*lobby.Visit
}

// perform sets a scene, and hands over its screen. A tournament seeds all chance, so its test cannot be parallel.
func perform(t *testing.T, set func(*stage) model, look func(*testing.T, model)) {
	synctest.Test(t, func(t *testing.T) { look(t, set(&stage{T: t, arcade: arcadetest.Lobby(t)})) })
}

// actor is the same visit for the same number. Scenes are seen by actor 0, unless they say otherwise.
func (s *stage) actor(number int) *lobby.Visit {
	names := []string{"ada", wideName, longName, "grace", "linus", "ken", "margaret", "rob"}
	for i := len(s.cast); i <= number; i++ {
		name := names[i%len(names)]
		if i >= len(names) {
			name = fmt.Sprintf("%.8s%d", name, i)
		}
		s.cast = append(s.cast, arcadetest.Enter(s, s.arcade, name))
	}
	return s.cast[number]
}

// open shows an actor's screen, and presses keys on it.
func (s *stage) open(actor int, start tui.Start, keys string) model {
	m := newModel(s, s.actor(actor), start, "ARCADE_MOTION=off")
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	s.settle(m)
	m.press(keys)
	s.settle(m)
	return m
}

// settle passes on news until none comes.
func (s *stage) settle(m model) {
	for {
		ctx, cancel := context.WithTimeout(s.Context(), 300*time.Millisecond)
		news, err := m.visit.Next(ctx)
		if cancel(); err != nil {
			return
		}
		m.Hear(news)
	}
}

func (s *stage) lobby(keys string) model { return s.open(0, tui.Start{}, keys) }

// sitting is a table, with the actors at it in the order of their seats.
type sitting struct {
	*stage
	code   code.Code
	actors []int
}

// table has the first of some actors make a table, and the others join it.
func (s *stage) table(gameAndOptions string, actors ...int) sitting {
	time.Sleep(time.Second) // lists go by age
	c := newTable(s, s.actor(actors[0]), gameAndOptions+" order=listed").Code
	for _, actor := range actors[1:] {
		_, err := s.actor(actor).Join(s.Context(), c, "", "")
		require.NoError(s, err)
	}
	return sitting{s, c, actors}
}

// full is a table with so many seats, all taken.
func (s *stage) full(gameAndOptions string, seats int) sitting {
	return s.table(gameAndOptions+" seats=me"+strings.Repeat(",open", seats-1), firstActors(seats)...)
}

func firstActors(count int) (actors []int) {
	for actor := range count {
		actors = append(actors, actor)
	}
	return actors
}

func (t sitting) do(seat int, deed table.Action) sitting {
	_, err := t.actor(t.actors[seat]).Act(t.Context(), t.code, deed)
	require.NoError(t, err)
	return t
}

func (t sitting) move(seat int, text string) sitting {
	return t.do(seat, table.Play(table.Move{Text: text}))
}

// play makes each move for whoever is to act.
func (t sitting) play(moves string) sitting {
	for move := range strings.FieldsSeq(moves) {
		snap, err := t.actor(t.actors[0]).Get(t.Context(), t.code)
		require.NoError(t, err)
		time.Sleep(2 * time.Second)
		t.move(int(snap.ToAct()[0]), move)
	}
	return t
}

// roll has the host load the die for each of some faces.
func (t sitting) roll(faces ...int) sitting {
	for _, face := range faces {
		t.move(0, "dice "+strings.Repeat("0,", face-1)+"1"+strings.Repeat(",0", 6-face)).play("roll")
	}
	return t.move(0, "dice fair")
}

func (t sitting) say(seat int, text string) sitting {
	_, err := t.actor(t.actors[seat]).SayAt(t.Context(), t.code, text)
	require.NoError(t, err)
	return t
}

// seenBy opens the table on an actor's screen.
func (t sitting) seenBy(actor int, keys string) model {
	_, err := t.actor(actor).Watch(t.Context(), t.code)
	require.NoError(t, err)
	return t.open(actor, tui.Start{Table: string(t.code)}, keys)
}

// crowd fills the lobby with tables, talk and a seek.
func (s *stage) crowd() *stage {
	s.table("chess clock=1d", 0, 2).play("e4 e5")
	s.table("snakes seats=me,open,open,open", 1, 4)
	s.table("connect4 clock=5+3", 2, 1)
	s.table("gomoku", 5, 6)
	require.NoError(s, s.actor(7).Seek(s.Context(), "tiles"))
	for i, text := range []string{"誰か五目並べをしませんか", "Anyone for a long game of chess after lunch?", "after this one"} {
		require.NoError(s, s.actor(i+1).Say(text))
	}
	return s
}

// history has actor 0 finish some rated games.
func (s *stage) history() *stage {
	for i, id := range strings.Fields("chess chess chess connect4 chess") {
		moves := map[string]string{"chess": "e4 e5", "connect4": "4 4"}[id]
		s.table(id+" rated=true clock=5+3", 0, i%4+1).play(moves).do(min(i%3, 1), table.Resign)
	}
	return s
}

// cup is a tournament of actor 0's, some rounds in.
func (s *stage) cup(format string, entrants, rounds int) tui.Start {
	host, ctx := s.actor(0), s.Context()
	s.actor(entrants)
	cryptotest.SetGlobalRandom(s.T, 1) // for the lot
	cup, err := host.NewTournament(ctx, "connect4", []game.Setting{{Name: "format", Value: format}})
	require.NoError(s, err)
	for actor := 1; actor <= entrants; actor++ {
		_, err := s.actor(actor).ActInTournament(ctx, cup.Code, tournament.Join)
		require.NoError(s, err)
	}
	for round := range rounds {
		for _, g := range cup.Running() {
			for _, v := range s.cast {
				if v.Player().ID == cup.Entrant(g.Seats[round%2]).ID {
					_, err := v.Act(ctx, g.Table, table.Resign)
					require.NoError(s, err)
				}
			}
		}
		synctest.Wait()
		_, _ = host.ActInTournament(ctx, cup.Code, tournament.Start) // it counts only the first time
		cup, err = host.WatchTournament(ctx, cup.Code, "")
		require.NoError(s, err)
	}
	return tui.Start{Tournament: string(cup.Code)}
}
