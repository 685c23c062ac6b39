package linemode

import (
	"context"
	"fmt"
	"strings"
	"time"

	"arcade/internal/command"
	"arcade/internal/command/text"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/wording"
)

const (
	questionsHelp = "To ask about the game, type: clock, last, moves, pieces or at PLACE."

	// mostMovesTold is how far back "moves" goes. The command export has the rest.
	mostMovesTold = 100
	// mostChoicesTold is above the number of legal moves in a usual chess position, and below that on a Gomoku board.
	mostChoicesTold = 64
)

// question is something that a player asks about a game, as that player may see it.
type question struct {
	table  *table.Snapshot
	viewer game.Seat
	place  string // what follows "at"
}

// answers holds the answer to each question, by its first word.
var answers = map[string]func(question) []string{
	"clock":  question.clocks,
	"last":   question.lastMove,
	"moves":  question.moves,
	"pieces": question.pieces,
	"at":     question.at,
}

// isQuestion reports whether a line asks about the game. On a board wide enough to have a column "at", the line
// "at 5" is a move instead.
func (s *session) isQuestion(word, rest string) bool {
	if word != "at" {
		return answers[word] != nil && rest == ""
	}
	if s.current == nil || !s.current.table.Started {
		return true
	}
	t := s.current.table
	board, ok := t.SeenBy(game.Watcher).View().(game.Inspectable)
	if !ok {
		return true
	}
	_, err := board.At(word+" "+rest, nil)
	return err != nil
}

// answer reads the table by a command, so that a question counts against the player's rate like any other request.
func (s *session) answer(ctx context.Context, word, place string) {
	if s.current == nil {
		s.printf("Type %s at a table. To go to one, type: join CODE", word)
		return
	}
	reply := command.ParseText(s.visit, "get "+string(s.current.table.Code)).Do(ctx, s.visit)
	if reply.Error != nil {
		s.printf("%s", reply.Error.Message)
		return
	}
	s.printChanges(reply.Table().Snapshot(), false)
	t := s.current.table
	if !t.Started {
		s.printf("The game has not begun.")
		return
	}
	for _, line := range answers[word](question{t, t.SeatOf(s.visit.Me.IDAt(t.Code)), place}) {
		s.printf("%s", line)
	}
}

func (q question) clocks() []string {
	t, timing, now := q.table, q.table.Timing(), time.Now()
	var lines []string
	if ends, ok := timing.RoundEndsAt(); ok {
		lines = append(lines, fmt.Sprintf("This round ends in %s.", text.Duration(ends.Sub(now))))
	}
	if t.Terms.Clock.None() {
		return append(lines, "This game has no clock.")
	}
	for seat := range game.Seat(len(t.Seats)) {
		if t.Seats[seat].Out == "" {
			lines = append(lines, fmt.Sprintf("%s has %s.", t.NameOf(seat), text.Duration(timing.TimeLeft(seat, now))))
		}
	}
	switch {
	case t.Status != table.Playing:
	case t.Paused || timing.Stopped():
		lines = append(lines, "The clocks are stopped.")
	case !timing.ClocksRun():
		lines = append(lines, "The clocks start once everyone has moved.")
	}
	return lines
}

func (q question) lastMove() []string {
	captions := q.table.Captions
	if len(captions) == 0 {
		return []string{"No moves yet."}
	}
	return []string{wording.Caption(q.table, captions[len(captions)-1])}
}

// moves lists the moves so far, and then those that the player can make now.
func (q question) moves() []string {
	captions := q.table.Captions
	first := max(len(captions)-mostMovesTold, 0)
	var lines []string
	if len(captions) == 0 {
		lines = append(lines, "No moves yet.")
	} else if first > 0 {
		lines = append(lines, fmt.Sprintf("These are the last %d moves. For all of them, type: export", mostMovesTold))
	}
	for i := first; i < len(captions); i++ {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, wording.Caption(q.table, captions[i])))
	}
	legal := q.table.SeenBy(q.viewer).Legal()
	if len(legal) == 0 || len(legal) > mostChoicesTold {
		return lines
	}
	choices := make([]string, len(legal))
	for i, move := range legal {
		choices[i] = string(move)
	}
	return append(lines, "You can play: "+strings.Join(choices, ", ")+".")
}

func (q question) pieces() []string {
	view, names := q.table.SeenBy(q.viewer).View(), text.Names(q.table)
	if board, ok := view.(game.Inspectable); ok {
		return board.Pieces(names)
	}
	return view.Lines(names)
}

func (q question) at() []string {
	board, ok := q.table.SeenBy(q.viewer).View().(game.Inspectable)
	if !ok {
		return []string{"This game has no places to ask about. Type board."}
	}
	if q.place == "" {
		return []string{"Follow at with a place on the board."}
	}
	answer, err := board.At(q.place, text.Names(q.table))
	if err != nil {
		return []string{err.Error()}
	}
	return []string{answer}
}
