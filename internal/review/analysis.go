package review

import (
	"arcade/internal/code"
	"arcade/internal/game"
)

// Key identifies a finished game. The code is not enough, because a game against a bot can be reopened by a take-back,
// and then end another way.
type Key struct {
	Table       code.Code
	Retractions int
}

// Question is a position to be evaluated for a seat. It is empty where there is nothing to ask: the rules have ended
// the game, or the seat has left it.
type Question struct {
	Position game.State
	Seat     game.Seat
}

// Subject is a finished game, ready to be reviewed.
type Subject interface {
	// Questions lists what the review needs evaluated. Their order is that of a stored Analysis, so it never changes.
	Questions() []Question
	// Review makes a review from as much of the analysis as there is. The caller fills in its Table and Status.
	Review(Analysis) Review
}

// Analysis is what an engine has found in a game's positions. It is all of a review that is stored.
type Analysis struct {
	Engine string
	// Evaluations has an item for each of the game's Questions. An item is nil if its question has yet to be answered,
	// or is empty.
	Evaluations []*game.Evaluation
}
