package main

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"arcade/bench/terminal"
	"arcade/internal/game"
	"arcade/internal/game/chess"
	"arcade/internal/game/connect4"
	"arcade/internal/game/tictactoe"
)

const (
	enter, backspace = "\r", "\x7f"
	// The arcade's table shows these texts to the player who is to move, to the other, and to both at the end.
	myTurn, theirTurn, gameOver = "Your turn", "'s turn", "r rematch"
	racing                      = "Play as fast" // Speed Tiles shows this while the game is on.
	// longGame is the columns of a game of Connect Four in which nobody gets four in a row.
	longGame      = "5471256622612712662157437715763153533344"
	longGameSetup = "connect4 clock=none"
)

// nthGame returns the setup and the script of one of the five games, cycling through them as i grows.
func nthGame(i int) (string, script) {
	switch i % 5 {
	case 0:
		return "connect4", atRandom(connect4.Game, nil, func(m game.Move) move { return move{key: string(m)} })
	case 1:
		return "chess", atRandom(chess.Game, nil, typed)
	case 2:
		return "tictactoe", atRandom(tictactoe.Game, nil, typed)
	case 3:
		return "snakes", rolling
	default:
		return "tiles deal=CATSRENOILDUMPE", layingTiles()
	}
}

func typed(m game.Move) move { return move{typed: "/" + string(m), key: enter} }

// playingLongGame is the one script that the baselines can play too.
func playingLongGame(kind string) script {
	made := 0
	return func(m *match) (next move, err error) {
		next = move{by: made % 2, key: longGame[made : made+1], shown: showing("Move " + strconv.Itoa(made+1))}
		made++
		if kind == arcade {
			next.shown = turnHasPassed
			_, err = m.awaitTurn()
		}
		return next, err
	}
}

// atRandom is a script that makes random legal moves, and starts a new game whenever one ends.
func atRandom(g game.Game, settings []game.Setting, keys func(game.Move) move) script {
	var state game.State
	return func(m *match) (move, error) {
		by, err := m.awaitTurn()
		if err != nil {
			return move{}, err
		}
		if state == nil || len(state.ToAct()) == 0 {
			if state, err = newGame(g, settings); err != nil {
				return move{}, err
			}
		}
		seat := state.ToAct()[0]
		legal := state.Legal(seat)
		chosen := legal[rand.IntN(len(legal))]
		state = state.Apply(seat, chosen)
		next := keys(chosen)
		next.by, next.shown = by, turnHasPassed
		return next, nil
	}
}

func newGame(g game.Game, settings []game.Setting) (game.State, error) {
	options, err := game.Resolve(g.Info().Options, settings)
	if err != nil {
		return nil, err
	}
	return g.Start(2, options)
}

func rolling(m *match) (move, error) {
	by, err := m.awaitTurn()
	return move{by: by, key: enter, shown: turnHasPassed}, err
}

// turnHasPassed is true from the first frame that shows the opponent's move, even if that move is then animated.
func turnHasPassed(s *terminal.Screen) bool { return !s.Shows(theirTurn) }

// layingTiles has each player lay a tile and take it back, which changes the count under their name.
func layingTiles() script {
	made := 0
	return func(m *match) (move, error) {
		next := move{by: made % 2, key: []string{"c", backspace}[made/2%2]}
		made++
		if _, err := m.players[next.by].await(showing(racing)); err != nil {
			return next, err
		}
		name, before := m.players[next.by].name, ""
		_, err := m.players[1-next.by].await(func(s *terminal.Screen) bool {
			before = s.Under(name)
			return s.Shows(racing)
		})
		next.shown = func(s *terminal.Screen) bool { return s.Under(name) != before }
		return next, err
	}
}

// awaitTurn waits until both screens agree on who is to move. If the game is over, it starts a rematch first.
func (m *match) awaitTurn() (by int, err error) {
	first, second := m.players[0], m.players[1]
	asked := false
	agreed := first.server.poll(10*time.Millisecond, func() bool {
		for by = range m.players {
			if m.players[by].sees(showing(myTurn)) && m.players[1-by].sees(showing(theirTurn)) {
				return true
			}
		}
		if !asked && first.sees(showing(gameOver)) && second.sees(showing(gameOver)) {
			asked, err = true, errors.Join(first.press("r"), second.press("r"))
		}
		return err != nil
	})
	if !agreed {
		return 0, errors.Join(first.waitError(), second.waitError())
	}
	return by, err
}
