package play

import (
	"slices"

	"arcade/internal/game"
	"arcade/tui/internal/screen"
)

func (t *Table) verdict(f *screen.Frame) string {
	s, ground := t.snap, f.Theme.Accent
	if mine := s.SeatsOf(t.me()); len(mine) == 1 && len(s.Outcome.Winners) > 0 {
		if ground = f.Theme.Bad; slices.Contains(s.Outcome.Winners, mine[0]) {
			ground = f.Theme.Good
		}
	}
	return f.Badge(ground, " "+s.Verdict(t.me())+" ")
}

// aftermath is the player's new rating, and how a rematch stands.
func (t *Table) aftermath(f *screen.Frame) string {
	s, rating := t.snap, ""
	if seat := t.seat(); s.Ratings != nil && seat != game.Watcher {
		rating = "Your rating: " + ratingChange(f.Pen, s.Ratings[seat]) + "."
	}
	switch {
	case s.Terms.InTournament() && t.seated():
		return spaced(rating, f.Faint("If you have another game, you will be called."))
	case s.Next != "" || s.Offer == nil:
		return rating
	case s.Asks(t.me()):
		return spaced(rating, f.Accent(t.offer()+" Press r to accept."))
	case t.seated():
		return spaced(rating, f.Faint("Rematch offered. Waiting for an answer."))
	}
	return f.Faint(t.offer())
}
