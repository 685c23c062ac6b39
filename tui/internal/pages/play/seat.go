package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// playerLines is a seat on two lines, or as much of it as fits on one.
func (t *Table) playerLines(f *screen.Frame, seat game.Seat, width int, tall bool) []string {
	const leastName = 8
	name := t.pointer(f, seat) + ui.Fit(t.drawing.board.Mark(seat), board.MarkWidth) + " " + t.name(f, seat)
	clock, detail, standing := t.clock(f, seat), t.drawing.board.Detail(seat), t.standing(f, seat)
	if own := t.snap.Seats[seat]; !t.snap.Started {
		if own.Kind == table.Open && !own.Free() && own.Out == "" {
			standing = f.Faint("invited")
		}
		return []string{ui.Spread(name, standing, width)}
	}
	if tall {
		if presence := t.presence(seat); standing == "" {
			standing = f.Faint(presence)
		} else if presence != "" && ui.Width(standing)+ui.Width(detail) < width/2 {
			standing += f.Faint(" · " + presence)
		}
		return []string{ui.Spread(name, clock, width), ui.Spread(strings.Repeat(" ", board.MarkWidth+3)+standing, detail, width)}
	}
	if t.trouble(seat) != "" || t.told.Ratings != nil || detail == "" {
		detail = standing
	}
	right := strings.TrimSpace(ui.Clip(detail, width-leastName-board.MarkWidth-4-ui.Width(clock)) + " " + clock)
	return []string{ui.Spread(name, right, width)}
}

func (t *Table) pointer(f *screen.Frame, seat game.Seat) string {
	switch s := t.told; {
	case s.Outcome != nil && slices.Contains(s.Outcome.Winners, seat):
		return f.Good("★ ")
	case slices.Contains(s.ToAct(), seat) && (!t.info.Simultaneous || seat == t.seat()):
		return f.Accent("▸ ")
	}
	return "  "
}

func (t *Table) name(f *screen.Frame, seat game.Seat) string {
	switch own := t.snap.Seats[seat]; {
	case own.Free():
		return f.Faint("open seat")
	case own.Kind == table.Open || own.Out != "":
		return f.Faint(own.Name)
	case own.HeldBy(t.me()):
		return f.Bold(t.snap.NameOf(seat))
	default:
		return t.snap.NameOf(seat)
	}
}

// standing is whether a seat is in trouble, its rating, and its score over the rematches.
func (t *Table) standing(f *screen.Frame, seat game.Seat) string {
	s, own := t.told, t.snap.Seats[seat]
	var rating, score string
	if own.Rating > 0 && len(s.SeatsOf(own.Player)) == 1 { // in hot seat it would be one person's, on every side
		rating = f.Faint(strconv.Itoa(own.Rating))
	}
	if s.Ratings != nil {
		rating = ratingChange(f.Pen, s.Ratings[seat])
	}
	if slices.ContainsFunc(s.Seats, func(seat table.Seat) bool { return seat.Score > 0 }) {
		score = f.Faint("score ") + strconv.FormatFloat(s.Score(seat), 'f', -1, 64)
	}
	return spaced(f.Bad(t.trouble(seat)), rating, score)
}

func (t *Table) presence(seat game.Seat) string {
	switch own := t.snap.Seats[seat]; {
	case own.Kind == table.Bot:
		return "bot"
	case own.HeldBy(t.me()):
		return "you"
	case own.Online && t.replay == nil:
		return "here"
	}
	return ""
}

func (t *Table) trouble(seat game.Seat) string {
	switch own := t.snap.Seats[seat]; {
	case own.Out == game.Aborted:
		return "declined"
	case own.Out != "" && t.snap.Status == table.Playing:
		return "out"
	case own.IsPerson() && !own.Online && t.replay == nil:
		return "away"
	}
	return ""
}

func ratingChange(pen ui.Pen, change table.RatingChange) string {
	ink := pen.Good
	if change.After < change.Before {
		ink = pen.Bad
	}
	return strconv.Itoa(change.After) + " " + ink(fmt.Sprintf("%+d", change.After-change.Before))
}
