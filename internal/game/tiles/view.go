package tiles

import (
	"fmt"
	"slices"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
)

// View is what one player, or a watcher, may see.
type View struct {
	Count  int     `json:"count"`  // how many tiles each player has drawn
	Placed []int   `json:"placed"` // by seat, the tiles on the board
	Calls  []int   `json:"calls"`  // by seat, the valid calls
	*Hand          // the viewer's own: nil for a watcher
	Hands  []*Hand `json:"hands,omitempty"` // everyone's, once the game is over

	Winners []game.Seat `json:"-"` // set once the rules have ended the game
}

// Hand is one player's letters.
type Hand struct {
	Rack  string           `json:"rack"` // all that are drawn, in the order of drawing
	Board *crossword.Board `json:"board"`
	Spare string           `json:"-"` // those of the rack that are not on the board
	Words []Word           `json:"-"`
	Fault *Fault           `json:"-"` // nil if a call would be valid
}

// Word is a run of letters on a board. It is valid if the word list has it.
type Word struct {
	crossword.Run
	Valid bool
}

func (s state) View(seat game.Seat) game.View {
	v := View{Count: s.count, Placed: make([]int, len(s.players)), Calls: make([]int, len(s.players))}
	for i, p := range s.players {
		v.Placed[i], v.Calls[i] = p.placed, p.calls
		if s.revealed {
			v.Hands = append(v.Hands, s.hand(game.Seat(i)))
		}
	}
	if s.outcome != nil {
		v.Winners = s.outcome.Winners
	}
	if seat >= 0 {
		v.Hand = s.hand(seat)
	}
	return v
}

func (s state) hand(seat game.Seat) *Hand {
	rack, board := s.rack(seat), *s.players[seat].board
	h := &Hand{
		Rack:  rack,
		Board: &board,
		Spare: words.Without(rack, board.Letters()),
		Fault: findFault(rack, &board, s.list),
	}
	for _, run := range board.Runs() {
		h.Words = append(h.Words, Word{run, s.list.Has(run.Text)})
	}
	return h
}

// Lines describes everyone's progress, and then the viewer's hand, or every hand once the game is over.
func (v View) Lines(names game.Names) []string {
	if v.Count == 0 {
		return []string{"The tiles are not dealt yet."}
	}
	placed := make([]string, len(v.Placed))
	for seat, count := range v.Placed {
		placed[seat] = fmt.Sprintf("%s %d", names.Of(game.Seat(seat)), count)
	}
	progress := fmt.Sprintf("%d of %d tiles are drawn. Placed: %s.",
		v.Count, LastCount, strings.Join(placed, ", "))
	lines := []string{progress}
	for seat, h := range v.Hands {
		lines = append(lines, fmt.Sprintf("%s had %s.", names.Of(game.Seat(seat)), spaced(h.Rack)))
		lines = append(lines, h.lines()...)
	}
	if v.Hand == nil || v.Hands != nil {
		return lines
	}
	lines = append(lines, fmt.Sprintf("Your tiles: %s.", spaced(v.Rack)))
	lines = append(lines, v.lines()...)
	if v.Fault == nil {
		lines = append(lines, "Your crossword is complete. Type go.")
	}
	return lines
}

// Pieces is the same as Lines, which draws no grid.
func (v View) Pieces(names game.Names) []string { return v.Lines(names) }

// Solution describes the viewer's own crossword.
func (v View) Solution() game.Solution {
	solution := game.Solution{Given: v.Rack}
	for _, w := range v.Words {
		solution.Parts = append(solution.Parts, w.Text)
	}
	first, last := v.Board.Bounds()
	for row, letters := range v.Board.Rows() {
		if row >= first.Row && row <= last.Row {
			solution.Rows = append(solution.Rows, letters[first.Col:last.Col+1])
		}
	}
	return solution
}

// At names the tile on a cell of the viewer's own board.
func (v View) At(place string, _ game.Names) (string, error) {
	cell, ok := grid.ParseCell(place)
	switch {
	case !ok || !cell.Within(crossword.Size, crossword.Size):
		last := grid.Cell{Col: crossword.Size - 1, Row: crossword.Size - 1}
		return "", game.Unreadable("%s is not a cell. Type one from a1 to %s.", refusal.Quote(place), last)
	case v.Hand == nil:
		return "Each player has a board of their own, and you have none.", nil
	case v.Board.At(cell) == 0:
		return cell.String() + " is empty.", nil
	}
	return fmt.Sprintf("%s has %c.", cell, v.Board.At(cell)), nil
}

// lines names each run, each tile that is in none, and the tiles that are not placed.
func (h *Hand) lines() []string {
	var lines []string
	for _, w := range h.Words {
		verdict := ""
		if !w.Valid {
			verdict = ", not a word"
		}
		lines = append(lines, fmt.Sprintf("%s %s: %s%s.", w.Start, w.Direction, w.Text, verdict))
	}
	for c, letter := range h.Board.Tiles() {
		if !slices.ContainsFunc(h.Words, func(w Word) bool { return slices.Contains(w.Cells(), c) }) {
			lines = append(lines, fmt.Sprintf("%s: %c alone.", c, letter))
		}
	}
	if h.Spare != "" && h.Spare != h.Rack {
		lines = append(lines, fmt.Sprintf("Not placed: %s.", spaced(h.Spare)))
	}
	return lines
}

// spaced puts spaces between letters, so that a screen reader spells them out.
func spaced(letters string) string { return strings.Join(strings.Split(letters, ""), " ") }
