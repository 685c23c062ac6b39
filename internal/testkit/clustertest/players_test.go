package clustertest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

type (
	api     = arcadetest.API
	table   = arcadetest.Table
	message = arcadetest.Message
)

// firstSeatWins is a whole game of tic-tac-toe.
const firstSeatWins = "a1 a2 b1 b2 c1"

// duel is a game between two connections, in the order of their seats.
type duel struct {
	players [2]*api
	table
}

// newDuel starts a game. Its options are JSON fields, each with a comma before it.
func newDuel(first, second *api, game, options string) *duel {
	code := first.New(game, `"order":"listed"`+options).Code
	return &duel{[2]*api{first, second}, second.Do("join", code)}
}

// play makes each move from the seat that is to act, and waits for the other player to see it.
func (d *duel) play(moves string) {
	for move := range strings.FieldsSeq(moves) {
		d.playFrom(d.ToAct[0], move)
	}
}

func (d *duel) playFrom(seat int, move string) {
	d.table = d.players[seat].Move(d.Code, move)
	d.players[1-seat].AwaitTable(func(t table) bool { return t.Code == d.Code && t.Seq >= d.Seq })
}

func moveRequest(code, move string) string {
	return fmt.Sprintf(`{"op":"move","table":%q,"move":%q}`, code, move)
}

func playing(t table) bool  { return t.Status == "playing" }
func finished(t table) bool { return t.Status == "finished" }

func decode[T any](t *testing.T, m message) (fields T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(m.Raw), &fields))
	return fields
}

type named struct{ Name string }

// awaitWho browses until the lobby lists exactly these people, in this order.
func awaitWho(t *testing.T, player *api, names ...string) {
	t.Helper()
	listed := func(m message) bool {
		who := decode[struct{ Lobby struct{ Who []named } }](t, m).Lobby.Who
		return slices.EqualFunc(who, names, func(person named, name string) bool { return person.Name == name })
	}
	current := player.Must(`{"op":"browse"}`)
	if !listed(current) {
		player.Await(listed)
	}
}

// assertRatedOnce checks that the leaderboard is that of one game between newcomers.
func assertRatedOnce(t *testing.T, player *api, game, winner, loser string) {
	t.Helper()
	type standing struct {
		Name          string
		Rating, Games int
	}
	top := decode[struct{ Top []standing }](t, player.Must(`{"op":"top","game":%q}`, game)).Top
	assert.Equal(t, []standing{{winner, 1662, 1}, {loser, 1338, 1}}, top)
}

// newTournament returns the code of a knockout that the entrants have joined.
func newTournament(t *testing.T, host *api, entrants ...*api) string {
	t.Helper()
	made := host.Must(`{"op":"tournament_new","game":"tictactoe","options":{"format":"knockout"}}`)
	code := decode[struct{ Tournament struct{ Code string } }](t, made).Tournament.Code
	for _, entrant := range entrants {
		entrant.Must(`{"op":"tournament_join","tournament":%q}`, code)
	}
	return code
}
