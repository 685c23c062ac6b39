package game

import "time"

// Record is a game as a file holds it.
type Record struct {
	Site  string
	Date  time.Time
	Rated bool
	Clock TimeControl
	Event string // the tournament, if there is one
	Round int

	Names         []string // by seat
	Programs      []bool   // by seat, whether the player has declared that it is one
	Ratings       []int    // by seat, before the game; 0 for a player who had none
	RatingChanges []int    // by seat, once a rated game is over

	// Imported marks a game that came from a file. An export then has its Tags in place of all the fields above.
	Imported bool
	Tags     []Setting

	Options Options
	Moves   []Move
	Outcome *Outcome // nil while the game goes on
	// Clocks has the mover's time left after each move, or NoClock. It is nil if no move has one.
	Clocks []time.Duration

	Annotator string         // what made the Remarks
	Remarks   map[int]Remark // by the index of their move
}

// NoClock is the time left after a move that was not timed.
const NoClock time.Duration = -1

// TimeControl is how much time each seat had. It is zero for a game with no clock.
type TimeControl struct {
	Base      time.Duration // for the whole game, or for each move
	Increment time.Duration
	PerMove   bool
}

// Remark is a review's opinion of a bad move.
type Remark struct {
	Symbol  string // "?!", "?" or "??"
	Verdict string // the same in a word, such as "Blunder"
	Best    Move
}
