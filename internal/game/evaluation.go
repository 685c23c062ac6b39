package game

import "time"

// Evaluation is a bot's judgement of an unfinished position in a game of two, for the seat that is to move.
// In a game of Rounds it has only Best: the move that sets out a way to finish the round, or none if none was found.
// Reviews store it, so its JSON names never change.
type Evaluation struct {
	// Chance is that seat's chance of winning, from 0 to 100. A draw counts as half a win.
	Chance float64 `json:"chance"`
	Best   Move    `json:"best,omitempty"`
	Proof  Proof   `json:"proof,omitzero"`
	// Deep marks a proof that lies beyond what the bot's estimates can see. If the position before or after this one has
	// only an estimate, the difference between the two says nothing about the move between them.
	Deep bool `json:"deep,omitempty"`
	// Engine names what made the judgement, as players are told it.
	Engine string `json:"-"`
}

// BuiltInEngine is the Engine of every evaluation that no outside program made.
const BuiltInEngine = "Built-in search"

// Proof is how a game must end for one seat if both play their best. It is zero if that is not known.
type Proof struct {
	Result Result `json:"result"`
	// Moves is how many moves of their own the winner needs in the quickest forced win that was found, or 0 if that is
	// not known.
	Moves int `json:"moves,omitempty"`
}

// Result is how a game ends for one seat. The values are stored, and are part of the public API.
type Result string

// The results.
const (
	Won   Result = "win"
	Drawn Result = "draw"
	Lost  Result = "loss"
)

// Chance is what a result is worth, on the scale of Evaluation.Chance.
func (r Result) Chance() float64 {
	switch r {
	case Won:
		return 100
	case Lost:
		return 0
	}
	return 50
}

// ForOpponent returns the same proof as the other seat sees it.
func (p Proof) ForOpponent() Proof {
	switch p.Result {
	case Won:
		p.Result = Lost
	case Lost:
		p.Result = Won
	}
	return p
}

// NamedOpening is a well-known way to begin a game.
type NamedOpening struct {
	ECO  string `json:"eco"` // its code in the Encyclopaedia of Chess Openings
	Name string `json:"name"`
}

// Course is the moves that the players made in a game, and the positions that those led through.
type Course struct {
	Moves []Move
	// Positions has the position before each move, and then the last one of the game.
	Positions []State
}

// PlayedRound is one round of a finished game of Rounds.
type PlayedRound struct {
	Time time.Duration // how long it lasted, without any pause
	Last State         // its last position, before whatever ended it
	End  Caption       // of the move that ended it, or zero if the table ended the game during it
}

// Solvable is a View in a game of Rounds, which can describe what the viewer has set out.
type Solvable interface {
	Solution() Solution
}

// Solution is a way to finish a round, in plain text.
type Solution struct {
	Given string   `json:"given"` // what there was to work with, such as the letters
	Parts []string `json:"parts"` // what it is made of, such as the words
	Rows  []string `json:"rows"`  // a drawing of it, with a character for each cell and a dot for an empty one
}
