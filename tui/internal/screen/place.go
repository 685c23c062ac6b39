package screen

import (
	"slices"

	"arcade/internal/place"
)

// Placed is a page that can be opened again on a new connection.
type Placed interface {
	Place() place.Place
}

// Place is where a player who lost their connection now should come back to: the topmost page that has a place.
func (s *Session) Place() place.Place {
	for _, page := range slices.Backward(s.pages) {
		if placed, ok := page.(Placed); ok {
			return placed.Place()
		}
	}
	return place.Place{Page: place.Lobby}
}
