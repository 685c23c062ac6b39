package reviewer

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/review"
	"arcade/internal/table"
)

// attemptWeight is how many requests it counts as to have one position evaluated.
const attemptWeight = 5

// Try judges a move that is typed in place of one of a review's moves, which is counted from 0. It may wait for an
// engine.
func (h Handle) Try(ctx context.Context, r *review.Review, index int, typed string) (review.Attempt, error) {
	s, err := h.practisable(ctx, r.Table)
	switch {
	case err != nil:
		return review.Attempt{}, err
	case index < 0 || index >= len(r.Moves):
		return review.Attempt{}, refusal.New(refusal.BadRequest, "This game has moves at steps 0 to %d.", len(r.Moves)-1)
	case !r.Moves[index].Judged:
		return review.Attempt{}, refusal.New(refusal.Unavailable, "That move has not been reviewed yet. Wait a moment.")
	}
	played := r.Moves[index]
	move, err := played.From.Check(played.Seat, typed)
	if err != nil {
		return review.Attempt{}, err
	}
	attempt, judged := played.Attempt(move)
	if judged {
		return attempt, nil
	}
	// Only the engine that made the review can be compared with it.
	level := game.Engine
	if r.Engine == game.BuiltInEngine {
		level = game.Hard
	}
	h.charge(attemptWeight)
	question := review.Question{Position: attempt.To, Seat: attempt.To.ToAct()[0]}
	evaluation, err := h.service.evaluate(ctx, s.Game.Info().ID, question, level)
	if err != nil {
		return review.Attempt{}, h.service.config.Health.LogInternal(err)
	}
	attempt.After, _ = review.OutlookAt(attempt.To, &evaluation, played.Seat)
	attempt.Mark = review.MarkFor(played.Before, attempt.After)
	return attempt, nil
}

// PlayOn makes a private table at which the visitor takes a seat against a bot, from the position before one of a
// finished game's moves. The index is counted from 0, and may be the number of moves if the rules had not ended the
// game. The seat game.Watcher stands for whichever is to move. The visitor watches the new table.
func (h Handle) PlayOn(ctx context.Context, c code.Code, index int, seat game.Seat) (*table.Snapshot, error) {
	s, err := h.practisable(ctx, c)
	if err != nil {
		return nil, err
	}
	course := s.Course()
	switch {
	case index < 0 || index > len(course.Moves):
		return nil, refusal.New(refusal.BadRequest, "This game has steps 0 to %d.", len(course.Moves))
	case seat != 0 && seat != 1 && seat != game.Watcher:
		return nil, refusal.New(refusal.BadRequest, "This game has seats 0 and 1.")
	case len(course.Positions[index].ToAct()) == 0:
		return nil, refusal.New(refusal.BadRequest, "The game is over there. Choose an earlier position.")
	case seat == game.Watcher:
		seat = course.Positions[index].ToAct()[0]
	}
	seats := []string{opponentFor(s), opponentFor(s)}
	seats[seat] = "me"
	opening := make([]string, index)
	for i := range opening {
		opening[i] = string(course.Moves[i])
	}
	return h.tables.New(ctx, s.Game.Info().ID, slices.Concat(s.Options(), game.Options{
		{Name: "seats", Value: strings.Join(seats, ",")},
		{Name: "order", Value: "listed"},
		{Name: "private", Value: "true"},
		{Name: "from", Value: strings.Join(opening, " ")},
	}))
}

// opponentFor spells the bot to play on against: the one that played in the game, or else the hard one.
func opponentFor(s *table.Snapshot) string {
	for _, seat := range s.Seats {
		switch {
		case seat.Level == game.Engine:
			return fmt.Sprintf("bot:%s:%d", seat.Level, seat.Strength)
		case seat.Kind == table.Bot:
			return "bot:" + string(seat.Level)
		}
	}
	return "bot:" + string(game.Hard)
}

// practisable returns a table whose positions can be played again, or says why they can't.
func (h Handle) practisable(ctx context.Context, c code.Code) (*table.Snapshot, error) {
	s, err := h.reviewable(ctx, c)
	if err == nil && s.Timing().HasRounds() {
		return nil, refusal.New(refusal.BadRequest, "%s has no turns to play again.", s.Game.Info().Title)
	}
	return s, err
}
