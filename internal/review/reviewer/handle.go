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
	// MaxMoves is the longest game of turns that can be reviewed, counting both sides' moves.
	MaxMoves = 600
	// replayedStepsPerRequest is how much of a game counts as one more request to replay.
	replayedStepsPerRequest = 50
)

// ErrNoMoves refuses the review of a game that ended before its first move.
var ErrNoMoves = refusal.New(refusal.BadRequest, "No move was made in this game, so there is nothing to review.")

// Tables is a visitor's way to the tables, which checks their right to see each.
type Tables interface {
	Get(ctx context.Context, c code.Code) (*table.Snapshot, error)
	New(ctx context.Context, gameID string, options []game.Setting) (*table.Snapshot, error)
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
	return s.Status == table.Finished && len(s.Captions) > 0 && (len(s.Seats) == 2 || s.Timing().HasRounds()) &&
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
		case <-h.visitor.Context().Done():
			return nil, context.Cause(h.visitor.Context())
		}
	}
}

// Stored returns a game's finished review, or nil if it has none yet. It starts nothing, and refuses what Start would.
func (h Handle) Stored(ctx context.Context, c code.Code) (*review.Review, error) {
	s, err := h.reviewable(ctx, c)
	if err != nil {
		return nil, err
	}
	if j := h.service.queue.find(keyOf(s)); j != nil {
		if r, _, _ := j.current(); r.Status == review.Done {
			return r, nil
		}
	}
	return h.stored(ctx, s)
}

func (h Handle) stored(ctx context.Context, s *table.Snapshot) (*review.Review, error) {
	analysis, err := h.service.config.Store.Analysis(ctx, keyOf(s))
	if err != nil || analysis == nil {
		return nil, h.service.config.Health.LogInternal(err)
	}
	r := h.replay(s).Review(*analysis)
	r.Table, r.Status = s.Code, review.Done
	return &r, nil
}

// start returns the review, and the job behind it unless it came from the store.
func (h Handle) start(ctx context.Context, c code.Code) (*review.Review, *job, error) {
	s, err := h.reviewable(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	j := h.service.queue.find(keyOf(s))
	if j == nil {
		stored, err := h.stored(ctx, s)
		if err != nil || stored != nil {
			return stored, nil, err
		}
		return h.enqueue(s)
	}
	r, _, err := j.current()
	return r, j, err
}

// enqueue returns a review of which nothing is known yet, and the job that will fill it in.
func (h Handle) enqueue(s *table.Snapshot) (*review.Review, *job, error) {
	j := newJob(keyOf(s), h.visitor.Player().ID, s.Game.Info().ID, h.replay(s))
	queued, _, _ := j.current()
	j, err := h.service.queue.add(j)
	if err != nil {
		return nil, nil, err
	}
	return queued, j, nil
}

func keyOf(s *table.Snapshot) review.Key {
	return review.Key{Table: s.Code, Retractions: s.Retractions}
}

// replay plays a finished game through, at the visitor's cost.
func (h Handle) replay(s *table.Snapshot) review.Subject {
	h.charge(s.Steps() / replayedStepsPerRequest)
	seen := s.SeenBy(game.Watcher)
	if !s.Timing().HasRounds() {
		opening, _ := seen.NamedOpening()
		return review.TurnGame{Course: s.Course(), Opening: opening}
	}
	subject := review.RoundGame{Seats: len(s.Seats), Rounds: s.Rounds()}
	for _, item := range seen.Transcript() {
		if item.Move != "" {
			subject.Moves = append(subject.Moves, review.Move{Move: item.Move, Seat: item.Seat})
		}
	}
	return subject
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
		return nil, ErrNoMoves
	case s.Timing().HasRounds(): // The rules bound the number of rounds, and so the work.
	case len(s.Seats) != 2:
		return nil, refusal.New(refusal.BadRequest, "Only a game between two players can be reviewed.")
	case s.Steps() > MaxMoves:
		return nil, refusal.New(refusal.BadRequest,
			"This game has %d moves, counting both sides'. The longest that can be reviewed has %d.", s.Steps(), MaxMoves)
	}
	if err := h.fair.CheckReview(ctx, s); err != nil {
		return nil, err
	}
	return s, nil
}
