package tiles

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/testkit/gametest"
)

// Two games that differ only in what a viewer may not know must look the same to them, in every field.
func TestViewsDoNotDependOnSecrets(t *testing.T) {
	one := play(t, play(t, dealt(t), 1, "lay BUM"), 0, "go REDCAPS")
	other := gametest.Start(t, speedTiles, 2).Apply(game.Chance, "deal REDCAPSOAAAAAAA CATSDOGEEEEEEEE")
	other = play(t, play(t, other, 1, "lay //.C/D..G"), 0, "go REDCAPS")

	assert.Equal(t, one.View(0), other.View(0))
	assert.Equal(t, one.View(game.Watcher), other.View(game.Watcher))
	assert.Equal(t, one.Legal(0), other.Legal(0))
	assert.Equal(t, one.Caption(), other.Caption())
	assert.NotEqual(t, one.View(1), other.View(1))
	assert.Zero(t, play(t, one, 1, "place h8 K").Caption())
}

func TestViewAsJSON(t *testing.T) {
	s := play(t, dealt(t), 0, "place b1 R")
	board := `[".R............."` + strings.Repeat(`,"..............."`, 14) + `]`
	for seat, want := range map[game.Seat]string{
		game.Watcher: `{"count":7,"placed":[1,0],"calls":[0,0]}`,
		0:            `{"count":7,"placed":[1,0],"calls":[0,0],"rack":"REDCAPS","board":` + board + `}`,
	} {
		got, err := json.Marshal(s.View(seat))
		require.NoError(t, err)
		assert.JSONEq(t, want, string(got))
	}
}

func TestTheEndRevealsEveryHand(t *testing.T) {
	s := play(t, dealt(t), 1, "lay BUM")
	v := view(s.(game.Concealing).Revealed(), game.Watcher)
	require.Len(t, v.Hands, 2)
	assert.Equal(t, "BUMKWYF", v.Hands[1].Rack)
	assert.Equal(t, "BUM", v.Hands[1].Board.String())
	assert.Contains(t, v.Lines(nil), "Player 2 had B U M K W Y F.")
	assert.Empty(t, view(s, game.Watcher).Hands)
}

func TestOthersSeeOnlyABareGo(t *testing.T) {
	secretive := speedTiles.(game.Secretive)
	for _, c := range []struct {
		viewer, mover game.Seat
		move, seen    game.Move
	}{
		{0, 0, "place c4 R", "place c4 R"},
		{0, 0, "go REDCAPS", "go REDCAPS"},
		{1, 0, "go REDCAPS", "go"},
		{game.Watcher, 0, "go REDCAPS", "go"},
		{1, 0, "place c4 R", ""},
		{game.Watcher, 0, "lay RED", ""},
		{0, game.Chance, "deal " + adasTiles, ""},
	} {
		seen, shown := secretive.Reveal(c.viewer, c.mover, c.move)
		assert.Equal(t, c.seen, seen)
		assert.Equal(t, c.seen != "", shown)
	}
}

func TestAFixedDealIsNotPublic(t *testing.T) {
	for deal, public := range map[string]string{adasTiles: "fixed", "same": "same", "own": "own"} {
		options := gametest.Options(t, speedTiles, "deal="+deal)
		assert.Equal(t, public, speedTiles.(game.Secretive).PublicOptions(options).Text("deal"))
		assert.Equal(t, deal, options.Text("deal"))
	}
}
