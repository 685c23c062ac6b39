package command

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/table"
)

func printTable(w io.Writer, v *lobby.Visit, reply Reply) {
	s, id := reply.Table.snapshot, v.As(reply.Table.Code)
	PrintHeading(w, s)
	if s.Started {
		PrintBoard(w, s, reply.Table.viewer)
	}
	fmt.Fprintln(w, Status(s, id))
}

// printReplay keeps the result for the last step.
func printReplay(w io.Writer, v *lobby.Visit, reply Reply) {
	s, step := reply.Table.snapshot, reply.Table.Steps
	if step == reply.lastStep {
		printTable(w, v, reply)
		return
	}
	PrintHeading(w, s)
	PrintBoard(w, s, reply.Table.viewer)
	fmt.Fprintf(w, "Step %d of %d.\n", step, reply.lastStep)
}

// PrintHeading says what is played at a table, and by whom.
func PrintHeading(w io.Writer, s *table.Snapshot) {
	seats := make([]string, len(s.Seats))
	for i, seat := range s.Seats {
		name := seat.Name
		switch {
		case seat.Free():
			name = "open"
		case seat.Kind == table.Open:
			name = "kept for " + name
		case seat.Symbol != "":
			name += " as " + seat.Symbol
		}
		seats[i] = fmt.Sprintf("%d %s", i+1, name)
	}
	fmt.Fprintf(w, "%s. Table %s.\nSeats: %s.\n", s.Summary().Describe(s.Game.Info()), s.Code, strings.Join(seats, ", "))
}

// PrintBoard describes the position in plain lines.
func PrintBoard(w io.Writer, s *table.Snapshot, viewer game.Seat) {
	fmt.Fprintln(w, strings.Join(s.View(viewer).Lines(), "\n"))
}

// Status says in a sentence or two how a table stands for a reader.
func Status(s *table.Snapshot, id account.ID) string {
	seat := s.SeatOf(id)
	switch {
	case s.Status == table.Finished:
		return s.Verdict(id) + ratingChange(s, seat)
	case s.Status == table.Waiting:
		open := slices.DeleteFunc(slices.Clone(s.Seats), func(seat table.Seat) bool { return seat.Kind != table.Open })
		return fmt.Sprintf("Waiting for %s.", count(len(open), "more player"))
	case s.Paused:
		return "The game is paused. Any player may resume it."
	case !s.IsTurnOf(id) && len(s.ToAct()) > 1:
		return "Everyone is playing."
	case !s.IsTurnOf(id):
		return fmt.Sprintf("%s to move.", s.NameOf(s.ToAct()[0]))
	}
	status := "Your turn."
	if len(s.SeatsOf(id)) > 1 {
		status = fmt.Sprintf("Your turn, as %s.", s.NameOf(seat))
	}
	if s.ClocksRun() {
		status += fmt.Sprintf(" You have %s.", clock.Spell(s.TimeLeft(seat, time.Now())))
	}
	if _, ok := s.ClaimableDraw(); ok {
		status += " You may claim a draw with: draw"
	}
	return status
}

func ratingChange(s *table.Snapshot, seat game.Seat) string {
	if s.Ratings == nil || seat == game.Watcher {
		return ""
	}
	return fmt.Sprintf(" Your rating is %d (%+d).", s.Ratings[seat].After, s.Ratings[seat].After-s.Ratings[seat].Before)
}
