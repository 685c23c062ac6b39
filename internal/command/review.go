package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/review/reviewer"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

// progressEvery is how often a running review reports its progress. A screen reader can keep up with it.
const progressEvery = 2 * time.Second

func reviewCommands() []Command {
	return []Command{
		define("review", "A finished game's mistakes, and the better moves.", startReview),
		define("try", "Try another move there, and hear how good it is.", tryMove),
		define("play_on", "Play a bot from there, at a new private table.", playOn).interactive(),
	}
}

type reviewOutput struct {
	Review wire.Review `json:"review"`

	snapshot *table.Snapshot
	review   *review.Review
}

func newReviewOutput(s *table.Snapshot, r *review.Review) reviewOutput {
	return reviewOutput{Review: wire.NewReview(s, r), snapshot: s, review: r}
}

func (o reviewOutput) print(w io.Writer, v *lobby.Visit) {
	if len(o.snapshot.Captions) == 0 {
		fmt.Fprintln(w, reviewer.ErrNoMoves)
		return
	}
	text.Review(w, v, o.snapshot, o.review)
}

func startReview(ctx context.Context, v *lobby.Visit, in tableInput) (reviewOutput, error) {
	r, err := v.Reviews.Start(ctx, in.Table)
	if errors.Is(err, reviewer.ErrNoMoves) { // A script that goes through a history should not trip over such a game.
		r, err = &review.Review{Table: in.Table, Status: review.Done}, nil
	}
	if err != nil {
		return reviewOutput{}, err
	}
	s, err := v.Tables.Get(ctx, in.Table)
	if err != nil {
		return reviewOutput{}, err
	}
	return newReviewOutput(s, r), nil
}

// Review returns the review in the reply and its table. Both are nil if it has none.
func (r Reply) Review() (*table.Snapshot, *review.Review) {
	out, _ := r.output.(reviewOutput)
	return out.snapshot, out.review
}

// Await waits for the review in a reply to be done, and returns the reply as it then is. Meanwhile it reports the
// progress in sentences. It returns any other reply at once.
func (r Reply) Await(ctx context.Context, v *lobby.Visit, report func(progress string)) Reply {
	s, latest := r.Review()
	if latest == nil || latest.Status == review.Done {
		return r
	}
	var reported review.Status
	var reportedAt time.Time
	for latest.Status != review.Done {
		if latest.Status != reported || time.Since(reportedAt) >= progressEvery {
			report(wording.ReviewProgress(latest))
			reported, reportedAt = latest.Status, time.Now()
		}
		var err error
		latest, err = v.Reviews.Next(ctx, latest)
		if err != nil {
			return Reply{ID: r.ID, Error: v.Requests.Refusal(err)}
		}
	}
	return Reply{ID: r.ID, output: newReviewOutput(s, latest)}
}

type stepInput struct {
	tableInput
	Step int `field:"step" arg:"STEP" help:"How many of the game's moves come first."`
}

type tryInput struct {
	stepInput
	Move string `field:"move,rest" arg:"MOVE" help:"The move, as it is typed."`
}

type attemptOutput struct {
	Attempt wire.Attempt `json:"attempt"`
}

func (o attemptOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprintln(w, o.Attempt.Text) }

func tryMove(ctx context.Context, v *lobby.Visit, in tryInput) (attemptOutput, error) {
	r, err := v.Reviews.Start(ctx, in.Table)
	if err != nil {
		return attemptOutput{}, err
	}
	attempt, err := v.Reviews.Try(ctx, r, in.Step, in.Move)
	if err != nil {
		return attemptOutput{}, err
	}
	s, err := v.Tables.Get(ctx, in.Table)
	if err != nil {
		return attemptOutput{}, err
	}
	return attemptOutput{wire.NewAttempt(s, attempt)}, nil
}

type playOnInput struct {
	stepInput
	Seat *int `field:"seat,optional" help:"The seat to take, 0 or 1: otherwise your own, or the one to move."`
}

func playOn(ctx context.Context, v *lobby.Visit, in playOnInput) (newTableOutput, error) {
	s, err := v.Tables.Get(ctx, in.Table)
	if err != nil {
		return newTableOutput{}, err
	}
	seat := game.Watcher
	if mine := s.SeatsOf(v.Me.IDAt(s.Code)); len(mine) == 1 {
		seat = mine[0]
	}
	if in.Seat != nil {
		seat = game.Seat(*in.Seat)
	}
	made, err := v.Reviews.PlayOn(ctx, in.Table, in.Step, seat)
	if err != nil {
		return newTableOutput{}, err
	}
	return newTableOutput{seatedAt(v, made)}, nil
}
