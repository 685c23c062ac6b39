package puzzles

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/place"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/wording"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Daily opens the player's go at a game's daily, and starts its stopwatch the first time. The page of the dailies lies
// beneath it.
func Daily(s *screen.Session, gameID string) {
	s.Try(func() error {
		run, err := s.Visit.Dailies.Open(s.Ctx, gameID)
		if err != nil {
			return err
		}
		if run.Table != "" {
			snap, err := s.Visit.Tables.Get(s.Ctx, run.Table)
			if err == nil {
				s.Sit(snap)
			}
			return err
		}
		Today(s, gameID)
		return showRun(s, run, "")
	})
}

// Resume is Daily for a go that has begun. Otherwise it opens the page of the dailies, so that no stopwatch starts.
func Resume(s *screen.Session, gameID string) {
	day, err := s.Visit.Dailies.Day(s.Ctx)
	hasBegun := func(standing daily.Standing) bool { return standing.Game == gameID && standing.Status != daily.New }
	if s.Check(err) && slices.ContainsFunc(day.Games, hasBegun) {
		Daily(s, gameID)
	} else {
		Today(s, gameID)
	}
}

// showRun opens a run's puzzle or the replay of its table. The owner's name is empty for the player's own.
func showRun(s *screen.Session, run daily.Run, owner string) error {
	if run.Table != "" {
		snap, err := s.Visit.Tables.Get(s.Ctx, run.Table)
		if err == nil {
			s.Open(play.Replay(s, snap))
		}
		return err
	}
	d := &dailyRun{session: s, owner: owner}
	err := d.take(run, nil)
	if err == nil {
		s.Open(newPage(s, d))
	}
	return err
}

// dailyRun is the source of a daily puzzle.
type dailyRun struct {
	session *screen.Session
	owner   string // empty for the player's own
	run     daily.Run
	seen    puzzle.Snapshot
}

func (d *dailyRun) snapshot() puzzle.Snapshot { return d.seen }

func (d *dailyRun) take(run daily.Run, err error) error {
	if err != nil {
		return err
	}
	seen, err := d.session.Visit.Dailies.Show(run)
	if err == nil {
		d.run, d.seen = run, seen
	}
	return err
}

func (d *dailyRun) play(move game.Move) error {
	return d.take(d.session.Visit.Dailies.Solve(d.session.Ctx, d.run.Key, string(move)))
}

func (d *dailyRun) giveUp() error {
	return d.take(d.session.Visit.Dailies.GiveUp(d.session.Ctx, d.run.Key))
}

func (d *dailyRun) place() place.Place {
	if d.owner != "" {
		return place.Place{Page: place.Today}
	}
	return place.Place{Page: place.Daily, ID: d.seen.Game.Info().ID}
}

func (d *dailyRun) kind() string { return "daily" }

func (d *dailyRun) note(f *screen.Frame, withoutFacts bool) string {
	switch {
	case d.owner != "":
		return f.Accent(d.owner + "'s go")
	case withoutFacts:
		return f.Bold(stopwatch(f, d.run))
	}
	return f.Faint(wording.Date(d.run.Date))
}

func stopwatch(f *screen.Frame, run daily.Run) string {
	if run.Status == puzzle.Open {
		return pane.Stopwatch(f, run.Began)
	}
	return wording.Stopwatch(run.Elapsed(time.Time{}))
}

func (d *dailyRun) facts(f *screen.Frame, width int) []string {
	misses := f.Bad(strings.Repeat("● ", d.run.Misses)) + f.Faint(strings.Repeat("○ ", daily.MaxMisses-d.run.Misses))
	lines := []string{
		fact(f.Pen, "Time", f.Bold(stopwatch(f, d.run)), width),
		fact(f.Pen, "Misses", misses+fmt.Sprint(" ", d.run.Misses), width),
	}
	if d.run.Misses > 0 {
		lines = append(lines, ui.Wrap(f.Faint("Not "+wording.PuzzleMisses(d.seen)), width)...)
	}
	return lines
}

func (d *dailyRun) result(pen ui.Pen) string {
	switch {
	case d.owner != "" && d.run.Misses > 0:
		return fmt.Sprintf("%s took %s, and first tried %s.",
			d.owner, wording.Stopwatch(d.run.Time), wording.PuzzleMisses(d.seen))
	case d.owner != "":
		return fmt.Sprintf("%s took %s.", d.owner, wording.Stopwatch(d.run.Time))
	case d.run.Status == puzzle.Solved:
		return pen.Bold(wording.Score(d.run)) + "."
	}
	return ""
}

func (d *dailyRun) nextActions() []screen.Action {
	return []screen.Action{screen.On("enter", "today", d.session.Back).Pinned()}
}
