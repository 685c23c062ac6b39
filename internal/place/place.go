// Package place names the pages of the arcade, so that a link or a dropped connection can lead to one.
package place

import "slices"

// Place is a page, and what it shows. The zero Place is wherever a new arrival begins.
// Opening a place changes nothing: it takes no seat, and starts no daily.
type Place struct {
	Page Page   `json:"page"`
	ID   string `json:"id,omitempty"`
}

// Page is a kind of page.
type Page string

// These are the pages, with what the ID of each holds.
const (
	Lobby       Page = "lobby"
	Table       Page = "table"       // its code
	Replay      Page = "replay"      // a table's code
	Review      Page = "review"      // a table's code
	Tournament  Page = "tournament"  // its code
	Tournaments Page = "tournaments" // the game that a new one would be of
	Today       Page = "today"
	Daily       Page = "daily"   // a game
	Puzzle      Page = "puzzle"  // a game
	Leaders     Page = "leaders" // a game
	Profile     Page = "profile" // a player's name
	Import      Page = "import"
	TV          Page = "tv" // a tournament's code, or none
	Admin       Page = "admin"
)

// IsForWatching reports whether the place is the TV, or a table's game, live or afterwards.
func (p Place) IsForWatching() bool {
	return slices.Contains([]Page{Table, Replay, Review, TV}, p.Page)
}
