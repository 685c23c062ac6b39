package puzzles

import (
	"fmt"
	"slices"
	"strconv"

	"arcade/internal/game"
	"arcade/internal/place"
	"arcade/internal/puzzle"
	"arcade/internal/puzzle/trainer"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pane"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Action returns the key that leads to the rated puzzles. It offers those of the player's chosen game first.
func Action(s *screen.Session, chosen func() game.Game) screen.Action {
	return screen.On("#", "puzzles", func() { chooseGame(s, chosen().Info().ID) })
}

func chooseGame(s *screen.Session, firstID string) {
	var items dialog.Items
	listed := s.Try(func() error {
		for _, g := range s.Visit.Puzzles.Games() {
			info := g.Info()
			record, err := s.Visit.Puzzles.Record(s.Ctx, info.ID)
			if err != nil {
				return err
			}
			item := dialog.Item{Label: fmt.Sprint(ui.Fit(info.Title, 14), record.Rating), Do: func() { Rated(s, info.ID) }}
			if info.ID == firstID {
				items = slices.Insert(items, 0, item)
			} else {
				items = append(items, item)
			}
		}
		return nil
	})
	if listed {
		dialog.Menu(s, "Puzzles", "Each is chosen near your puzzle rating.", items)
	}
}

// Rated opens the player's open puzzle in a game, or else a new one.
func Rated(s *screen.Session, gameID string) { openRated(s, gameID, false) }

// openRated gives each puzzle a page of its own, since the first position that a board shows decides which way up it
// is.
func openRated(s *screen.Session, gameID string, replacesPage bool) {
	s.Try(func() error {
		first, err := s.Visit.Puzzles.Open(s.Ctx, gameID)
		if err != nil {
			return err
		}
		r := &rated{session: s, current: first}
		r.page = newPage(s, r)
		if replacesPage {
			s.Replace(r.page)
		} else {
			s.Open(r.page)
		}
		return nil
	})
}

// rated is the source of a rated puzzle.
type rated struct {
	session *screen.Session
	page    *page
	current trainer.Snapshot
}

func (r *rated) snapshot() puzzle.Snapshot { return r.current.Snapshot }

func (r *rated) take(next trainer.Snapshot, err error) error {
	if err == nil {
		r.current = next
	}
	return err
}

func (r *rated) play(move game.Move) error {
	return r.take(r.session.Visit.Puzzles.Solve(r.session.Ctx, r.current.ID, string(move)))
}

func (r *rated) giveUp() error {
	return r.take(r.session.Visit.Puzzles.GiveUp(r.session.Ctx, r.current.ID))
}

func (r *rated) retry() {
	r.session.Try(func() error { return r.take(r.session.Visit.Puzzles.Retry(r.session.Ctx, r.current.ID)) })
	r.page.update()
}

func (r *rated) place() place.Place {
	return place.Place{Page: place.Puzzle, ID: r.current.Game.Info().ID}
}

func (r *rated) kind() string { return "puzzle" }

func (r *rated) note(f *screen.Frame, withoutFacts bool) string {
	switch {
	case r.current.Practice:
		return f.Badge(f.Theme.Accent, " Unrated ")
	case withoutFacts:
		return r.rating(f.Pen)
	}
	return ""
}

func (r *rated) rating(pen ui.Pen) string {
	if r.current.NewRating == 0 {
		return pen.Bold(strconv.Itoa(r.current.Rating))
	}
	return pane.RatingChange(pen, table.RatingChange{Before: r.current.Rating, After: r.current.NewRating})
}

func (r *rated) facts(f *screen.Frame, width int) []string {
	difficulty := f.Faint("?")
	if r.current.Difficulty != 0 {
		difficulty = strconv.Itoa(r.current.Difficulty)
	}
	return []string{fact(f.Pen, "You", r.rating(f.Pen), width), fact(f.Pen, "This puzzle", difficulty, width)}
}

func (r *rated) result(pen ui.Pen) string {
	if r.current.Practice {
		return ""
	}
	return "Your rating: " + r.rating(pen) + "."
}

func (r *rated) nextActions() []screen.Action {
	next := func() { openRated(r.session, r.current.Game.Info().ID, true) }
	actions := []screen.Action{screen.On("enter", "next", next).Pinned()}
	if r.current.Status == puzzle.Failed {
		actions = append(actions, screen.On("r", "try again", r.retry))
	}
	return actions
}
