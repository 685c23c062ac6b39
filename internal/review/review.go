// Package review turns a bot's evaluations of a game's positions into marks and accuracies. It knows no game, and does
// no I/O. The service that has the positions evaluated, and stores the results, is in package reviewer below it.
package review

import (
	"arcade/internal/code"
	"arcade/internal/game"
)

// Status is how far a review has come. The values are part of the public API.
type Status string

// A review goes through these in order.
const (
	Queued  Status = "queued"
	Running Status = "running"
	Done    Status = "done"
)

// Review is the analysis of one finished game, or as much of it as there is so far. It never changes.
type Review struct {
	Table  code.Code
	Status Status
	Engine string // empty until a position has been evaluated

	// StartChance is seat 0's chance of winning before the first move, once that position has been evaluated.
	StartChance float64
	// Moves has an item for each of the table's moves.
	Moves []Move
	// Accuracy is each seat's, from 0 to 100. It is nil until every move has been judged.
	Accuracy []float64
}

// Move is one move of a game, and what the review makes of it.
type Move struct {
	Move game.Move
	Seat game.Seat
	// Judged is set once the positions before and after the move have been evaluated. The fields below need it.
	Judged bool

	// Before and After are the position as the mover sees it, on either side of the move.
	Before, After Outlook
	Mark          Mark
	// Best is the move that the engine would have made. It is never Move itself if there is a Mark.
	Best game.Move
}

// Outlook is how a position stands for one seat.
type Outlook struct {
	Chance float64 // of winning, from 0 to 100
	Proof  game.Proof
}

// ForOpponent returns how the same position stands for the other seat.
func (o Outlook) ForOpponent() Outlook {
	return Outlook{Chance: 100 - o.Chance, Proof: o.Proof.ForOpponent()}
}

// Chance is seat 0's chance of winning after the move.
func (m Move) Chance() float64 {
	if m.Seat == 0 {
		return m.After.Chance
	}
	return 100 - m.After.Chance
}

// Progress says how many of the moves have been judged.
func (r *Review) Progress() (judged, total int) {
	for _, m := range r.Moves {
		if m.Judged {
			judged++
		}
	}
	return judged, len(r.Moves)
}

// Count says how many of a seat's moves have a mark.
func (r *Review) Count(seat game.Seat, mark Mark) int {
	count := 0
	for _, m := range r.Moves {
		if m.Seat == seat && m.Mark == mark {
			count++
		}
	}
	return count
}

// Attempt is the verdict on a move that a player has tried in place of one that was played.
type Attempt struct {
	Move  game.Move
	After Outlook // as the mover sees it
	Mark  Mark    // empty if it is a good move
	Best  bool    // it is the engine's own choice
}
