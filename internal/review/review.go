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
	// Opening is zero unless the game's opening has a name.
	Opening game.NamedOpening

	// StartChance is seat 0's chance of winning before the first move, once that position has been evaluated.
	StartChance float64
	// Moves has an item for each of the table's moves.
	Moves []Move
	// Accuracy is each seat's, from 0 to 100. It is nil until every move has been judged.
	Accuracy []float64

	// Rounds is set only in a game of rounds. Its Moves are never judged, and it has no Accuracy.
	Rounds []Round
}

// Move is one move of a game, and what the review makes of it.
type Move struct {
	Move game.Move
	Seat game.Seat
	// From and To are the positions before and after it. They are nil in a game of rounds.
	From, To game.State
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
	Deep   bool // the proof lies beyond what the engine's estimates can see
}

// ForOpponent returns how the same position stands for the other seat.
func (o Outlook) ForOpponent() Outlook {
	return Outlook{Chance: 100 - o.Chance, Proof: o.Proof.ForOpponent(), Deep: o.Deep}
}

// Chance is seat 0's chance of winning after the move.
func (m Move) Chance() float64 {
	if m.Seat == 0 {
		return m.After.Chance
	}
	return 100 - m.After.Chance
}

// BestCaption describes the move that the engine would have made. It needs Judged.
func (m Move) BestCaption() game.Caption { return m.From.Apply(m.Seat, m.Best).Caption() }

// Progress says how many of the moves have been judged or, in a game of rounds, how many of those.
func (r *Review) Progress() (judged, total int) {
	if r.Rounds != nil {
		for _, round := range r.Rounds {
			if round.Judged {
				judged++
			}
		}
		return judged, len(r.Rounds)
	}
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
	Seat  game.Seat
	To    game.State // the position that it leads to
	After Outlook    // as the mover sees it
	Mark  Mark       // empty if it is a good move
	Best  bool       // it is the engine's own choice
}

// Attempt puts a legal move in the place of this one, which must be Judged. It reports false if the new position has
// to be evaluated before the attempt's After and Mark can be filled in.
func (m Move) Attempt(move game.Move) (attempt Attempt, judged bool) {
	attempt = Attempt{Move: move, Seat: m.Seat, To: m.From.Apply(m.Seat, move), Best: move == m.Best}
	ending, over := OutlookAt(attempt.To, nil, m.Seat)
	switch {
	case move == m.Move:
		attempt.After = m.After
	case over:
		attempt.After = ending
	case attempt.Best:
		attempt.After = m.Before
		if proof := &attempt.After.Proof; proof.Result == game.Won {
			proof.Moves = max(proof.Moves-1, 0)
		}
	default:
		return attempt, false
	}
	if !attempt.Best {
		attempt.Mark = MarkFor(m.Before, attempt.After)
	}
	return attempt, true
}
