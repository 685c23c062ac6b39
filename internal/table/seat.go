package table

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/game"
)

// Kind says who is in a seat. The values are part of the public API.
type Kind string

// The kinds of seat.
const (
	Player Kind = "player"
	Guest  Kind = "guest"
	Bot    Kind = "bot"
	Open   Kind = "open"
	// Imported is a name from an imported file. No account stands behind it.
	Imported Kind = "imported"
)

// Occupant is whoever has a seat, as the log stores them. An open seat with a player is kept for them.
type Occupant struct {
	Kind    Kind       `json:"kind"`
	Player  account.ID `json:"player,omitempty"`
	Name    string     `json:"name,omitempty"`
	Rating  int        `json:"rating,omitempty"` // when they sat down, or 0 if they had none
	Program bool       `json:"program,omitempty"`

	Level    game.Level `json:"level,omitempty"`
	Strength int        `json:"strength,omitempty"`

	Symbol string  `json:"symbol,omitempty"`
	Chosen bool    `json:"chosen,omitempty"` // someone picked the symbol, so it stays with the player
	Score  float64 `json:"score,omitempty"`  // their total in the earlier games of a run of rematches
}

// Seat is an occupant and their state in the game.
type Seat struct {
	Occupant
	Out    game.Reason // why the seat has left the game, if it has
	Online bool

	moved     bool
	left      time.Duration // the time on its clock
	waited    time.Duration // how long the table has waited for its first move
	idle      time.Duration // how long it has been to act since its last move
	awaySince time.Time     // when Online last changed
	outAt     time.Time     // when it left the game
	endedGame bool          // its leaving is what ended the game

	// premovesFrom is the sequence number of the last entry that spent its player's premove: their own move or
	// departure, or anybody's take-back. A premove that was made before that entry counts for nothing.
	premovesFrom int
}

// owesFirstMove reports whether the seat is in the game and has not moved yet.
func (s Seat) owesFirstMove() bool { return !s.moved && s.Out == "" }

// KindOf is the kind of seat that a person takes.
func KindOf(p account.Player) Kind {
	if p.Guest {
		return Guest
	}
	return Player
}

// Person seats a player or a guest.
func Person(p account.Player, rating int) Occupant {
	return Occupant{Kind: KindOf(p), Player: p.ID, Name: p.Name, Rating: rating, Program: p.Program}
}

// Invited keeps a seat for a player.
func Invited(p account.Player) Occupant {
	return Occupant{Kind: Open, Player: p.ID, Name: p.Name, Program: p.Program}
}

// botAt seats a bot. Its name contains a space, so no person can have the same one.
func botAt(level game.Level, strength int) Occupant {
	name := fmt.Sprintf("Level %d bot", level.Number())
	switch level {
	case game.Easy, game.Medium, game.Hard:
		name = strings.ToUpper(string(level[:1])) + string(level[1:]) + " bot"
	case game.Engine:
		name = fmt.Sprintf("Engine %d bot", strength)
	}
	return Occupant{Kind: Bot, Name: name, Level: level, Strength: strength}
}

// Label is the name with which the occupant is shown.
func (o Occupant) Label() string { return account.Label(o.Name, o.Program) }

// IsPerson reports whether a player or a guest has the seat.
func (o Occupant) IsPerson() bool { return o.Kind == Player || o.Kind == Guest }

// HeldBy reports whether this player has the seat.
func (o Occupant) HeldBy(id account.ID) bool { return o.IsPerson() && o.Player == id }

// KeptFor reports whether the seat waits for this player.
func (o Occupant) KeptFor(id account.ID) bool { return o.Kind == Open && id != "" && o.Player == id }

// Free reports whether anybody may take the seat.
func (o Occupant) Free() bool { return o.Kind == Open && o.Player == "" }

// replacedBy gives the seat to another, who keeps its symbol and score.
func (o Occupant) replacedBy(next Occupant) Occupant {
	next.Symbol, next.Chosen, next.Score = o.Symbol, o.Chosen, o.Score
	return next
}

func (s *Snapshot) occupants() []Occupant {
	occupants := make([]Occupant, len(s.Seats))
	for i, seat := range s.Seats {
		occupants[i] = seat.Occupant
	}
	return occupants
}

// NameOf is what to call a seat. Seats that share a name are told apart by their symbol or number.
// In hot seat, where the name is only that of whoever connected, they go by their side alone.
func (s *Snapshot) NameOf(seat game.Seat) string {
	switch {
	case seat == game.Host:
		return s.Host.Label()
	case seat < 0:
		return ""
	}
	own, sharing := s.Seats[seat], 0
	for _, other := range s.Seats {
		if other.Name == own.Name {
			sharing++
		}
	}
	if sharing == 1 || own.Name == "" {
		return own.Label()
	}
	side := own.Symbol
	if symbolic, ok := s.Game.(game.Symbolic); ok {
		side = symbolic.SymbolName(s.options, side)
	}
	switch {
	case sharing < len(s.Seats) || !own.IsPerson():
		return fmt.Sprintf("%s (%s)", own.Label(), cmp.Or(side, strconv.Itoa(int(seat)+1)))
	case side != "":
		return side
	}
	if sides := s.Game.Info().Sides; sides != nil {
		return sides[seat]
	}
	return fmt.Sprint("Player ", int(seat)+1)
}

// NamesOf joins the names of some seats: "ada, grace and linus".
func (s *Snapshot) NamesOf(seats []game.Seat) string {
	names := make([]string, len(seats))
	for i, seat := range seats {
		names[i] = s.NameOf(seat)
	}
	return game.Series(names, "and")
}
