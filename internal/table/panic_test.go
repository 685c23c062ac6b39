package table_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	tictactoebot "arcade/internal/bot/tictactoe"
	"arcade/internal/catalog"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
	"arcade/internal/refusal"
)

// panicky is a game whose rules panic in the method that is named.
type panicky struct {
	game.Game
	breaksIn *atomic.Value
}

type panickyState struct {
	game.State
	rules panicky
}

func (b panicky) enter(method string) {
	if b.breaksIn.Load() == method {
		panic("a fault in " + method)
	}
}

func (b panicky) Start(seats int, o game.Options) (game.State, error) {
	b.enter("Start")
	s, err := b.Game.Start(seats, o)
	return panickyState{s, b}, err
}

func (s panickyState) Apply(seat game.Seat, move game.Move) game.State {
	s.rules.enter("Apply")
	return panickyState{s.State.Apply(seat, move), s.rules}
}

func (s panickyState) View(seat game.Seat) game.View {
	s.rules.enter("View")
	return s.State.View(seat)
}

func TestAPanicInTheRulesFailsOnlyThatRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rules := panicky{tictactoe.Game, new(atomic.Value)}
		r := newFixture(t, catalog.Catalog{{Game: rules, Bot: tictactoebot.Bot{}}})
		m := r.open("tictactoe", "seats=me,bot:easy", "order=listed")
		setup, err := parse(rules)
		require.NoError(t, err)

		rules.breaksIn.Store("Apply")
		m.refuses(refusal.Unavailable, ada, move("a1"))

		rules.breaksIn.Store("Start")
		r.restart(0)
		_, err = r.registry.Open(t.Context(), setup)
		assert.True(t, refusal.Is(err, refusal.Unavailable))
		_, err = r.registry.Peek(t.Context(), m.code)
		assert.True(t, refusal.Is(err, refusal.Unavailable))

		rules.breaksIn.Store("View")
		m.play("a1")
		r.pass(time.Second)
		assert.False(t, m.now().IsTurnOf(ada))

		rules.breaksIn.Store("nothing")
		r.pass(5 * time.Second)
		assert.True(t, m.now().IsTurnOf(ada))
	})
}
