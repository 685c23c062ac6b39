package wording

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"arcade/internal/address"
	"arcade/internal/calendar"
	"arcade/internal/clock"
	"arcade/internal/game"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
)

// PuzzleGoal says what a puzzle asks: "Black to move and win".
func PuzzleGoal(p puzzle.Snapshot) string {
	return cmp.Or(p.SideName(p.Seat), "You") + " to move and win"
}

// PuzzleTask is PuzzleGoal with the length of the win, if the puzzle ends in one.
func PuzzleTask(p puzzle.Snapshot) string {
	switch {
	case p.WinIn == 0:
		return PuzzleGoal(p) + "."
	case p.SideName(p.Seat) == "":
		return fmt.Sprintf("Your move. Win in %d.", p.WinIn)
	}
	return fmt.Sprintf("%s in %d.", PuzzleGoal(p), p.WinIn)
}

// PuzzleStatus says how an attempt stands after the player's latest move.
func PuzzleStatus(p puzzle.Snapshot) string {
	var missed string
	if p.JustMissed {
		missed = captionAtStart(p.Game.Info(), p.Misses[len(p.Misses)-1].Position.Caption()) + " is not it. "
	}
	left := p.MaxMisses - len(p.Misses)
	switch {
	case p.Status == puzzle.Solved:
		return "Solved!"
	case p.Status == puzzle.Failed && !p.JustMissed:
		return "Not solved."
	case p.Status == puzzle.Failed && p.MaxMisses > 1:
		return missed + "That was your last try."
	case p.Status == puzzle.Failed:
		return strings.TrimSpace(missed)
	case p.JustMissed && left == 1:
		return missed + "You have one try left."
	case p.JustMissed && left > 1:
		return fmt.Sprintf("%sYou have %d tries left.", missed, left)
	case p.JustMissed:
		return missed + "Try another move."
	case len(p.Played.Moves) > 1:
		return "Right! The reply is " + captionName(p.Game.Info(), p.Position().Caption()) + ". Keep going."
	}
	return PuzzleTask(p)
}

// PuzzleLine lists a finished puzzle's solution: "Rxe7, Qb1+, Nc1".
func PuzzleLine(p puzzle.Snapshot) string {
	var moves []string
	for _, position := range p.Line().Positions[2:] {
		moves = append(moves, position.Caption().Short)
	}
	return strings.Join(moves, ", ")
}

// PuzzleMisses lists an attempt's wrong moves.
func PuzzleMisses(p puzzle.Snapshot) string {
	var moves []string
	for _, miss := range p.Misses {
		moves = append(moves, captionName(p.Game.Info(), miss.Position.Caption()))
	}
	return strings.Join(moves, ", ")
}

// Date spells a date: "Saturday 26 December".
func Date(d calendar.Date) string { return d.Format("Monday 2 January") }

// Stopwatch spells the time that something has taken, in whole seconds.
func Stopwatch(d time.Duration) string { return clock.Format(d.Truncate(time.Second)) }

// Score is the time of a solved run, and its misses if it had any: "0:42, 1 miss".
func Score(run daily.Run) string {
	if run.Misses == 0 {
		return Stopwatch(run.Time)
	}
	return Stopwatch(run.Time) + ", " + CountOf(run.Misses, "miss", "misses")
}

// Place says where a player stands on a daily's board: "2nd of 5". It is empty if they are not on it.
func Place(s daily.Standing) string {
	if s.Rank == 0 {
		return ""
	}
	suffix := "th"
	if last := s.Rank % 10; last >= 1 && last <= 3 && s.Rank%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprintf("%d%s of %d", s.Rank, suffix, s.Solvers)
}

// UntilNewDailies says roughly how long a day has left: "6 h" or "25 min".
func UntilNewDailies(left time.Duration) string {
	if left >= time.Hour {
		return fmt.Sprintf("%d h", left/time.Hour)
	}
	return fmt.Sprintf("%d min", max(left, 0)/time.Minute+1)
}

// DailyShare is a few lines to paste into chat, which give nothing away. It is empty until a run is over. With squares,
// each result begins with a red one for each miss, and a green one if it was solved.
func DailyShare(day daily.Day, games []game.Game, arcade string, at address.Address, squares bool) string {
	if day.Finished() == 0 {
		return ""
	}
	lines := []string{arcade + " daily, " + Date(day.Date)}
	for i, standing := range day.Games {
		marks, result := strings.Repeat("\U0001F7E5", min(standing.Misses, daily.MaxMisses)), "not solved"
		switch {
		case !standing.IsOver():
			continue
		case standing.Status == puzzle.Solved:
			marks, result = marks+"\U0001F7E9", Score(standing.Run)
		case standing.Misses == 0:
			marks = "\U0001F7E5"
		}
		line := games[i].Info().Title + ": " + result
		if squares {
			line = marks + " " + line
		}
		lines = append(lines, line)
	}
	if day.Streak > 1 {
		lines = append(lines, "Streak: "+Count(day.Streak, "day"))
	}
	if !at.Local() {
		lines = append(lines, at.Daily().String())
	}
	return strings.Join(lines, "\n")
}
