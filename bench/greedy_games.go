package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/grid"
)

// longestOpening is how many moves the greedy client puts in from.
const longestOpening = 9000

// longGames holds requests for hot-seat tables that start after thousands of moves.
type longGames struct{ grid, chess apiRequest }

func newLongGames(moves int) (longGames, error) {
	var cells []string
	for i := range moves {
		cells = append(cells, grid.Cell{Col: i % 100, Row: i / 100}.String())
	}
	shuffling, err := longChessGame(moves)
	return longGames{
		grid:  newTable("tictactoe", "seats", "me,me", "size", "100", "line", "100", "from", strings.Join(cells, " ")),
		chess: newTable("chess", "seats", "me,me", "from", strings.Join(shuffling, " ")),
	}, err
}

// newTable is the request for a table whose options are given as names and values in turn.
func newTable(gameID string, options ...string) apiRequest {
	request := apiRequest{Op: "new", Game: gameID, Options: map[string]string{}}
	for pair := range slices.Chunk(options, 2) {
		request.Options[pair[0]] = pair[1]
	}
	return request
}

// longChessGame makes up to so many moves that don't end the game. It saves captures and pawn moves for when the
// rule of seventy-five moves demands one.
func longChessGame(most int) (moves []string, err error) {
	const quietRun = 140
	state, err := newGame(chess.Game, nil)
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for len(moves) < most {
		seat, wantsQuiet := state.ToAct()[0], quietMoves(state) < quietRun
		legal := state.Legal(seat)
		rng.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
		var chosen game.Move
		for _, move := range legal {
			next := state.Apply(seat, move)
			if len(next.ToAct()) == 0 {
				continue
			}
			chosen = move
			if isQuiet := quietMoves(next) > 0; isQuiet == wantsQuiet {
				break
			}
		}
		if chosen == "" {
			break
		}
		state, moves = state.Apply(seat, chosen), append(moves, string(chosen))
	}
	return moves, nil
}

// quietMoves counts the moves since the last capture or pawn move.
func quietMoves(state game.State) int {
	_, moves := state.View(game.Watcher).(chess.View).Recent()
	return len(moves)
}
