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

// Analysis is what an engine has found in a game's positions. It is all of a review that is stored.
type Analysis struct {
	Engine string
	// Evaluations has an item for each position of the game's Course. An item is nil if its position has yet to be
	// evaluated, or if the rules have ended the game there.
	Evaluations []*game.Evaluation
}
