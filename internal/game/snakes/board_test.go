package snakes_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/snakes"
	"arcade/internal/refusal"
	"arcade/internal/testkit/gametest"
)

func TestBoardsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		" Classic ":                "classic",
		"RANDOM":                   "random",
		"1 - 38, 16-6 ,50- ?,":     "1-38,16-6,50-?",
		"01-38 16-6\r\n\r\n50-?\n": "1-38,16-6,50-?",
	} {
		assert.Equal(t, want, gametest.Options(t, snakes.Game, "board="+typed).Text("board"))
	}
}

func TestEachFaultOfABoardIsNamed(t *testing.T) {
	for board, want := range map[string]string{
		"":                                    "The board is empty.",
		"fancy":                               `"fancy" is not a jump.`,
		"1-2-3":                               `"1-2-3" is not a jump.`,
		"0-5":                                 "The jump 0-5 is off the board.",
		"5-0":                                 "The jump 5-0 is off the board.",
		"5-101":                               "The jump 5-101 is off the board.",
		"101-?":                               "The jump 101-? is off the board.",
		"100-1":                               "The jump 100-1 starts on the finish",
		"7-7":                                 "The jump 7-7 ends where it starts.",
		"7-9,7-?":                             "Two jumps start on cell 7.",
		"2-5,5-30,30-12,12-5":                 "The jumps 5-30,30-12,12-5 make a loop.",
		"94-1,95-1,96-1,97-1,98-1,99-1":       "A token on 93 could never reach 100 with a fair die.",
		"1-100,94-9,95-9,96-9,97-9,98-9,99-9": "A token on 93 could never reach 100",
	} {
		err := gametest.Refusal(t, snakes.Game, 2, "board="+board)
		assert.ErrorContains(t, err, want)
		assert.True(t, refusal.Is(err, refusal.BadOption))
	}
}

func TestACustomBoardMustBeWinnableWithItsFirstDie(t *testing.T) {
	const twos = "dice=0,1,0,0,0,0"
	assert.ErrorContains(t, gametest.Refusal(t, snakes.Game, 2, "board=4-14", twos),
		"A token on 99 could never reach 100 with a die weighted 0,1,0,0,0,0.")
	gametest.Start(t, snakes.Game, 2, "board=4-14,99-2", twos)
}

func TestRandomBoardsLookFair(t *testing.T) {
	start, rng := gametest.Start(t, snakes.Game, 1, "board=random"), rand.New(rand.NewPCG(1, 1))
	require.Equal(t, []game.Seat{game.Chance}, start.ToAct())
	seen := map[game.Move]bool{}
	for range 200 {
		layout := draw(t, start, rng)
		gametest.Start(t, snakes.Game, 2, "board="+string(layout))
		s, ends, ladders := start.Apply(game.Chance, layout), map[int]bool{}, 0
		for _, jump := range view(s).Jumps {
			ends[jump.From], ends[*jump.To] = true, true
			if *jump.To > jump.From {
				ladders++
			}
		}
		require.Equal(t, 8, ladders)
		require.Len(t, ends, 32)
		require.InDelta(t, 45, expectedTurns(s), 30, layout)
		seen[layout] = true
	}
	assert.Len(t, seen, 200)
}

func FuzzBoard(f *testing.F) {
	for _, seed := range []string{"classic", "random", "1-38,16-6,50-?", "5-9 9-5", "1-2,2-3,3-?", "99-1"} {
		f.Add(seed, "fair")
	}
	f.Fuzz(func(t *testing.T, board, dice string) {
		settings := []game.Setting{{Name: "board", Value: board}, {Name: "dice", Value: dice}}
		options, err := game.Resolve(snakes.Game.Info().Options, settings)
		var s game.State
		if err == nil {
			s, err = snakes.Game.Start(2, options)
		}
		if err != nil {
			require.True(t, refusal.Is(err, refusal.BadOption))
			return
		}
		again := gametest.Options(t, snakes.Game, "board="+options.Text("board"), "dice="+options.Text("dice"))
		require.Equal(t, options, again)
		rng := rand.New(rand.NewPCG(1, 1))
		for moves := 0; moves < 100 && len(s.ToAct()) > 0; moves++ {
			seat, move := s.ToAct()[0], snakes.Roll
			if seat == game.Chance {
				move = draw(t, s, rng)
			}
			s = s.Apply(seat, move)
		}
	})
}
