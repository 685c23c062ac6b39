package text

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/clock"
	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Table writes a table's heading, its board and its status.
func Table(w io.Writer, v *lobby.Visit, t *wire.Table) {
	s := t.Snapshot()
	Heading(w, s)
	if s.Started {
		Board(w, v, s, t.Viewer())
	}
	fmt.Fprintln(w, Status(s, v.Me.IDAt(t.Code)))
}

// NewTable says how to join a table that has just been made. Its code is alone on the first line, for scripts.
func NewTable(w io.Writer, v *lobby.Visit, t *wire.Table) {
	s := t.Snapshot()
	advice := "Send this line to the other players, and run it yourself to play"
	switch {
	case s.Status != table.Waiting:
		advice = "The game has started. Run this line to play"
	case len(t.You) == 0:
		advice = "Send this line to the players"
	}
	fmt.Fprintf(w, "%s\n%s. %s:\n", s.Code, s.Summary().Describe(s.Game.Info()), advice)
	printDirections(w, v.Address.Join(s.Code))
}

// printDirections keeps the command alone on its line, so that it is easy to copy.
func printDirections(w io.Writer, d address.Directions) {
	fmt.Fprintf(w, "  %s\n", d.Command)
	if d.Link != "" {
		fmt.Fprintf(w, "Or in a browser:\n  %s\n", d.Link)
	}
}

// Replay writes a finished game as it stood at one step. Only the last step shows the result.
func Replay(w io.Writer, v *lobby.Visit, t *wire.Table, lastStep int) {
	if t.Steps == lastStep {
		Table(w, v, t)
		return
	}
	Heading(w, t.Snapshot())
	Board(w, v, t.Snapshot(), t.Viewer())
	fmt.Fprintf(w, "Step %d of %d.\n", t.Steps, lastStep)
}

// Heading says what is played at a table, and by whom.
func Heading(w io.Writer, s *table.Snapshot) {
	seats := make([]string, len(s.Seats))
	for i, seat := range s.Seats {
		name := seat.Label()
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
	fmt.Fprintf(w, "%s. Table %s.\nSeats: %s.\n",
		s.Summary().Describe(s.Game.Info()), s.Code, strings.Join(seats, ", "))
}

// Board describes the position in plain lines, which with the setting speech have no grid.
func Board(w io.Writer, v *lobby.Visit, s *table.Snapshot, viewer game.Seat) {
	position(w, v, s.SeenBy(viewer).View(), Names(s))
}

func position(w io.Writer, v *lobby.Visit, view game.View, names game.Names) {
	describe := view.Lines
	if diagram, ok := view.(game.Diagram); ok && v.Me.Settings().Speech {
		describe = diagram.Spoken
	}
	fmt.Fprintln(w, strings.Join(describe(names), "\n"))
}

// Names lists what each seat is called.
func Names(s *table.Snapshot) game.Names {
	names := make(game.Names, len(s.Seats))
	for seat := range names {
		names[seat] = s.NameOf(game.Seat(seat))
	}
	return names
}

// Status says in a few sentences how a table stands for a reader, and what has become of their premove.
func Status(s *table.Snapshot, id account.ID) string {
	status, seen := gameStatus(s, id), s.SeenBy(s.SeatOf(id))
	if dropped, ok := seen.DroppedPremove(); ok {
		return wording.DroppedPremove(dropped) + " " + status
	}
	if _, ok := seen.Premove(); ok {
		return status + " " + Premove(seen)
	}
	return status
}

// Premove says what move the viewer has ready for their next turn, if any.
func Premove(seen table.Perspective) string {
	if premove, ok := seen.Premove(); ok {
		return fmt.Sprintf("Your premove is %s.", premove.Text)
	}
	return "You have no premove."
}

func gameStatus(s *table.Snapshot, id account.ID) string {
	seat := s.SeatOf(id)
	switch {
	case s.Status == table.Finished:
		return wording.Verdict(s, id) + ratingChange(s, seat)
	case s.Status == table.Waiting:
		open := slices.DeleteFunc(slices.Clone(s.Seats), func(seat table.Seat) bool { return seat.Kind != table.Open })
		return fmt.Sprintf("Waiting for %s.", wording.Count(len(open), "more player"))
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
	if s.Timing().ClocksRun() {
		status += fmt.Sprintf(" You have %s.", clock.Format(s.Timing().TimeLeft(seat, time.Now())))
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
	rating := s.Ratings[seat]
	return fmt.Sprintf(" Your rating is %d (%+d).", rating.After, rating.After-rating.Before)
}
