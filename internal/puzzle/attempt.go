package puzzle

import (
	"slices"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Status is how an attempt stands. The values are stored, and are part of the public API.
type Status string

// An attempt is open until it is solved or failed.
const (
	Open   Status = "open"
	Solved Status = "solved"
	Failed Status = "failed"
)

// ErrOvertaken refuses a change to an attempt that another connection has changed first.
var ErrOvertaken = refusal.New(refusal.Stale, "This puzzle has moved on in another window. Look at it again.")

// Attempt is one player's go at a puzzle. It is stored as JSON, whose names never change. It holds the whole puzzle,
// so it can be finished even if the arcade's puzzles have changed since it began.
type Attempt struct {
	Puzzle Puzzle `json:"puzzle"`
	Status Status `json:"status"`
	// Seq grows with every change, so that a store can refuse the second of two that were made at once.
	Seq int `json:"seq"`
	// Moves has the right moves so far, each followed by its reply.
	Moves []game.Move `json:"moves,omitempty"`
	// MaxMisses is how many wrong moves fail the attempt. If it is 0 none does, and Misses keeps only the latest.
	MaxMisses int    `json:"max_misses,omitempty"`
	Misses    []Miss `json:"misses,omitempty"`
	// JustMissed is set if the player's latest move was wrong.
	JustMissed bool `json:"just_missed,omitempty"`
}

// Miss is a wrong move.
type Miss struct {
	After int       `json:"after"` // how many moves of the solution had been played
	Move  game.Move `json:"move"`
}

// Begin starts an attempt that fails at a number of misses.
func Begin(p Puzzle, maxMisses int) Attempt {
	return Attempt{Puzzle: p, Status: Open, MaxMisses: maxMisses}
}

// Again returns the attempt back at its start, with no limit on misses.
func (a Attempt) Again() Attempt {
	return Attempt{Puzzle: a.Puzzle, Status: Open, Seq: a.Seq + 1}
}

// GiveUp returns the attempt as failed.
func (a Attempt) GiveUp() Attempt {
	a.Seq++
	a.Status, a.JustMissed = Failed, false
	return a
}

// Play returns the attempt after a typed move and, if that was right, the reply. A wrong move leaves the position as it
// was. One that can't be read or is illegal is refused, and costs nothing.
func (a Attempt) Play(g game.Game, typed string) (Attempt, error) {
	if a.Status != Open {
		return a, refusal.New(refusal.GameOver, "This puzzle is over.")
	}
	course, err := a.Puzzle.Course(g, a.Moves)
	if err != nil {
		return a, err
	}
	position := course.Positions[len(course.Moves)]
	seat := position.ToAct()[0]
	move, err := position.Check(seat, typed)
	if err != nil {
		return a, err
	}

	a.Seq++
	a.JustMissed = false
	solution, played := a.Puzzle.Solution, len(a.Moves)
	switch {
	case hasWon(position.Apply(seat, move), seat): // Any move that wins at once is as good as the solution's.
		a.Moves, a.Status = slices.Concat(a.Moves, []game.Move{move}), Solved
	case move != solution[played]:
		a = a.withMiss(Miss{After: played, Move: move})
	case played+1 == len(solution):
		a.Moves, a.Status = solution, Solved
	default:
		a.Moves = solution[:played+2]
	}
	return a, nil
}

func (a Attempt) withMiss(miss Miss) Attempt {
	if a.MaxMisses == 0 {
		a.Misses = nil
	}
	a.Misses, a.JustMissed = slices.Concat(a.Misses, []Miss{miss}), true
	if len(a.Misses) == a.MaxMisses {
		a.Status = Failed
	}
	return a
}

func hasWon(position game.State, seat game.Seat) bool {
	outcome, over := position.Outcome()
	return over && slices.Contains(outcome.Winners, seat)
}
