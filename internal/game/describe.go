package game

import "fmt"

// Names holds what each seat's player is called, for a view to use in its sentences. It may be nil.
type Names []string

// Of is a seat's name, or else its number, as in "Player 2".
func (n Names) Of(seat Seat) string {
	if int(seat) < len(n) && n[seat] != "" {
		return n[seat]
	}
	return fmt.Sprint("Player ", seat+1)
}

// Inspectable is a View of a board, about which a player can ask in line mode.
type Inspectable interface {
	// Pieces says in words where each player's pieces are.
	Pieces(names Names) []string
	// At says what is at a typed place, or refuses text that is no place on the board.
	At(place string, names Names) (string, error)
}

// Diagram is a View whose Lines draw a grid, which a screen reader would read out cell by cell.
type Diagram interface {
	// Spoken says all that Lines does, in words alone.
	Spoken(names Names) []string
}
