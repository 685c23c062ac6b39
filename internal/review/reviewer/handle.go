package reviewer

import (
	"context"

	"arcade/internal/code"
	"arcade/internal/fairplay"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/review"
	"arcade/internal/table"
	"arcade/internal/visitor"
)

const (
	// MaxMoves is the longest game that can be reviewed, counting both sides' moves.
	MaxMoves = 600
	// attemptWeight is how many requests it counts as to have one position evaluated.
	attemptWeight = 5
)

// Tables is a visitor's way to the tables, which checks their right to see each.
type Tables interface {
	Get(ctx context.Context, c code.Code) (*table.Snapshot, error)
}

// Handle is the service as one visitor uses it. Whoever may see a table may see its review.
type Handle struct {
	service *Service
	visitor *visitor.Visitor
	tables  Tables
	fair    fairplay.Handle
	charge  func(weight int)
}

// For returns a visitor's handle. Heavy requests are counted against their rate through charge.
func (s *Service) For(v *visitor.Visitor, tables Tables, fair fairplay.Handle, charge func(weight int)) Handle {
	return Handle{service: s, visitor: v, tables: tables, fair: fair, charge: charge}
}

// Offered reports whether a table is of a kind that has a review now. Start may still refuse it, and then says why.
func (h Handle) Offered(s *table.Snapshot) bool {
	return s.Status == table.Finished && len(s.Captions) > 0 && len(s.Seats) == 2 &&
		h.service.config.Bots.Evaluates(s.Game.Info().ID)
}

// Start returns as much of a game's review as there is, at once. It starts the analysis if need be.
func (h Handle) Start(ctx context.Context, c code.Code) (*review.Review, error) {
	r, _, err := h.start(ctx, c)
	return r, err
}

// Next waits until there is more of a review than the caller has, and returns that. It returns a finished one at once.
func (h Handle) Next(ctx context.Context, seen *review.Review) (*review.Review, error) {
	h.fair = h.fair.Throttled()
	r, j, err := h.start(ctx, seen.Table)
	if err != nil || j == nil {
		return r, err
	}
	for {
		r, changed, err := j.current()
		if err != nil || r != seen || r.Status == review.Done {
			return r, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// start returns the review, and the job behind it unless it came from the store.
func (h Handle) start(ctx context.Context, c code.Code) (*review.Review, *job, error) {
	s, err := h.reviewable(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	key := review.Key{Table: c, Retractions: s.Retractions}
	j := h.service.queue.find(key)
	if j == nil {
		stored, err := h.service.config.Store.Analysis(ctx, key)
		if err != nil {
			return nil, nil, h.service.config.Health.LogInternal(err)
		}
		if stored != nil {
			r := review.Judge(s.Course(), *stored)
			r.Table, r.Status = c, review.Done
			return &r, nil, nil
		}
		j, err = h.service.queue.add(newJob(key, h.visitor.Player().ID, s.Game.Info().ID, s.Course()))
		if err != nil {
			return nil, nil, err
		}
	}
	r, _, err := j.current()
	return r, j, err
}

// reviewable returns a table, or says why it can't be reviewed.
func (h Handle) reviewable(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	s, err := h.tables.Get(ctx, c)
	if err != nil {
		return nil, err
	}
	info := s.Game.Info()
	switch {
	case s.Status != table.Finished:
		return nil, refusal.New(refusal.Forbidden, "This game has not finished. It can be reviewed once it has.")
	case !h.service.config.Bots.Evaluates(info.ID):
		return nil, refusal.New(refusal.BadRequest, "%s has no review.", info.Title)
	case len(s.Captions) == 0:
		return nil, refusal.New(refusal.BadRequest, "No move was made in this game, so there is nothing to review.")
	case len(s.Seats) != 2:
		return nil, refusal.New(refusal.BadRequest, "Only a game between two players can be reviewed.")
	case s.Steps() > MaxMoves:
		return nil, refusal.New(refusal.BadRequest,
			"This game has %d moves, counting both sides'. The longest that can be reviewed has %d.", s.Steps(), MaxMoves)
	}
	if err := h.fair.CheckReview(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// Try judges a move that is typed in place of one of a review's moves, which is counted from 0. It may wait for an
// engine.
func (h Handle) Try(ctx context.Context, r *review.Review, index int, typed string) (review.Attempt, error) {
	s, err := h.reviewable(ctx, r.Table)
	if err != nil {
		return review.Attempt{}, err
	}
	course := s.Course()
	if index < 0 || index >= min(len(r.Moves), len(course.Moves)) || !r.Moves[index].Judged {
		return review.Attempt{}, refusal.New(refusal.BadRequest, "That move has not been reviewed yet.")
	}
	played, position := r.Moves[index], course.Positions[index]
	move, err := position.Check(played.Seat, typed)
	if err != nil {
		return review.Attempt{}, err
	}
	switch move {
	case played.Move:
		return review.Attempt{Move: move, After: played.After, Mark: played.Mark, Best: move == played.Best}, nil
	case played.Best:
		return review.Attempt{Move: move, After: played.Before, Best: true}, nil
	}
	after, err := h.outlook(ctx, s.Game.Info().ID, position.Apply(played.Seat, move), played.Seat)
	return review.Attempt{Move: move, After: after, Mark: review.MarkFor(played.Before, after)}, err
}

// outlook says how a position stands for a seat, and has it evaluated unless the game is over there.
func (h Handle) outlook(ctx context.Context, gameID string, at game.State, seat game.Seat) (review.Outlook, error) {
	if outlook, over := review.OutlookAt(at, nil, seat); over {
		return outlook, nil
	}
	h.charge(attemptWeight)
	evaluation, err := h.service.evaluate(ctx, gameID, at, game.Engine)
	if err != nil {
		return review.Outlook{}, h.service.config.Health.LogInternal(err)
	}
	outlook, _ := review.OutlookAt(at, &evaluation, seat)
	return outlook, nil
}
