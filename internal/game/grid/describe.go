package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/game"
)

// Description puts a position into words.
type Description struct {
	Summary
	Board   Board
	Names   game.Names
	Symbols []string           // by seat
	Spell   func(Point) string // names a point as the game's players do
}

// Legend is the text that goes under a board: whose symbol is which, and the winning line or else the last move.
func (d Description) Legend() []string {
	var players []string
	for seat := range game.Seat(d.Seats) {
		switch player := d.Symbols[seat] + " is " + d.Names.Of(seat); {
		case slices.Contains(d.Retired, seat):
			players = append(players, player+" (out)")
		case d.Names.Of(seat) != d.Symbols[seat]: // In hot seat a player is called by their symbol.
			players = append(players, player)
		}
	}
	goal := fmt.Sprintf("%d in a row wins.", d.Line)
	if players != nil {
		goal = strings.Join(players, ", ") + ". " + goal
	}
	switch {
	case d.Winning != nil:
		first, last := d.Winning[0], d.Winning[len(d.Winning)-1]
		return []string{goal, fmt.Sprintf("Winning line: %s to %s.", d.Spell(first), d.Spell(last))}
	case d.Last != nil:
		return []string{goal, fmt.Sprintf("Last move: %s.", d.Spell(*d.Last))}
	}
	return []string{goal}
}

// Marks has a line for each seat, which lists the cells that it has taken.
func (d Description) Marks() []string {
	cells := make([][]string, d.Seats)
	for p, mark := range d.Board.All {
		if seat, taken := Owner(mark); taken {
			cells[seat] = append(cells[seat], d.Spell(p))
		}
	}
	lines := make([]string, d.Seats)
	for seat, taken := range cells {
		list := cmp.Or(strings.Join(taken, ", "), "no cells yet")
		lines[seat] = fmt.Sprintf("%s has %s.", d.Names.Of(game.Seat(seat)), list)
	}
	return lines
}

// At says who has taken a point on the board.
func (d Description) At(p Point) string {
	seat, taken := Owner(d.Board.At(p))
	if !taken {
		return d.Spell(p) + " is empty."
	}
	return fmt.Sprintf("%s is taken by %s.", d.Spell(p), d.Names.Of(seat))
}
