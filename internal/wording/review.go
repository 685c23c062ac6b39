package wording

import (
	"fmt"
	"strings"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
)

// ReviewProgress says how far a review has come, and what is making it.
func ReviewProgress(r *review.Review) string {
	judged, total := r.Progress()
	things := "moves"
	if r.Rounds != nil {
		things = "rounds"
	}
	switch {
	case r.Status == review.Queued:
		return "Waiting for a turn to be reviewed."
	case r.Status == review.Running:
		return fmt.Sprintf("Reviewing: %d of %d %s.", judged, total, things)
	case r.Engine == game.BuiltInEngine:
		return "Reviewed by the built-in search."
	}
	return "Reviewed by " + r.Engine + "."
}

// ReviewedSeat sums up a seat's play in a finished review: "91% accuracy, 1 inaccuracy, 0 mistakes and 2 blunders".
func ReviewedSeat(r *review.Review, seat game.Seat) string {
	counted := func(mark review.Mark, plural string) string {
		return CountOf(r.Count(seat, mark), string(mark), plural)
	}
	return fmt.Sprintf("%.0f%% accuracy, %s, %s and %s", r.Accuracy[seat], counted(review.Inaccuracy, "inaccuracies"),
		counted(review.Mistake, "mistakes"), counted(review.Blunder, "blunders"))
}

// ReviewedMove says what a review makes of one of its moves, which is counted from 0:
// "13... c6 was a blunder: Black's chances fell from 44% to 12%. Best was O-O."
func ReviewedMove(s *table.Snapshot, r *review.Review, index int) string {
	m := r.Moves[index]
	move := NumberedMove(s, r, index)
	switch {
	case !m.Judged:
		return move + " has not been reviewed yet."
	case m.Mark != "":
		best := captionName(s.Game.Info(), m.BestCaption())
		return fmt.Sprintf("%s was %s: %s. Best was %s.", move, markPhrase(m.Mark), damage(s, m), best)
	case m.Move == m.Best && !isOver(m.To):
		return fmt.Sprintf("%s was the best move. It %s.", move, consequence(s, m.Seat, m.To, m.After))
	}
	return fmt.Sprintf("%s %s.", move, consequence(s, m.Seat, m.To, m.After))
}

// NumberedMove names one of a review's moves with its number in the move list: "13. O-O", or "13... c6" for the second
// seat's.
func NumberedMove(s *table.Snapshot, r *review.Review, index int) string {
	m := r.Moves[index]
	number, dots := (index+int(r.Moves[0].Seat))/2+1, "."
	if m.Seat == 1 {
		dots = "..."
	}
	return fmt.Sprint(number, dots, " ", captionAtStart(s.Game.Info(), m.To.Caption()))
}

// ReviewAttempt says whether a move that was tried in place of another is a good one.
func ReviewAttempt(s *table.Snapshot, a review.Attempt) string {
	verdict := "a good move"
	switch {
	case a.Mark != "":
		verdict = markPhrase(a.Mark)
	case a.Best:
		verdict = "the best move"
	}
	move := captionAtStart(s.Game.Info(), a.To.Caption())
	return fmt.Sprintf("%s is %s. It %s.", move, verdict, consequence(s, a.Seat, a.To, a.After))
}

// ReviewedRound says how long one of a review's rounds took, and how it ended. It is counted from 0.
func ReviewedRound(s *table.Snapshot, r *review.Review, index int) string {
	round := r.Rounds[index]
	end := Verdict(s, "")
	if round.End.Words != "" {
		end = Caption(s, round.End)
	}
	return fmt.Sprintf("Round %d took %.1f seconds. %s", index+1, round.Time.Seconds(), end)
}

// RoundSolution says how a seat could have finished a round.
func RoundSolution(s *table.Snapshot, round review.Round, seat game.Seat) string {
	solution, found := round.Solution(seat)
	switch {
	case found:
		return fmt.Sprintf("%s had %s, which makes %s.", s.NameOf(seat), solution.Given, game.Series(solution.Parts, "and"))
	case !round.Played(seat):
		return s.NameOf(seat) + " had left the game."
	case !round.Judged:
		return "This round has not been reviewed yet."
	}
	return "No way was found for " + s.NameOf(seat) + " to finish this round."
}

// SideName is what a review calls a seat: the game's own name for that side, or else the player's.
func SideName(s *table.Snapshot, seat game.Seat) string {
	if sides := s.Game.Info().Sides; sides != nil {
		return sides[seat]
	}
	if symbolic, ok := s.Game.(game.Symbolic); ok {
		return symbolic.SymbolName(s.Options(), s.Seats[seat].Symbol)
	}
	return s.NameOf(seat)
}

// damage says what a marked move threw away.
func damage(s *table.Snapshot, m review.Move) string {
	mover, opponent := SideName(s, m.Seat), SideName(s, 1-m.Seat)
	before, after := m.Before.Proof, m.After.Proof
	switch {
	case before.Result == game.Won && after.Result == game.Lost:
		return fmt.Sprintf("%s had %s, and now %s has %s", mover, forcedWin(before), opponent, forcedWin(after))
	case before.Result == game.Won:
		return fmt.Sprintf("%s had %s", mover, forcedWin(before))
	case after.Result == game.Lost:
		return fmt.Sprintf("it gave %s %s", opponent, forcedWin(after))
	}
	return fmt.Sprintf("%s's chances fell from %.0f%% to %.0f%%", mover, m.Before.Chance, m.After.Chance)
}

// consequence is what follows a move's name to say how things stand after it.
func consequence(s *table.Snapshot, mover game.Seat, to game.State, after review.Outlook) string {
	switch result := after.Proof.Result; {
	case isOver(to) && result == game.Won:
		return "wins the game"
	case isOver(to) && result == game.Drawn:
		return "draws the game"
	case result == game.Won:
		return fmt.Sprintf("leaves %s %s", SideName(s, mover), forcedWin(after.Proof))
	case result == game.Lost:
		return fmt.Sprintf("leaves %s %s", SideName(s, 1-mover), forcedWin(after.Proof))
	case result == game.Drawn:
		return "leaves a draw with best play"
	}
	return fmt.Sprintf("leaves %s's chances at %.0f%%", SideName(s, mover), after.Chance)
}

func isOver(position game.State) bool {
	_, over := position.Outcome()
	return over
}

func forcedWin(proof game.Proof) string {
	if proof.Moves == 0 {
		return "a forced win"
	}
	return fmt.Sprint("a forced win in ", proof.Moves)
}

func markPhrase(mark review.Mark) string {
	if mark == review.Inaccuracy {
		return "an " + string(mark)
	}
	return "a " + string(mark)
}

// captionName names a move within a sentence: "Nf3", or "column 4".
func captionName(info game.Info, caption game.Caption) string {
	return strings.TrimSpace(info.MoveNoun + " " + caption.Short)
}

// captionAtStart is captionName at the start of a sentence. Only a noun gets a capital, since b4 is not B4.
func captionAtStart(info game.Info, caption game.Caption) string {
	name := captionName(info, caption)
	if info.MoveNoun == "" {
		return name
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
