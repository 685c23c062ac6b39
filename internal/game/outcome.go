package game

// Outcome is how a game ended. A draw has no winners.
type Outcome struct {
	Winners []Seat `json:"winners"`
	Reason  Reason `json:"reason"`
}

// Reason says why a game ended. The values are part of the public API.
type Reason string

// Reasons that rules give.
const (
	Line                 Reason = "line"
	Full                 Reason = "full"
	Finish               Reason = "finish"
	Checkmate            Reason = "checkmate"
	Stalemate            Reason = "stalemate"
	InsufficientMaterial Reason = "insufficient_material"
	Repetition           Reason = "repetition"
	FiftyMoves           Reason = "fifty_moves"
)

// Reasons that a table gives.
const (
	Agreement Reason = "agreement"
	Resigned  Reason = "resigned"
	Timeout   Reason = "timeout"
	Abandoned Reason = "abandoned"
	Aborted   Reason = "aborted"
)

// Reasons lists every reason.
func Reasons() []Reason {
	return []Reason{
		Line, Full, Finish, Checkmate, Stalemate, InsufficientMaterial, Repetition, FiftyMoves,
		Agreement, Resigned, Timeout, Abandoned, Aborted,
	}
}

// Win is the outcome in which one seat wins.
func Win(seat Seat, reason Reason) Outcome {
	return Outcome{Winners: []Seat{seat}, Reason: reason}
}

// Draw is the outcome in which nobody wins.
func Draw(reason Reason) Outcome {
	return Outcome{Winners: []Seat{}, Reason: reason}
}
