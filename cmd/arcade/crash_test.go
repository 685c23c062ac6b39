package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"arcade/internal/testkit/arcadetest"
)

// firstSeatWins is a whole game of tic-tac-toe.
var firstSeatWins = []string{"a1", "a2", "b1", "b2", "c1"}

// series is a run of rated games between two players, of which one is under way.
type series struct {
	code         string
	acknowledged int  // the moves that the server has confirmed
	inDoubt      bool // one more move was sent, and the server died before it replied
	finished     int  // the games that have ended
}

func TestFiftyKillsLoseNothingAndDoubleNothing(t *testing.T) {
	t.Parallel()
	const rounds = 50
	data, rng := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	tables := []*series{{}, {}, {}}
	for round := 0; ; round++ {
		server := binary.Serve(t, data)
		players := []*arcadetest.API{server.Dial(t, "ada").API(), server.Dial(t, "grace").API()}
		finished := 0
		for _, s := range tables {
			s.resume(t, players)
			finished += s.finished
		}
		assertRatedGames(t, players[0], finished)
		if round == rounds {
			require.Positive(t, finished)
			return
		}
		for _, s := range tables {
			if s.acknowledged < len(firstSeatWins)-1 {
				players[s.acknowledged%2].Move(s.code, firstSeatWins[s.acknowledged])
				s.acknowledged++
			}
		}
		for _, s := range tables {
			const request = `{"id":%[1]q,"op":"move","table":%[1]q,"move":%q}`
			players[s.acknowledged%2].Send(fmt.Sprintf(request, s.code, firstSeatWins[s.acknowledged]))
		}
		// The random pause makes the kill fall before, during and after the writes.
		time.Sleep(time.Duration(rng.IntN(4000)) * time.Microsecond)
		server.Kill()
		output := remainingOutput(players)
		for _, s := range tables {
			s.inDoubt = !strings.Contains(output, fmt.Sprintf(`{"id":%q,"ok":true`, s.code))
			if !s.inDoubt {
				s.acknowledged++
			}
		}
	}
}

// resume checks the game against what was acknowledged, and starts another if it is over.
func (s *series) resume(t *testing.T, players []*arcadetest.API) {
	t.Helper()
	if s.code != "" {
		table := players[0].Do("get", s.code)
		if s.inDoubt && len(table.Moves) > s.acknowledged {
			s.acknowledged++
		}
		require.Equal(t, strings.Join(firstSeatWins[:s.acknowledged], " "), strings.Join(table.Moves, " "))
		if s.acknowledged < len(firstSeatWins) {
			require.Equal(t, "playing", table.Status)
			return
		}
		require.Equal(t, "finished", table.Status)
		s.finished++
	}
	s.code, s.acknowledged = players[0].New("tictactoe", `"rated":true,"order":"listed"`).Code, 0
	players[1].Do("join", s.code)
}

func remainingOutput(players []*arcadetest.API) (output string) {
	for _, player := range players {
		_ = player.Session.Wait() // A killed server sends no exit status.
		output += player.Output.String()
	}
	return output
}

func assertRatedGames(t *testing.T, api *arcadetest.API, games int) {
	t.Helper()
	if games > 0 {
		top := api.Must(`{"op":"top","game":"tictactoe"}`).Raw
		assert.Len(t, regexp.MustCompile(fmt.Sprintf(`"games":%d\b`, games)).FindAllString(top, -1), 2,
			"both have played %d: %s", games, top)
	}
}

func TestARestartFindsEveryGameAsItWas(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := binary.Serve(t, data)
	api := server.Dial(t, "ada").API()
	before := map[string]arcadetest.Table{}
	for game, moves := range map[string][]string{
		"tictactoe": firstSeatWins, "gomoku": {"h8", "i9"}, "cube": {"b2/3"}, "connect4": {"4", "4", "5"},
		"snakes": {"roll", "roll", "roll"}, "chess": {"e4", "d5", "exd5"}, "tiles": {"place h8 T"},
	} {
		options := `"seats":"me,me"`
		if game == "tiles" {
			options = `"seats":"me","deal":"TEARSINGLOUDMAP"`
		}
		code := api.New(game, options).Code
		api.Move(code, moves...)
		before[code] = api.Do("get", code)
	}
	waiting := api.New("chess", `"private":true`).Code
	before[waiting] = api.Do("get", waiting)
	server.Kill()

	api = binary.Serve(t, data).Dial(t, "ada").API()
	for code, table := range before {
		api.Do("watch", code)
		assert.Equal(t, table, api.Do("get", code))
	}
}
