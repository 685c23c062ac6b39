package table_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/account"
	"arcade/internal/catalog"
	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

func TestOptionsThatDoNotFitAreRefusedWithTheReason(t *testing.T) {
	games := catalog.New(catalog.Resources{})
	for typed, why := range map[string]string{
		"chess seats=me":                         "2 players",
		"chess seats=me,open,open":               "2 players",
		"chess seats=bot,bot":                    "must be a person's",
		"chess seats=me,you":                     "not a seat",
		"chess seats=me,@ada":                    "yourself",
		"chess seats=me,bot:engine:9":            "from 1 to 8",
		"connect4 seats=me,bot:engine":           "has no",
		"snakes seats=me,@grace,@grace":          "twice",
		"chess order=mine":                       "random or listed",
		"chess clock=soon":                       "not a clock",
		"chess colour=white":                     "no option",
		"chess rated=true seats=me,bot":          "bot",
		"chess rated=true seats=me,me":           "different players",
		"chess rated=true seats=me,@guest":       "is a guest",
		"chess rated=true from=e4":               "from the beginning",
		"tiles rated=true seats=me":              "different players",
		"connect4 rated=true cols=8":             "standard rules",
		"chess from=e5":                          "Move 1 of from",
		"tictactoe from=a1\tb1\ta2\tb2\ta3":      "over after 5",
		"snakes from=roll":                       "no option",
		"tiles from=clear":                       "no option",
		"tictactoe symbols=X,O seats=me,me,me":   "3 symbols",
		"tictactoe symbol=Q seats=open,open":     "your own seat",
		"tictactoe symbol=\x1b[31m seats=me,bot": "can't be a symbol",
	} {
		words := strings.Split(typed, " ")
		g, err := games.Game(words[0])
		require.NoError(t, err)
		_, err = parse(g, words[1:]...)
		assert.True(t, refusal.Is(err, refusal.BadOption), "%s: %v", typed, err)
		assert.ErrorContains(t, err, why, typed)
	}
}

func TestOptionsAreReadAsPeopleTypeThem(t *testing.T) {
	setup, err := parse(chess.Game, " Seats = ME , Bot:Engine:2", "CLOCK= 5 + 3", "private=YES", "from= E4  e7e5 nf3")
	require.NoError(t, err)
	assert.Equal(t, table.Terms{
		Clock: clock.Control{Base: 5 * time.Minute, Increment: 3 * time.Second}, Private: true, Shuffle: true,
		Opening: []game.Move{"e2e4", "e7e5", "g1f3"},
	}, setup.Terms)
	engine := table.Occupant{Kind: table.Bot, Name: "Engine 2 bot", Level: game.Engine, Strength: 2}
	assert.Equal(t, engine, setup.Seats[1])
}

func TestHotSeatIsInListedOrder(t *testing.T) {
	setup, err := parse(chess.Game, "seats=me,ME")
	require.NoError(t, err)
	assert.Equal(t, table.Terms{}, setup.Terms)
}

func TestQuickMatchHasAClockAndIsRatedOnlyBetweenAccounts(t *testing.T) {
	for _, g := range catalog.New(catalog.Resources{}).Games() {
		for _, other := range []account.ID{grace, guest} {
			setup, err := quickSetup(g, ada, other)
			require.NoError(t, err)
			assert.True(t, setup.Terms.Clock.Live())
			assert.Equal(t, other == grace, setup.Terms.Rated)
		}
	}
}

func FuzzParseSetup(f *testing.F) {
	games := catalog.New(catalog.Resources{}).Games()
	for i := range games {
		f.Add(uint8(i), "seats=me,@grace;clock=3d;rated=true")
		f.Add(uint8(i), "seats=bot:hard,me,open;symbol=O;from=a1 2,2;order=listed")
	}
	f.Fuzz(func(t *testing.T, which uint8, options string) {
		g := games[int(which)%len(games)]
		setup, err := parse(g, strings.Split(options, ";")...)
		if err != nil {
			require.Equal(t, refusal.BadOption, refusal.From(err).Code, "%s", err)
			return
		}
		_, err = g.Start(len(setup.Seats), setup.Options)
		require.NoError(t, err)
		stored, err := json.Marshal(setup)
		require.NoError(t, err)
		var loaded table.Setup
		require.NoError(t, json.Unmarshal(stored, &loaded))
		assert.Equal(t, setup.Terms, loaded.Terms)
	})
}
