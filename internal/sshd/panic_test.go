package sshd_test

import (
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/hosting"
	"arcade/internal/testkit/arcadetest"
)

// panickyGame is a game whose views, once it is broken, panic in any front end that shows them.
type panickyGame struct {
	game.Game
	broken *atomic.Bool
}

type panickyState struct {
	game.State
	broken *atomic.Bool
}

type panickyView struct{ game.View }

func (c panickyGame) Start(seats int, o game.Options) (game.State, error) {
	s, err := c.Game.Start(seats, o)
	return panickyState{s, c.broken}, err
}

func (s panickyState) Apply(seat game.Seat, move game.Move) game.State {
	return panickyState{s.State.Apply(seat, move), s.broken}
}

func (s panickyState) View(seat game.Seat) game.View {
	if s.broken.Load() {
		return panickyView{}
	}
	return s.State.View(seat)
}

func (panickyView) MarshalJSON() ([]byte, error) { panic("a fault in a view") }

func TestAPanicEndsOnlyTheSessionsThatMeetIt(t *testing.T) {
	t.Parallel()
	rules := panickyGame{tictactoe.Game, new(atomic.Bool)}
	server := arcadetest.Serve(t, func(config *hosting.Config) {
		config.Catalog = append(catalog.Catalog{{Game: rules}}, config.Catalog[:2]...)
	})
	ada, grace := server.Dial(t, "ada"), server.Dial(t, "grace")
	elsewhere, mover := grace.API(), ada.API()
	unharmed, code := elsewhere.New("connect4", `"seats":"me,me"`).Code, mover.New("tictactoe", `"seats":"me,me"`).Code
	screen, lines, api := grace.Screen("watch "+code, 80, 24), grace.Lines("watch "+code), grace.API()
	screen.Expect("Moves")
	lines.Expect("a b c")
	api.Do("watch", code)

	rules.broken.Store(true)
	mover.Send(`{"op":"move","table":"` + code + `","move":"a1"}`)
	for name, wait := range map[string]func() int{
		"screen": screen.Wait, "line mode": lines.Wait, "api": api.Wait, "mover": mover.Wait,
	} {
		assert.Equal(t, 1, wait(), name)
	}
	screen.Expect("could not do that just now")
	assert.False(t, screen.AltScreen())
	assert.NotContains(t, screen.Raw.String(), "goroutine")

	elsewhere.Move(unharmed, "4")
	assert.NotContains(t, grace.Must("who").Stdout, "ada")
	rules.broken.Store(false)
	assert.Equal(t, []string{"a1"}, ada.API().Do("get", code).Moves)
}
