package wire

import (
	"math"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/wording"
)

// Review is as much of a finished game's analysis as there is.
type Review struct {
	Status   review.Status     `json:"status"`
	Engine   string            `json:"engine,omitempty"`
	Opening  game.NamedOpening `json:"opening,omitzero"`
	Accuracy []float64         `json:"accuracy,omitempty"`
	Moves    []ReviewedMove    `json:"moves"`
	Rounds   []ReviewedRound   `json:"rounds,omitempty"`
}

// ReviewedMove is one of a table's moves. It has only Move and Seat until it has been judged.
type ReviewedMove struct {
	Move game.Move `json:"move"`
	Seat game.Seat `json:"seat"`
	Verdict
	Best game.Move `json:"best,omitempty"`
}

// Verdict is what a review makes of a move. Chance and Proof are seat 0's, after the move.
type Verdict struct {
	Chance *float64    `json:"chance,omitempty"`
	Proof  game.Proof  `json:"proof,omitzero"`
	Mark   review.Mark `json:"mark,omitempty"`
	Text   string      `json:"text,omitempty"`
}

// ReviewedRound is one round of a game of rounds.
type ReviewedRound struct {
	Seconds   float64    `json:"seconds"`
	Seat      *game.Seat `json:"seat,omitempty"` // who finished it, if anyone did
	Solutions []Solution `json:"solutions"`
}

// Solution is a way in which a seat could have finished a round.
type Solution struct {
	Seat game.Seat `json:"seat"`
	game.Solution
}

// Attempt is a move that was tried in place of one that was played.
type Attempt struct {
	Move game.Move `json:"move"`
	Good bool      `json:"good"`
	Verdict
}

// NewReview describes a table's review.
func NewReview(s *table.Snapshot, r *review.Review) Review {
	out := Review{Status: r.Status, Engine: r.Engine, Opening: r.Opening, Moves: make([]ReviewedMove, len(r.Moves))}
	for _, accuracy := range r.Accuracy {
		out.Accuracy = append(out.Accuracy, toTenths(accuracy))
	}
	for i, m := range r.Moves {
		move := ReviewedMove{Move: m.Move, Seat: m.Seat}
		if m.Judged {
			move.Verdict = newVerdict(m.Seat, m.After, m.Mark)
		}
		if m.Mark != "" {
			move.Best, move.Text = m.Best, wording.ReviewedMove(s, r, i)
		}
		out.Moves[i] = move
	}
	for _, round := range r.Rounds {
		out.Rounds = append(out.Rounds, newReviewedRound(round))
	}
	return out
}

// NewAttempt describes an attempt at one of a table's moves.
func NewAttempt(s *table.Snapshot, a review.Attempt) Attempt {
	out := Attempt{Move: a.Move, Good: a.Mark == "", Verdict: newVerdict(a.Seat, a.After, a.Mark)}
	out.Text = wording.ReviewAttempt(s, a)
	return out
}

func newVerdict(mover game.Seat, after review.Outlook, mark review.Mark) Verdict {
	if mover != 0 {
		after = after.ForOpponent()
	}
	return Verdict{Chance: new(toTenths(after.Chance)), Proof: after.Proof, Mark: mark}
}

func newReviewedRound(round review.Round) ReviewedRound {
	out := ReviewedRound{Seconds: toTenths(round.Time.Seconds()), Solutions: []Solution{}}
	if round.End != (game.Caption{}) && round.End.By != game.Chance {
		out.Seat = new(round.End.By)
	}
	for seat := range game.Seat(len(round.Best)) {
		if solution, ok := round.Solution(seat); ok {
			out.Solutions = append(out.Solutions, Solution{Seat: seat, Solution: solution})
		}
	}
	return out
}

func toTenths(x float64) float64 { return math.Round(x*10) / 10 }
