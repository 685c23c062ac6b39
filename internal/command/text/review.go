package text

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Review writes a finished review: how each side played and each move that has a mark, or else each round.
func Review(w io.Writer, v *lobby.Visit, s *table.Snapshot, r *review.Review) {
	Heading(w, s)
	if r.Opening.Name != "" {
		fmt.Fprintf(w, "Opening: %s, %s.\n", r.Opening.Name, r.Opening.ECO)
	}
	for seat := range game.Seat(len(r.Accuracy)) {
		fmt.Fprintf(w, "%s: %s.\n", s.NameOf(seat), wording.ReviewedSeat(r, seat))
	}
	for i, m := range r.Moves {
		if m.Mark != "" {
			fmt.Fprintf(w, "%s (Step %d)\n", wording.ReviewedMove(s, r, i), i)
		}
	}
	for i, round := range r.Rounds {
		fmt.Fprintln(w, wording.ReviewedRound(s, r, i))
		solutions(w, v, s, round)
	}
	fmt.Fprintln(w, wording.ReviewProgress(r))
}

// solutions writes how the reader could have finished a round, with a drawing. A watcher gets everyone's, in words.
func solutions(w io.Writer, v *lobby.Visit, s *table.Snapshot, round review.Round) {
	mine := s.SeatsOf(v.Me.IDAt(s.Code))
	for seat := range game.Seat(len(s.Seats)) {
		isMine := slices.Contains(mine, seat)
		if len(mine) > 0 && !isMine {
			continue
		}
		fmt.Fprintf(w, "  %s\n", wording.RoundSolution(s, round, seat))
		if solution, ok := round.Solution(seat); ok && isMine && !v.Me.Settings().Speech {
			fmt.Fprintf(w, "    %s\n", strings.Join(solution.Rows, "\n    "))
		}
	}
}
