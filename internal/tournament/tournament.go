// Package tournament is the rules of tournaments: who meets whom, and who has won. It reads no clock and stores
// nothing, and the same calls always give the same tournament. All that differs between formats is behind the
// FormatRules interface, with one file for each format.
package tournament

import (
	"cmp"
	"slices"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/table"
)

const (
	// MinEntrants is the smallest field.
	MinEntrants = 3
	// MaxEntrants is the largest field of any format.
	MaxEntrants = 256
	// OpenLimit is how long a tournament with no schedule waits to be started before it is cancelled.
	OpenLimit = 7 * 24 * time.Hour
)

// Status says whether a tournament has started, and whether it has ended. The values are part of the public API.
type Status string

// A tournament waits, is played and finishes, unless it is cancelled first.
const (
	Waiting   Status = "waiting"
	Playing   Status = "playing"
	Finished  Status = "finished"
	Cancelled Status = "cancelled"
)

// Over reports whether the tournament has finished or been cancelled.
func (s Status) Over() bool { return s == Finished || s == Cancelled }

// Tournament is the whole state of a tournament. It is stored as JSON, so its field names and values never change. Once
// it has been shared it is read-only: to change it, change a Clone.
type Tournament struct {
	Code    code.Code      `json:"code"`
	Seq     int            `json:"seq"` // grows with each stored change
	Format  FormatID       `json:"format"`
	Host    account.Player `json:"host"`
	Opened  time.Time      `json:"opened"`
	Title   string         `json:"title"`   // the game's
	Details []string       `json:"details"` // how its tables differ from the plain game
	Tables  table.Setup    `json:"tables"`  // without the seats; may hold a game's secrets
	Lot     uint64         `json:"lot"`     // decides the seeding, so no player may see it

	OwnName string `json:"name,omitempty"` // what the host has called it, if anything
	// RoundsAsked is set only if the format ChoosesRounds. Until the start, 0 is as many as the field needs.
	RoundsAsked int          `json:"rounds_asked,omitempty"`
	Schedule    Schedule     `json:"schedule,omitzero"`
	Removed     []account.ID `json:"removed,omitempty"` // those who can't enter again unless they are added

	Status   Status    `json:"status"`
	Entrants []Entrant `json:"entrants"` // in order of arrival, and by seed once it has started
	Rounds   []Round   `json:"rounds"`   // those that have begun
}

// Entrant is someone who plays in a tournament.
type Entrant struct {
	account.Player
	Withdrawn bool `json:"withdrawn,omitempty"`
	Missed    int  `json:"missed,omitempty"` // games in a row that they have been absent from
	Added     bool `json:"added,omitempty"`  // someone else entered them, and they have yet to join or move
}

// Seed is an entrant's position in the list, counted from 1.
type Seed int

// Nobody is the other side of a bye, and the winner of what no one has won.
const Nobody Seed = 0

// Clone returns a copy that the caller may change.
func (t *Tournament) Clone() *Tournament {
	c := *t
	c.Entrants, c.Rounds, c.Removed = slices.Clone(t.Entrants), slices.Clone(t.Rounds), slices.Clone(t.Removed)
	if last := len(c.Rounds) - 1; last >= 0 { // Earlier rounds are shared, so a correction must clone the one it changes.
		c.Rounds[last] = c.Rounds[last].clone()
	}
	return &c
}

// Entrant returns the entrant who has a seed, or the zero Entrant for Nobody.
func (t *Tournament) Entrant(seed Seed) Entrant {
	if seed == Nobody {
		return Entrant{}
	}
	return t.Entrants[seed-1]
}

// SeedOf is a player's seed, or Nobody.
func (t *Tournament) SeedOf(id account.ID) Seed {
	return Seed(1 + slices.IndexFunc(t.Entrants, func(e Entrant) bool { return e.ID == id }))
}

// SeedNamed is the seed of the entrant who has a name, or Nobody.
func (t *Tournament) SeedNamed(name string) Seed {
	folded := account.Fold(name)
	return Seed(1 + slices.IndexFunc(t.Entrants, func(e Entrant) bool { return account.Fold(e.Name) == folded }))
}

// Members lists the host and the entrants.
func (t *Tournament) Members() []account.ID {
	members := []account.ID{t.Host.ID}
	for _, entrant := range t.Entrants {
		if entrant.ID != t.Host.ID {
			members = append(members, entrant.ID)
		}
	}
	return members
}

// Name is what to call the tournament, such as "Chess knockout".
func (t *Tournament) Name() string { return cmp.Or(t.OwnName, t.Kind()) }

// Kind is the game and the format, which is also the name of a tournament that has none of its own.
func (t *Tournament) Kind() string { return t.Title + " " + t.Format.Name() }

// RoundCount is how many rounds the tournament takes with the entrants that it has.
func (t *Tournament) RoundCount() int { return t.Format.roundCount(len(t.Entrants), t.RoundsAsked) }

// Private reports whether the tournament and its tables are unlisted.
func (t *Tournament) Private() bool { return t.Tables.Terms.Private }

// Winner is who has won a finished tournament. It is Nobody if everyone who could have won has withdrawn.
func (t *Tournament) Winner() Seed {
	if t.Status != Finished {
		return Nobody
	}
	return t.Format.format().Winner(t)
}

// StillIn reports whether an entrant has games left to play, or may have.
func (t *Tournament) StillIn(seed Seed) bool {
	if t.Status.Over() || t.unlessWithdrawn(seed) == Nobody {
		return false
	}
	return t.Status == Waiting || t.Format.format().StillIn(t, seed)
}

// TakesEntries reports whether it has yet to start or, in a format that takes latecomers, is less than half over.
func (t *Tournament) TakesEntries() bool {
	begun, all := len(t.Rounds), t.RoundCount()
	inTime := t.Format.Info().ChoosesRounds && 2*(begun-1) < all && begun < all
	return t.Status == Waiting || t.Status == Playing && inTime
}

// unlessWithdrawn returns the seed, or Nobody if that entrant has withdrawn.
func (t *Tournament) unlessWithdrawn(seed Seed) Seed {
	if t.Entrant(seed).Withdrawn {
		return Nobody
	}
	return seed
}

// seedOrNobody returns seed n, or Nobody if the field is smaller than that.
func (t *Tournament) seedOrNobody(n int) Seed {
	if n > len(t.Entrants) {
		return Nobody
	}
	return Seed(n)
}
