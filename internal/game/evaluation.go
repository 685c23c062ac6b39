package game

// Evaluation is a bot's judgement of an unfinished position in a game of two, for the seat that is to move.
// Reviews store it, so its JSON names never change.
type Evaluation struct {
	// Chance is that seat's chance of winning, from 0 to 100. A draw counts as half a win.
	Chance float64 `json:"chance"`
	Best   Move    `json:"best,omitempty"`
	Proof  Proof   `json:"proof,omitzero"`
	// Engine names what made the judgement, as players are told it.
	Engine string `json:"-"`
}

// Proof is how a game must end for one seat if both play their best. It is zero if that is not known.
type Proof struct {
	Result Result `json:"result"`
	// Moves is the fewest moves of their own in which the winner can force the win, or 0 if that is not known.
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
