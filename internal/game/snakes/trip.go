package snakes

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// Trip is what one roll did to a token.
type Trip struct {
	Number int       `json:"number"` // counts the game's rolls from 1
	Seat   game.Seat `json:"seat"`
	Face   int       `json:"face"`
	From   int       `json:"from"`
	// Stops holds the cell that the token walked to, then the end of each jump. It is empty if the roll overshot.
	Stops []int `json:"stops"`
}

// Roll draws Chance's move. The move that lays out a random board is its list of jumps. The move for a roll is the
// face, followed by each exit that was chosen at random: "4", or "4>37" through a teleporter.
func (s state) Roll(rng *rand.Rand) (game.Move, error) {
	if s.board == nil {
		return game.Move(formatJumps(randomJumps(rng))), nil
	}
	face := s.die.roll(rng)
	move := strconv.Itoa(face)
	s.stops(face, func(exits []int) int {
		exit := exits[rng.IntN(len(exits))]
		move += ">" + strconv.Itoa(exit)
		return exit
	})
	return game.Move(move), nil
}

// applyRoll moves the token as Chance's move says, and passes the turn.
func (s state) applyRoll(move game.Move) state {
	nextNumber := func([]int) int {
		first, rest, _ := strings.Cut(string(move), ">")
		n, _ := strconv.Atoi(first) // Roll wrote it, so it is a number.
		move = game.Move(rest)
		return n
	}
	seat, face := s.turns.Turn(), nextNumber(nil)
	trip := Trip{Number: 1, Seat: seat, Face: face, From: s.positions[seat], Stops: s.stops(face, nextNumber)}
	if s.trip != nil {
		trip.Number += s.trip.Number
	}
	if len(trip.Stops) > 0 {
		s.positions[seat] = trip.Stops[len(trip.Stops)-1]
	}
	s.trip, s.caption = &trip, trip.caption(s.board)
	s.turns, s.rolling = s.turns.Next(), false
	return s
}

func (s state) stops(face int, choose func(exits []int) int) []int {
	landing := s.positions[s.turns.Turn()] + face
	if landing > Goal {
		return []int{}
	}
	return s.board.follow(landing, choose)
}

// caption tells the whole trip in words. The short form has room only for the roll and how the trip ended.
func (t Trip) caption(b *board) game.Caption {
	phrases := []string{fmt.Sprint("rolls a ", t.Face)}
	ending := fmt.Sprint("stays on ", t.From)
	if len(t.Stops) == 0 {
		phrases = append(phrases, fmt.Sprintf("%s, needing a %d", ending, Goal-t.From))
	}
	var via cell = plain{}
	for i, stop := range t.Stops {
		words, short := via.describeMove(stop)
		if i > 1 {
			short = "jumps" // Naming only the last of several would mislead.
		}
		ending = fmt.Sprint(short, " to ", stop)
		phrases = append(phrases, words)
		via = b.cells[stop]
	}
	return game.Caption{By: t.Seat, Short: fmt.Sprint(t.Face, ", ", ending), Words: game.Series(phrases, "and")}
}
