package puzzle

import "arcade/internal/rating"

const (
	// newcomerRating is below the middle of the puzzles, so that a player's first ones are more often a pleasure.
	newcomerRating = 1200
	// firstDeviation is how far off a puzzle's first rating may be.
	firstDeviation = 250
)

// Exercise is a rated attempt at a puzzle, and any practice that follows it. It is stored as JSON, whose names never
// change.
type Exercise struct {
	Attempt Attempt `json:"attempt"`
	// Practice is set once the rated attempt is over and the player has begun again.
	Practice bool `json:"practice,omitempty"`
	// Repeat is set if the player had met the puzzle before. Their result then says nothing about how hard it is.
	Repeat bool `json:"repeat,omitempty"`
	// Rating is the player's when the exercise began, and Difficulty is the puzzle's.
	Rating     int `json:"rating"`
	Difficulty int `json:"difficulty"`
	// NewRating is the player's once the rated attempt has been counted, and 0 until then.
	NewRating int `json:"new_rating,omitempty"`
}

// AwaitsRating reports whether the exercise has yet to change the player's rating.
func (e Exercise) AwaitsRating() bool { return e.NewRating == 0 }

// NewcomerRating is a player's rating before their first puzzle in a game.
func NewcomerRating() rating.Rating {
	r := rating.Initial()
	r.Value = newcomerRating
	return r
}

// FirstRating is the puzzle's rating before anyone here has tried it.
func (p Puzzle) FirstRating() rating.Rating {
	r := rating.Initial()
	r.Value, r.Deviation = float64(p.Rating), firstDeviation
	return r
}

// Rate counts a finished attempt as a game between the player and the puzzle, and returns their new ratings.
func (e Exercise) Rate(player, puzzle rating.Rating) (newPlayer, newPuzzle rating.Rating) {
	const lowest = 100 // Without a floor, enough misses would take a rating below zero.
	places := []int{1, 0}
	if e.Attempt.Status == Solved {
		places = []int{0, 1}
	}
	after := rating.AfterGame([]rating.Rating{player, puzzle}, places)
	after[0].Value = max(after[0].Value, lowest)
	if e.Repeat {
		return after[0], puzzle
	}
	return after[0], after[1]
}
