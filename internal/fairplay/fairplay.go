// Package fairplay decides whether a visitor may have the arcade's help now: a hint, or a review.
//
// It asks the database which games the visitor is in, so the answer is the same on every node and for every key and
// token of an account. Who hears a table's chat is decided by table.Chat.
package fairplay

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/health"
	"arcade/internal/puzzle/daily/runner"
	"arcade/internal/refusal"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

// recheckInterval is how long a Throttled handle goes on allowing reviews without asking the database again.
const recheckInterval = time.Second

// Store is what the service needs of the database.
type Store interface {
	TablesOf(ctx context.Context, id account.ID) ([]table.Summary, error)
}

// Tables is what the service needs of the registry of tables.
type Tables interface {
	Peek(ctx context.Context, c code.Code) (*table.Snapshot, error)
}

// Service is what all visitors' handles share.
type Service struct {
	Store   Store
	Tables  Tables
	Dailies *runner.Service
	Health  *health.Monitor
}

// Handle is the service as one visitor uses it.
type Handle struct {
	service        *Service
	visitor        *visitor.Visitor
	reviewsAllowed *atomic.Pointer[time.Time] // when the last check allowed reviews, or nil if it did not
	throttled      bool
}

// For returns a visitor's handle.
func (s *Service) For(v *visitor.Visitor) Handle {
	return Handle{service: s, visitor: v, reviewsAllowed: new(atomic.Pointer[time.Time])}
}

// Throttled returns a handle for following a review that has just been allowed, which is checked many times a second.
func (h Handle) Throttled() Handle {
	h.throttled = true
	return h
}

// CheckHint refuses a hint at a table while the visitor is in a rated or tournament game, or if it could help with a
// daily.
func (h Handle) CheckHint(ctx context.Context, at *table.Snapshot) error {
	if err := h.service.Dailies.For(h.visitor).CheckHelp(ctx, at); err != nil {
		return err
	}
	s, err := h.competitiveGame(ctx, func(table.Summary) bool { return true })
	if s == nil {
		return err
	}
	return refusal.New(refusal.Forbidden, "No hints until your %s game ends: %s, table %s.",
		kindOf(s), s.Game.Info().Title, s.Code)
}

// CheckReview refuses a review while the visitor is in a rated or tournament game that has a live clock, or if it
// could help with a daily.
func (h Handle) CheckReview(ctx context.Context, of *table.Snapshot) error {
	if at := h.reviewsAllowed.Load(); h.throttled && at != nil && time.Since(*at) < recheckInterval {
		return nil
	}
	if err := h.service.Dailies.For(h.visitor).CheckHelp(ctx, of); err != nil {
		return err
	}
	s, err := h.competitiveGame(ctx, func(listed table.Summary) bool { return listed.Clock.Live() })
	if err != nil {
		return err
	}
	if s == nil {
		h.reviewsAllowed.Store(new(time.Now()))
		return nil
	}
	h.reviewsAllowed.Store(nil)
	return refusal.New(refusal.Forbidden, "No reviews until your live %s game ends: %s, table %s.",
		kindOf(s), s.Game.Info().Title, s.Code)
}

// competitiveGame finds a rated or tournament game that the visitor is still in, among the tables that match. It
// returns nil if there is none.
func (h Handle) competitiveGame(ctx context.Context, matches func(table.Summary) bool) (*table.Snapshot, error) {
	for _, id := range h.identities() {
		tables, err := h.service.Store.TablesOf(ctx, id)
		if err != nil {
			return nil, h.service.Health.LogInternal(err)
		}
		for _, listed := range tables {
			if !mayBeCompetitive(listed) || !listed.Seated(id) || !matches(listed) {
				continue
			}
			s, err := h.service.Tables.Peek(ctx, listed.Code)
			if err != nil {
				return nil, h.service.Health.LogInternal(err)
			}
			if s.Terms.Competitive() && s.PlaysPerson(id) {
				return s, nil
			}
		}
	}
	return nil, nil
}

// mayBeCompetitive saves reading most tables. A summary says neither who is out nor whether the table is a
// tournament's, but only those and quick matches have no host.
func mayBeCompetitive(s table.Summary) bool {
	return s.Status == table.Playing && (s.Rated || s.Host.ID == "")
}

// identities lists the visitor, and each earlier guest whose secret they have given.
func (h Handle) identities() []account.ID {
	ids := []account.ID{h.visitor.Player().ID}
	for _, c := range h.visitor.GuestCodes() {
		if id := h.visitor.IDAt(c); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

func kindOf(s *table.Snapshot) string {
	if s.Terms.InTournament() {
		return "tournament"
	}
	return "rated"
}
