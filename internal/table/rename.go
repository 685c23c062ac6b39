package table

import (
	"slices"

	"arcade/internal/account"
)

// Rename gives a player a new name or, when their account is merged into another, a new id as well.
// It also marks a player who has declared that they are a program.
type Rename struct {
	From account.ID     `json:"from"`
	To   account.Player `json:"to"`
}

// Renamed records a Rename, unless the table has nobody whom it would change.
func Renamed(r Rename) Operation {
	return func(d *draft) error {
		seatOutdated := func(s Seat) bool { return s.Occupant != r.ofOccupant(s.Occupant) }
		if d.Host != r.ofPlayer(d.Host) || slices.ContainsFunc(d.Seats, seatOutdated) {
			d.record(r.Entry())
		}
		return nil
	}
}

// Entry is the rename as a log records it.
func (r Rename) Entry() Entry { return Entry{Kind: entryRename, Rename: &r} }

func (r Rename) ofPlayer(p account.Player) account.Player {
	if p.ID == r.From {
		return r.To
	}
	return p
}

func (r Rename) ofOccupant(o Occupant) Occupant {
	if o.Player == r.From {
		o.Player, o.Name, o.Program = r.To.ID, r.To.Name, r.To.Program
	}
	return o
}

func (r Rename) applyTo(host *account.Player, seats []Occupant) {
	*host = r.ofPlayer(*host)
	for i := range seats {
		seats[i] = r.ofOccupant(seats[i])
	}
}

// Erasure is the rename that takes a player's name away.
func Erasure(p account.Player) Rename {
	p.Name = account.FormerName
	return Rename{From: p.ID, To: p}
}

// RewriteEntry changes an entry as if the player had always had the new name. Only erasing an account does that to a
// log, and it must not be given an entry that a table holds.
func (r Rename) RewriteEntry(e *Entry) {
	r.applyTo(new(account.Player), e.Seats)
	if e.Setup != nil {
		r.applyTo(&e.Setup.Host, e.Setup.Seats)
	}
	if e.Rename != nil {
		e.Rename.To = r.ofPlayer(e.Rename.To)
	}
}

// RewriteSummary does the same for a table's row in the index.
func (r Rename) RewriteSummary(s *Summary) { r.applyTo(&s.Host, s.Seats) }
