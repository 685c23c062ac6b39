package wording

import (
	"fmt"
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/table"
)

// Verdict says who won a finished game and why. It calls the reader "you", and names everyone if reader is empty.
func Verdict(s *table.Snapshot, reader account.ID) string {
	outcome, ending := *s.Outcome, s.Ending()
	if outcome.Reason == game.Aborted {
		return abortedVerdict(s, ending)
	}
	why := outcomePhrase(outcome.Reason)
	if ending.NoShow {
		why = namesOrYou(s, ending.Leavers, reader, "you") + " did not turn up"
	} else if len(ending.Leavers) > 0 {
		why = namesOrYou(s, ending.Leavers, reader, "you") + " " + departurePhrase(outcome.Reason)
	}
	switch {
	case len(s.Seats) == 1 && len(outcome.Winners) == 0:
		return fmt.Sprintf("Game over: %s.", why)
	case len(outcome.Winners) == 0 && len(ending.Remaining) > 0:
		return fmt.Sprintf("Draw: %s, but %s can't win.", why, namesOrYou(s, ending.Remaining, reader, "you"))
	case len(outcome.Winners) == 0:
		return fmt.Sprintf("Draw: %s.", why)
	}
	winners, verb := namesOrYou(s, outcome.Winners, reader, "You"), "wins"
	if len(outcome.Winners) > 1 || isOnlySeatOf(s, outcome.Winners, reader) {
		verb = "win"
	}
	if len(ending.Leavers) > 0 {
		return fmt.Sprintf("%s %s: %s.", winners, verb, why)
	}
	return fmt.Sprintf("%s %s %s.", winners, verb, why)
}

func abortedVerdict(s *table.Snapshot, ending table.Ending) string {
	switch {
	case s.Import != nil:
		return "The game has no result."
	case len(ending.Declined) > 0:
		return s.NamesOf(ending.Declined) + " declined the challenge."
	case len(ending.Late) > 0:
		return fmt.Sprintf("Game aborted: %s made no first move.", s.NamesOf(ending.Late))
	}
	return "The table was closed."
}

// namesOrYou names some seats, or returns the given word for "you" if they are the reader's only seat.
func namesOrYou(s *table.Snapshot, seats []game.Seat, reader account.ID, you string) string {
	if isOnlySeatOf(s, seats, reader) {
		return you
	}
	return s.NamesOf(seats)
}

func isOnlySeatOf(s *table.Snapshot, seats []game.Seat, reader account.ID) bool {
	return len(seats) == 1 && slices.Equal(seats, s.SeatsOf(reader))
}

// outcomePhrase is what follows "wins", or "Draw:".
func outcomePhrase(reason game.Reason) string {
	switch reason {
	case game.Line:
		return "with a line"
	case game.Finish:
		return "by finishing first"
	case game.Checkmate:
		return "by checkmate"
	case game.Full:
		return "the board is full"
	case game.InsufficientMaterial:
		return "neither side can mate"
	case game.Repetition:
		return "the position kept repeating"
	case game.FiftyMoves:
		return "fifty moves with no capture or pawn move"
	case game.Agreement:
		return "the players agreed"
	case game.Timeout:
		return "time ran out"
	case game.Abandoned:
		return "the game was abandoned"
	default:
		return string(reason)
	}
}

// departurePhrase is what follows the names of those who ended a game by leaving it.
func departurePhrase(reason game.Reason) string {
	switch reason {
	case game.Timeout:
		return "ran out of time"
	case game.Abandoned:
		return "left the game"
	default:
		return "resigned"
	}
}
