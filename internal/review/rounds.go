package review

import (
	"slices"

	"arcade/internal/game"
)

// Round is one round of a game such as Speed Tiles, and how each player could have finished it.
type Round struct {
	game.PlayedRound
	// Judged is set once a solution has been looked for for every seat.
	Judged bool
	// Best has, for each seat, the move that sets out its solution. It is empty where none was found or is known yet, and
	// for a seat that had left.
	Best []game.Move
}

// Played reports whether a seat was still in the game at the end of the round.
func (r Round) Played(seat game.Seat) bool { return slices.Contains(r.Last.ToAct(), seat) }

// Solved is the round's last position with a seat's solution set out. It reports false if the seat has none.
func (r Round) Solved(seat game.Seat) (game.State, bool) {
	if r.Best[seat] == "" {
		return nil, false
	}
	return r.Last.Apply(seat, r.Best[seat]), true
}

// Solution describes a seat's solution. It reports false if the seat has none.
func (r Round) Solution(seat game.Seat) (game.Solution, bool) {
	solved, ok := r.Solved(seat)
	if !ok {
		return game.Solution{}, false
	}
	return solved.View(seat).(game.Solvable).Solution(), true
}

// RoundGame is the Subject for a game of rounds, which may have any number of seats.
type RoundGame struct {
	Seats  int
	Rounds []game.PlayedRound
	Moves  []Move // with only their Move and Seat
}

// Questions has an item for each seat in the first round, then for each in the second, and so on.
func (g RoundGame) Questions() []Question {
	questions := make([]Question, len(g.Rounds)*g.Seats)
	for i, round := range g.Rounds {
		for _, seat := range round.Last.ToAct() {
			questions[i*g.Seats+int(seat)] = Question{Position: round.Last, Seat: seat}
		}
	}
	return questions
}

// Review gives each round the solutions that have been found.
func (g RoundGame) Review(analysis Analysis) Review {
	r := Review{Engine: analysis.Engine, Moves: g.Moves, Rounds: make([]Round, len(g.Rounds))}
	for i, played := range g.Rounds {
		round := Round{PlayedRound: played, Judged: true, Best: make([]game.Move, g.Seats)}
		for _, seat := range played.Last.ToAct() {
			if evaluation := analysis.Evaluations[i*g.Seats+int(seat)]; evaluation != nil {
				round.Best[seat] = evaluation.Best
			} else {
				round.Judged = false
			}
		}
		r.Rounds[i] = round
	}
	return r
}
