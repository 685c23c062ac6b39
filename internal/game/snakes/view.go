package snakes

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// View is the whole game, which has no secrets.
type View struct {
	Positions []int      `json:"positions"` // by seat; 0 is off the board
	Retired   []bool     `json:"retired"`   // by seat
	Jumps     []Jump     `json:"jumps"`
	Roll      *int       `json:"roll"`    // the face of the last roll
	Trip      *Trip      `json:"trip"`    // what the last roll did
	Dice      string     `json:"dice"`    // the die in use, as the dice option spells it
	Weights   [Faces]int `json:"weights"` // its odds of each face
	Fair      bool       `json:"fair"`    // only a fair die has been in use
}

func (s state) View(game.Seat) game.View {
	seats := s.turns.Seats()
	v := View{
		Positions: s.positions[:seats],
		Retired:   make([]bool, seats),
		Jumps:     []Jump{},
		Trip:      s.trip,
		Dice:      s.die.String(),
		Weights:   s.die.weights(),
		Fair:      s.fair,
	}
	for seat := range v.Retired {
		v.Retired[seat] = s.turns.Retired(game.Seat(seat))
	}
	if s.board != nil {
		v.Jumps = s.board.jumps
	}
	if s.trip != nil {
		v.Roll = &s.trip.Face
	}
	return v
}

// Lines says where each token is and which jumps are within a roll of it. Until the first roll it lists them all.
func (v View) Lines(names game.Names) []string {
	var lines []string
	if v.Trip == nil && len(v.Jumps) > 0 {
		lines = append(lines, "The board: "+v.jumpsWithin(1, Goal)+".")
	}
	lines = append(lines, v.Pieces(names)...)
	return append(lines, "The die is "+v.Dice+".")
}

// Pieces says where each token is and which jumps are within a roll of it.
func (v View) Pieces(names game.Names) []string {
	var lines []string
	for seat, at := range v.Positions {
		name := names.Of(game.Seat(seat))
		line := fmt.Sprintf("%s is %s.", name, describePosition(at))
		if v.Retired[seat] {
			line = name + " has left the game."
		} else if ahead := v.jumpsWithin(at+1, at+Faces); ahead != "" {
			line += " Ahead: " + ahead + "."
		}
		lines = append(lines, line)
	}
	return lines
}

// At says what kind of cell has a number, and whose tokens are on it.
func (v View) At(place string, names game.Names) (string, error) {
	n, err := strconv.Atoi(strings.TrimSpace(place))
	if err != nil || !onBoard(n) {
		return "", game.Unreadable("%s is not a cell. Type a number from 1 to %d.", refusal.Quote(place), Goal)
	}
	answer := cmp.Or(v.jumpsWithin(n, n), fmt.Sprintf("%d is %s", n, plain{})) + "."
	var present []string
	for seat, at := range v.Positions {
		if at == n && !v.Retired[seat] {
			present = append(present, names.Of(game.Seat(seat)))
		}
	}
	if present != nil {
		answer += " On it: " + game.Series(present, "and") + "."
	}
	return answer, nil
}

func (v View) jumpsWithin(first, last int) string {
	var phrases []string
	for _, jump := range v.Jumps {
		if jump.From >= first && jump.From <= last {
			phrases = append(phrases, fmt.Sprintf("%d is %s", jump.From, jump.cell()))
		}
	}
	return strings.Join(phrases, ", ")
}

func describePosition(n int) string {
	if n == 0 {
		return "at the start"
	}
	return fmt.Sprint("on ", n)
}
