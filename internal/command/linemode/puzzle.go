package linemode

import (
	"context"
	"strings"

	"arcade/internal/command"
	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/puzzle"
)

// currentPuzzle is the puzzle that the player is at. While there is one, they may leave out its id and the word
// "solve".
type currentPuzzle struct {
	session *session
	puzzle  *wire.Puzzle
}

// enterPuzzle shows the puzzle in a reply, and takes the player away from any table.
func (s *session) enterPuzzle(p *wire.Puzzle) {
	wasHere := s.puzzle != nil && s.puzzle.puzzle.ID == p.ID
	s.leaveTable()
	s.reviews.close()
	s.visit.Overview.Browse(false)
	s.puzzle = &currentPuzzle{session: s, puzzle: p}
	seen := p.Snapshot()
	switch isOpen := seen.Status == puzzle.Open; {
	case !wasHere, isOpen && !seen.JustMissed && !s.visit.Me.Settings().Speech:
		text.Puzzle(s.out, s.visit, p)
	default:
		text.PuzzleStatus(s.out, p)
	}
	switch {
	case seen.Status != puzzle.Open:
		text.PuzzleAdvice(s.out, p, "")
	case !wasHere:
		s.printf("A move is %s. You can also type: board, last, pieces, at PLACE, give up or lobby.", seen.Game.Info().Moves)
	}
}

// handleLine carries out a line if it is about the puzzle, and reports whether it was.
func (c *currentPuzzle) handleLine(ctx context.Context, word, rest, line string) bool {
	s, id := c.session, c.puzzle.ID
	_, isCommand := command.Find(word)
	_, afterID := command.CutWord(rest)
	switch {
	case c.answer(word, rest):
	case word == "retry" && rest == "":
		s.runCommand(ctx, "retry "+id)
	case word == "give" && strings.EqualFold(rest, "up"):
		s.runCommand(ctx, "give up "+id)
	case word == "next" && rest == "":
		s.runCommand(ctx, "puzzle "+c.puzzle.Game)
	case word == "solve" && afterID == "":
		s.runCommand(ctx, "solve "+id+" "+rest)
	case isCommand || word == "say" || s.isUnrelatedToTable(word, rest, line):
		return false
	default:
		s.runCommand(ctx, "solve "+id+" "+line)
	}
	return true
}

// answer answers a question about the position, and reports whether the line was one.
func (c *currentPuzzle) answer(word, rest string) bool {
	s, seen := c.session, c.puzzle.Snapshot()
	board, isInspectable := c.puzzle.View.(game.Inspectable)
	switch {
	case word == "board" && rest == "":
		text.Puzzle(s.out, s.visit, c.puzzle)
	case word == "last" && rest == "":
		s.printf("%s", text.PuzzleLastMove(seen))
	case word == "pieces" && isInspectable:
		s.printf("%s", strings.Join(board.Pieces(text.PuzzleNames(seen)), "\n"))
	case word == "at" && isInspectable:
		answer, err := board.At(rest, text.PuzzleNames(seen))
		if err != nil {
			answer = err.Error()
		}
		s.printf("%s", answer)
	default:
		return false
	}
	return true
}
