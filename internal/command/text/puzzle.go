package text

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Puzzle writes a puzzle's heading, its position while it is open, and how it stands.
func Puzzle(w io.Writer, v *lobby.Visit, p *wire.Puzzle) {
	s := p.Snapshot()
	title := s.Game.Info().Title
	if p.Date != "" {
		fmt.Fprintf(w, "%s, the daily of %s. Puzzle %s.\n", title, wording.Date(p.Date), p.ID)
	} else {
		fmt.Fprintf(w, "%s. Puzzle %s.\n", title, p.ID)
	}
	if s.Status == puzzle.Open {
		position(w, v, p.View, PuzzleNames(s))
	}
	PuzzleStatus(w, p)
}

// PuzzleNames is what the two seats of a puzzle are called.
func PuzzleNames(s puzzle.Snapshot) game.Names {
	names := make(game.Names, 2)
	names[s.Seat], names[1-s.Seat] = cmp.Or(s.SideName(s.Seat), "you"), cmp.Or(s.SideName(1-s.Seat), "the opponent")
	return names
}

// PuzzleStatus writes how a puzzle stands, and its result if it is over.
func PuzzleStatus(w io.Writer, p *wire.Puzzle) {
	s := p.Snapshot()
	if s.Status == puzzle.Open && len(p.Moves) == 0 && !s.JustMissed {
		fmt.Fprintln(w, PuzzleLastMove(s))
	}
	fmt.Fprintln(w, p.Text)
	switch {
	case s.Status == puzzle.Open:
	case p.Seconds != nil:
		fmt.Fprintf(w, "Your time was %s.\n", Duration(time.Duration(*p.Seconds)*time.Second))
	case !p.Practice:
		fmt.Fprintf(w, "Your puzzle rating is %d (%+d). This one is rated %d.\n", p.Rating, *p.RatingChange, p.Difficulty)
	}
	// After a miss at a rated puzzle the solution waits until it is asked for, so that the player can try again.
	if s.Status == puzzle.Failed && (p.Date != "" || !s.JustMissed) {
		fmt.Fprintf(w, "The solution is: %s.\n", wording.PuzzleLine(s))
	}
}

// PuzzleLastMove describes the move that led to a puzzle's present position.
func PuzzleLastMove(s puzzle.Snapshot) string {
	caption := s.Position().Caption()
	return fmt.Sprintf("%s %s.", cmp.Or(s.SideName(caption.By), "The opponent"), caption.Words)
}

// PuzzleAdvice names the commands that come next. They need the puzzle's id and a space, except in line mode.
func PuzzleAdvice(w io.Writer, p *wire.Puzzle, id string) {
	switch s := p.Snapshot(); {
	case s.Status == puzzle.Open:
		fmt.Fprintf(w, "To move, type: solve %sMOVE\n", id)
	case p.Date != "":
		fmt.Fprintln(w, "For the day's board and your lines to share, type: daily")
	case s.JustMissed:
		fmt.Fprintln(w, strings.TrimSpace("To try again, type: retry "+id))
		fmt.Fprintln(w, strings.TrimSpace("For the solution, type: give up "+id))
		fallthrough
	default:
		fmt.Fprintln(w, "For the next one, type: puzzle", p.Game)
	}
}

// Daily writes how a player's dailies stand, the leaders, and their lines to share.
func Daily(w io.Writer, v *lobby.Visit, day daily.Day) {
	games := v.Dailies.Games()
	if day.Guest {
		fmt.Fprintf(w, "Yesterday's dailies, %s. Connect with an SSH key for today's.\n", wording.Date(day.Date))
	} else {
		fmt.Fprintf(w, "Today's dailies, %s. There are new ones in %s.\n",
			wording.Date(day.Date), wording.UntilNewDailies(time.Until(day.Ends)))
	}
	if day.Streak > 0 {
		fmt.Fprintf(w, "Your streak is %s.\n", wording.Count(day.Streak, "day"))
	}
	var rows [][]string
	for i, s := range day.Games {
		rows = append(rows, []string{"", games[i].Info().Title, dailyStatus(s)})
	}
	Columns(w, rows)
	for i, s := range day.Games {
		if len(s.Leaders) > 0 {
			fmt.Fprintf(w, "\nThe best at %s\n", games[i].Info().Title)
			Columns(w, leaderRows(v, s.Leaders))
		}
	}
	if share := wording.DailyShare(day, games, v.Arcade.Name, v.Address, !v.Me.Settings().Speech); share != "" {
		fmt.Fprintf(w, "\nTo share:\n%s\n", share)
	}
}

func dailyStatus(s daily.Standing) string {
	switch s.Status {
	case daily.New:
		return "to start it, type: daily " + s.Game
	case puzzle.Open:
		return "begun " + wording.Stopwatch(s.Elapsed(time.Now())) + " ago"
	case puzzle.Failed:
		return "not solved"
	}
	return strings.TrimSuffix("solved in "+wording.Score(s.Run)+", "+wording.Place(s), ", ")
}

func leaderRows(v *lobby.Visit, leaders []daily.Run) (rows [][]string) {
	for i, run := range leaders {
		row := []string{"", fmt.Sprint(i+1, "."), run.Player.Name, wording.Score(run)}
		if run.Table != "" {
			row = append(row, "table "+string(run.Table))
		}
		if run.Attempt != nil {
			if s, err := v.Dailies.Show(run); err == nil {
				row = append(row, solutionOf(s))
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func solutionOf(s puzzle.Snapshot) string {
	if len(s.Misses) == 0 {
		return wording.PuzzleLine(s)
	}
	return wording.PuzzleLine(s) + "; missed with " + wording.PuzzleMisses(s)
}
