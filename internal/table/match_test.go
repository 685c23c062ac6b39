package table_test

import (
	"strings"
	"sync/atomic"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// match is one table in a fixture.
type match struct {
	*fixture
	code code.Code
}

func (r *fixture) game(id string) game.Game {
	g, err := r.catalog.Game(id)
	require.NoError(r.t, err)
	return g
}

// open has Ada make a table.
func (r *fixture) open(gameID string, options ...string) match {
	r.t.Helper()
	return r.openWith(parse(r.game(gameID), options...))
}

func (r *fixture) openWith(setup table.Setup, err error) match {
	r.t.Helper()
	require.NoError(r.t, err)
	s, err := r.registry.Open(r.t.Context(), setup)
	require.NoError(r.t, err)
	return match{r, s.Code}
}

// duel starts a game between Ada, who is first, and Grace.
func (r *fixture) duel(gameID string, options ...string) match {
	r.t.Helper()
	m := r.open(gameID, append(options, "order=listed")...)
	m.do(grace, sit(""))
	return m
}

// trio starts a game between Ada, Grace and Linus, in that order.
func (r *fixture) trio(gameID string, options ...string) match {
	r.t.Helper()
	m := r.duel(gameID, append(options, "seats=me,open,open")...)
	m.do(linus, sit(""))
	return m
}

func sit(symbol string) table.Action {
	return func(id account.ID) table.Operation { return table.Sit(table.Person(player(id), 0), symbol) }
}

func move(text string) table.Action { return table.Play(table.Move{Text: text}) }

func (m match) now() *table.Snapshot {
	m.t.Helper()
	s, err := m.registry.Get(m.t.Context(), m.code)
	require.NoError(m.t, err)
	return s
}

func (m match) try(id account.ID, action table.Action) (*table.Snapshot, error) {
	return m.registry.Do(m.t.Context(), m.code, action(id))
}

func (m match) do(id account.ID, action table.Action) *table.Snapshot {
	m.t.Helper()
	s, err := m.try(id, action)
	require.NoError(m.t, err)
	return s
}

// play makes each move for whoever is to act.
func (m match) play(moves string) *table.Snapshot {
	m.t.Helper()
	s := m.now()
	for text := range strings.FieldsSeq(moves) {
		s = m.do(s.Seats[s.ToAct()[0]].Player, move(text))
	}
	return s
}

// refuses also checks that the refusal changes nothing, in memory or on disk.
func (m match) refuses(want refusal.Code, id account.ID, action table.Action) {
	m.t.Helper()
	before := m.now()
	_, err := m.try(id, action)
	require.Error(m.t, err)
	assert.Equal(m.t, want, refusal.From(err).Code, "%s", err)
	assert.Same(m.t, before, m.now())
	assert.Len(m.t, m.log(), before.Seq)
}

func (m match) log() []table.Entry {
	log, err := m.db.Logs.Load(m.t.Context(), m.code, 0)
	require.NoError(m.t, err)
	return log.Entries
}

func (m match) moves() string {
	var moves []string
	for _, played := range m.now().SeenBy(game.Watcher).Moves() {
		moves = append(moves, string(played))
	}
	return strings.Join(moves, " ")
}

func (m match) endedIn(want game.Outcome) {
	m.t.Helper()
	assert.Equal(m.t, &want, m.now().Outcome)
}

func (m match) goesOn() {
	m.t.Helper()
	assert.Equal(m.t, table.Playing, m.now().Status)
}

// mailbox keeps the newest snapshot, and nobody empties it.
type mailbox struct{ atomic.Pointer[table.Snapshot] }

func (b *mailbox) Put(s *table.Snapshot) { b.Store(s) }

func (m match) watch(id account.ID) *mailbox {
	b := new(mailbox)
	s, err := m.registry.Watch(m.t.Context(), m.code, id, b)
	require.NoError(m.t, err)
	b.CompareAndSwap(nil, s)
	return b
}
