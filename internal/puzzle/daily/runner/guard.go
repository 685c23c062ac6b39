package runner

import (
	"context"
	"slices"

	"arcade/internal/puzzle"
	"arcade/internal/puzzle/daily"
	"arcade/internal/refusal"
	"arcade/internal/table"
)

// CheckTable refuses another player's table of a daily, until the visitor's own go is over or can no longer be had.
func (h Handle) CheckTable(ctx context.Context, s *table.Snapshot) error {
	if s.Terms.Daily == "" || s.IsHost(h.visitor.IDAt(s.Code)) {
		return nil
	}
	runs, err := h.runs(ctx)
	if err != nil {
		return err
	}
	run := find(runs, daily.Key{Date: s.Terms.Daily, Game: s.Game.Info().ID})
	if run.IsOver() || run.Status == daily.New && run.Date < h.service.Today() {
		return nil
	}
	return refusal.New(refusal.Forbidden,
		"That table is someone's go at a daily. You can see it once your own is over: daily %s", run.Game)
}

// CheckHelp refuses a hint or a review at a table that could be a copy of a daily that the visitor has open. An
// ordinary game against a bot or a person can't be steered to a chosen position, so it keeps both.
func (h Handle) CheckHelp(ctx context.Context, s *table.Snapshot) error {
	holdsAllSides := len(s.Seats) > 1 && len(s.SeatsOf(s.Seats[0].Player)) == len(s.Seats)
	if s.IsStandard() && s.Import == nil && !holdsAllSides {
		return nil
	}
	runs, err := h.runs(ctx)
	if err != nil {
		return err
	}
	info := s.Game.Info()
	open := slices.ContainsFunc(runs, func(r daily.Run) bool {
		return r.Game == info.ID && r.Status == puzzle.Open && (r.Date == h.date() || s.ChangedSince(r.Began))
	})
	if !open {
		return nil
	}
	return refusal.New(refusal.Forbidden,
		"There is no help at this table until your go at the %s daily is over.", info.Title)
}
