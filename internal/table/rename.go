package table

import (
	"slices"

	"arcade/internal/account"
)

// Rename is a player's new name or, when one account absorbs another, their new self.
type Rename struct {
	From account.ID     `json:"from"`
	To   account.Player `json:"to"`
}

// Renamed tells a table of a Rename, if that is news to it.
func Renamed(r Rename) Operation {
	return func(d *draft) error {
		outdated := func(id account.ID, name string) bool { return id == r.From && (id != r.To.ID || name != r.To.Name) }
		if outdated(d.Host.ID, d.Host.Name) || slices.ContainsFunc(d.Seats, func(s Seat) bool { return outdated(s.Player, s.Name) }) {
			d.record(Entry{Kind: entryRename, Rename: &r})
		}
		return nil
	}
}
