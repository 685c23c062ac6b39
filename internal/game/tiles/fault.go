package tiles

import (
	"fmt"
	"strings"

	"arcade/internal/game"
	"arcade/internal/game/grid"
	"arcade/internal/game/tiles/crossword"
	"arcade/internal/game/tiles/words"
	"arcade/internal/refusal"
)

// Fault is the reason why a call of go would be refused.
type Fault struct {
	Cells   []grid.Cell // the tiles at fault; empty if the fault is that some are not placed
	refusal error
}

// findFault returns the first fault of a board, or nil if a call of go would be valid.
func findFault(rack string, b *crossword.Board, list *words.List) *Fault {
	placed := len(b.Letters())
	if placed < len(rack) {
		return &Fault{refusal: refusal.New(refusal.TooLate,
			"There are %d tiles now, and you have placed %d. Place them all, then call.", len(rack), placed)}
	}
	extra := surplus(rack, b)
	if placed > len(rack) {
		return invalid(extra, "You have only %d tiles, not %d. Take off the %c on %s.",
			len(rack), placed, b.At(extra[0]), extra[0])
	}
	if len(extra) > 0 {
		return invalid(extra, "The %c on %s is not your tile. %s",
			b.At(extra[0]), extra[0], missingLetterMessage(rack, b.At(extra[0])))
	}
	if strays := b.Strays(); len(strays) > 0 {
		return invalid(strays, "There is a gap: the %c on %s is not connected to the rest. Join it up.",
			b.At(strays[0]), strays[0])
	}
	return findNonWords(b, list)
}

func findNonWords(b *crossword.Board, list *words.List) *Fault {
	var cells []grid.Cell
	var wrong []string
	for _, run := range b.Runs() {
		if !list.Has(run.Text) {
			cells = append(cells, run.Cells()...)
			wrong = append(wrong, run.Text)
		}
	}
	switch len(wrong) {
	case 0:
		return nil
	case 1:
		return invalid(cells, "%s, at %s, is not a word. Change it, then call again.", wrong[0], cells[0])
	default:
		return invalid(cells, "%s are not words. Change them, then call again.", game.Series(wrong, "and"))
	}
}

func invalid(cells []grid.Cell, format string, args ...any) *Fault {
	return &Fault{Cells: cells, refusal: refusal.New(refusal.InvalidBoard, format, args...)}
}

// surplus lists the tiles on a board for which the rack has no letter.
func surplus(rack string, b *crossword.Board) []grid.Cell {
	var cells []grid.Cell
	stock := words.CountOf(rack)
	for c, letter := range b.Tiles() {
		inRack := stock.Take(letter)
		if !inRack {
			cells = append(cells, c)
		}
	}
	return cells
}

// missingLetterMessage explains to a player that they don't have a letter, or have used all that they have.
func missingLetterMessage(rack string, letter byte) string {
	if strings.ContainsRune(rack, rune(letter)) {
		return fmt.Sprintf("You have no other %c. Take one back first.", letter)
	}
	return fmt.Sprintf("You have no %c. Your tiles are %s.", letter, rack)
}
