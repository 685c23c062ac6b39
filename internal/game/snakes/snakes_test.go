package snakes_test

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/game"
	"arcade/internal/game/snakes"
	"arcade/internal/testkit/gametest"
)

// rolls plays a turn for each of Chance's moves.
func rolls(t testing.TB, s game.State, chances ...string) game.State {
	for _, chance := range chances {
		s = gametest.Continue(t, s, "roll "+chance)
	}
	return s
}

func view(s game.State) snakes.View { return s.View(game.Watcher).(snakes.View) }

func draw(t testing.TB, s game.State, rng *rand.Rand) game.Move {
	move, err := s.(game.Random).Roll(rng)
	require.NoError(t, err)
	return move
}

func TestContract(t *testing.T) {
	gametest.Run(t, snakes.Game,
		gametest.Case{Seats: 2, Games: 10},
		gametest.Case{Seats: 4, Games: 10, Settings: []string{"board=random", "dice=loaded"}},
		gametest.Case{Seats: 3, Games: 10, Settings: []string{"board=2-50,50-?,7-?,99-2", "dice=3,0,1,1,0,2"}},
	)
}

func TestTurns(t *testing.T) {
	for name, c := range map[string]struct {
		board        string
		chances      []string
		positions    []int
		short, words string
	}{
		"a six gives no extra turn": {
			"classic", []string{"6", "2"}, []int{6, 2}, "2, moves to 2",
			"rolls a 2 and moves to 2",
		},
		"ladder": {
			"classic", []string{"1"}, []int{38, 0}, "1, ladder to 38",
			"rolls a 1, moves to 1 and climbs a ladder to 38",
		},
		"snake": {
			"classic", []string{"4", "6", "2"}, []int{6, 6}, "2, snake to 6",
			"rolls a 2, moves to 16 and slides down a snake to 6",
		},
		"overshoot": {
			"1-97", []string{"1", "2", "4"}, []int{97, 2}, "4, stays on 97",
			"rolls a 4 and stays on 97, needing a 3",
		},
		"chain": {
			"3-40,40-20,20-?", []string{"3>77"}, []int{77, 0}, "3, jumps to 77",
			"rolls a 3, moves to 3, climbs a ladder to 40, slides down a snake to 20 and teleports to 77",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := rolls(t, gametest.Start(t, snakes.Game, 2, "board="+c.board), c.chances...)
			assert.Equal(t, c.positions, view(s).Positions)
			assert.Equal(t, game.Caption{By: game.Seat(len(c.chances)-1) % 2, Short: c.short, Words: c.words}, s.Caption())
			assert.Zero(t, gametest.Continue(t, s, "ROLL").Caption())
		})
	}
}

func TestTheFirstTo100Wins(t *testing.T) {
	start := gametest.Start(t, snakes.Game, 2, "board=1-97,2-100")
	assert.Equal(t, game.Win(0, game.Finish), gametest.Outcome(t, rolls(t, start, "1", "3", "3")))
	assert.Equal(t, game.Win(1, game.Finish), gametest.Outcome(t, rolls(t, start, "1", "2")))
}

func TestATeleporterLeadsToEveryPlainCell(t *testing.T) {
	s := gametest.Play(t, snakes.Game, "roll", "board=1-?,50-60,70-?", "dice=1,0,0,0,0,0")
	rng, reached := rand.New(rand.NewPCG(1, 1)), map[int]bool{}
	for range 2000 {
		after := view(s.Apply(game.Chance, draw(t, s, rng)))
		require.Len(t, after.Trip.Stops, 2)
		reached[after.Positions[0]] = true
	}
	assert.Len(t, reached, 97)
}

func TestTheRestPlayOnWithoutOneWhoRetires(t *testing.T) {
	s := gametest.Continue(t, gametest.Start(t, snakes.Game, 3), "roll").(game.Retirable).Retire(0)
	assert.Equal(t, []game.Seat{1}, s.ToAct())
	s = rolls(t, s, "2", "3", "5")
	assert.Equal(t, []int{0, 7, 3}, view(s).Positions)
	assert.Equal(t, []string{
		"Player 1 has left the game.", "Player 2 is on 7. Ahead: 9 is a ladder to 31.",
		"Player 3 is on 3. Ahead: 4 is a ladder to 14, 9 is a ladder to 31.", "The die is fair.",
	}, view(s).Lines(nil))
}

func TestView(t *testing.T) {
	s := gametest.Start(t, snakes.Game, 2, "board=1-38,16-6,50-?")
	assert.Equal(t, "The board: 1 is a ladder to 38, 16 is a snake to 6, 50 is a teleporter.", view(s).Lines(nil)[0])
	seen, err := json.Marshal(view(s))
	require.NoError(t, err)
	assert.Contains(t, string(seen), `"roll":null`)

	seen, err = json.Marshal(view(rolls(t, s, "2", "1")))
	require.NoError(t, err)
	assert.JSONEq(t, `{"positions":[2,38], "retired":[false,false], "roll":1,
		"jumps":[{"from":1,"to":38},{"from":16,"to":6},{"from":50,"to":null}],
		"trip":{"number":2,"seat":1,"face":1,"from":0,"stops":[1,38]},
		"dice":"fair", "weights":[1,1,1,1,1,1], "fair":true}`, string(seen))
}

func TestOneTokenNeeds39TurnsOnTheClassicBoard(t *testing.T) {
	assert.InDelta(t, 39.2251, expectedTurns(gametest.Start(t, snakes.Game, 1)), 0.00005)
}

// expectedTurns learns where each face leads by playing it, then solves the Markov chain of a lone token.
func expectedTurns(start game.State) float64 {
	var leads [snakes.Goal][]int
	for queue := []game.State{start}; len(queue) > 0; queue = queue[1:] {
		at := view(queue[0]).Positions[0]
		for at != snakes.Goal && len(leads[at]) < snakes.Faces {
			next := queue[0].Apply(0, snakes.Roll).Apply(game.Chance, game.Move(strconv.Itoa(len(leads[at])+1)))
			leads[at] = append(leads[at], view(next).Positions[0])
			queue = append(queue, next)
		}
	}
	var turns [snakes.Goal + 1]float64
	for range 500 {
		for at := snakes.Goal - 1; at >= 0; at-- {
			mean := 0.0
			for _, next := range leads[at] {
				mean += turns[next] / snakes.Faces
			}
			turns[at] = 1 + mean
		}
	}
	return turns[0]
}

func FuzzMove(f *testing.F) {
	for _, seed := range []string{"roll", " Roll\r\n", "dice loaded", "DICE=1 2 3 4 5 6", "dice", "\x1b[2J"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		s, seat := gametest.Start(t, snakes.Game, 2), game.Seat(0)
		if s.(game.Hosted).ForHost(typed) {
			seat = game.Host
		}
		move, err := s.Check(seat, typed)
		if err != nil {
			require.NotContains(t, err.Error(), "\x1b")
			return
		}
		again, err := s.Check(seat, string(move))
		require.NoError(t, err)
		require.Equal(t, move, again)
		require.NotEmpty(t, view(s.Apply(seat, move)).Lines(nil))
	})
}
