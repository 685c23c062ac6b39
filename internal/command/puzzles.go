package command

import (
	"context"
	"io"

	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/puzzle/daily"
	"arcade/internal/puzzle/trainer"
	"arcade/internal/refusal"
	"arcade/lobby"
)

func puzzleCommands() []Command {
	return []Command{
		define("daily", "Today's three and their leaders; with GAME, start one.", showDaily),
		define("puzzle", "A rated puzzle near your rating.", openPuzzle),
		define("solve", "Play a move in a puzzle.", solvePuzzle),
		define("retry", "Try a rated puzzle again, unrated.", retryPuzzle),
		define("give_up", "Fail a puzzle, and see its solution.", giveUpPuzzle),
	}
}

type puzzleOutput struct {
	Puzzle *wire.Puzzle `json:"puzzle"`
}

func (o puzzleOutput) puzzle() *wire.Puzzle { return o.Puzzle }

func (o puzzleOutput) print(w io.Writer, v *lobby.Visit) {
	text.Puzzle(w, v, o.Puzzle)
	text.PuzzleAdvice(w, o.Puzzle, o.Puzzle.ID+" ")
}

// Puzzle returns the puzzle in the reply, or nil if it has none.
func (r Reply) Puzzle() *wire.Puzzle {
	if out, ok := r.output.(interface{ puzzle() *wire.Puzzle }); ok {
		return out.puzzle()
	}
	return nil
}

func ratedResult(s trainer.Snapshot, err error) (puzzleOutput, error) {
	if err != nil {
		return puzzleOutput{}, err
	}
	return puzzleOutput{wire.NewRatedPuzzle(s)}, nil
}

func dailyResult(v *lobby.Visit, run daily.Run, err error) (puzzleOutput, error) {
	if err != nil {
		return puzzleOutput{}, err
	}
	s, err := v.Dailies.Show(run)
	if err != nil {
		return puzzleOutput{}, err
	}
	return puzzleOutput{wire.NewDailyPuzzle(run, s)}, nil
}

func openPuzzle(ctx context.Context, v *lobby.Visit, in gameInput) (puzzleOutput, error) {
	return ratedResult(v.Puzzles.Open(ctx, in.Game))
}

type puzzleInput struct {
	Puzzle string `field:"puzzle" arg:"ID" help:"The puzzle's id."`
}

type solveInput struct {
	puzzleInput
	Move string `field:"move,rest" arg:"MOVE" help:"The move, as it is typed."`
}

func solvePuzzle(ctx context.Context, v *lobby.Visit, in solveInput) (puzzleOutput, error) {
	if key, isDaily := daily.ParseID(in.Puzzle); isDaily {
		run, err := v.Dailies.Solve(ctx, key, in.Move)
		return dailyResult(v, run, err)
	}
	return ratedResult(v.Puzzles.Solve(ctx, in.Puzzle, in.Move))
}

func retryPuzzle(ctx context.Context, v *lobby.Visit, in puzzleInput) (puzzleOutput, error) {
	if _, isDaily := daily.ParseID(in.Puzzle); isDaily {
		return puzzleOutput{}, refusal.New(refusal.Forbidden, "Everyone has one go at a daily. For more, use: puzzle GAME")
	}
	return ratedResult(v.Puzzles.Retry(ctx, in.Puzzle))
}

func giveUpPuzzle(ctx context.Context, v *lobby.Visit, in puzzleInput) (puzzleOutput, error) {
	if key, isDaily := daily.ParseID(in.Puzzle); isDaily {
		run, err := v.Dailies.GiveUp(ctx, key)
		return dailyResult(v, run, err)
	}
	return ratedResult(v.Puzzles.GiveUp(ctx, in.Puzzle))
}

type dailyInput struct {
	Game string `field:"game,optional" arg:"GAME" help:"A game's id, to open its daily and start the stopwatch."`
}

func (in dailyInput) gameName() string { return in.Game }

// dailyOutput has exactly one of its fields.
type dailyOutput struct {
	Daily  *wire.Daily  `json:"daily,omitempty" jsonschema:"oneof_required=daily"`
	Puzzle *wire.Puzzle `json:"puzzle,omitempty" jsonschema:"oneof_required=puzzle"`
	Table  *wire.Table  `json:"table,omitempty" jsonschema:"oneof_required=table"`

	day daily.Day
}

func (o dailyOutput) puzzle() *wire.Puzzle { return o.Puzzle }

func (o dailyOutput) table() *wire.Table { return o.Table }

func (o dailyOutput) print(w io.Writer, v *lobby.Visit) {
	switch {
	case o.Puzzle != nil:
		puzzleOutput{o.Puzzle}.print(w, v)
	case o.Table != nil:
		text.Table(w, v, o.Table)
	default:
		text.Daily(w, v, o.day)
	}
}

func showDaily(ctx context.Context, v *lobby.Visit, in dailyInput) (dailyOutput, error) {
	if in.Game == "" {
		day, err := v.Dailies.Day(ctx)
		if err != nil {
			return dailyOutput{}, err
		}
		return dailyOutput{Daily: wire.NewDaily(v, day), day: day}, nil
	}
	run, err := v.Dailies.Open(ctx, in.Game)
	if err != nil || run.Table == "" {
		out, err := dailyResult(v, run, err)
		return dailyOutput{Puzzle: out.Puzzle}, err
	}
	s, err := v.Tables.Watch(ctx, run.Table)
	out, err := tableResult(v, s, nil, err)
	return dailyOutput{Table: out.Table}, err
}
