package chess

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/exec"
	"slices"
	"time"

	"arcade/internal/bot/uci"
	"arcade/internal/game"
	"arcade/internal/game/chess"
)

const maxEngines = 4

// engineDepths is the search depth for each strength, where 0 means no limit. Limiting the depth weakens even an engine
// that has no strength setting.
var engineDepths = [game.MaxStrength]int{1, 2, 3, 5, 7, 10, 14, 0}

func findStockfish() string {
	if path, err := exec.LookPath("stockfish"); err == nil {
		return path
	}
	return "/usr/games/stockfish" // Debian installs it here, outside the usual PATH.
}

func (b *Bot) askEngine(ctx context.Context, view chess.View, strength int) (game.Move, error) {
	if deadline, ok := ctx.Deadline(); ok {
		// Keep a sixth of the time for the built-in bot, in case the engine fails.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Until(deadline)*5/6)
		defer cancel()
	}
	step := min(max(strength, 1), game.MaxStrength) - 1
	request := uci.Request{Depth: engineDepths[step], Strength: float64(step) / (game.MaxStrength - 1)}
	request.FEN, request.Moves = view.Recent()
	move, err := b.engines.BestMove(ctx, request)
	if err != nil {
		return "", err
	}
	return move, checkLegal(view, move)
}

func checkLegal(view chess.View, move game.Move) error {
	if !slices.ContainsFunc(view.Legal, func(legal chess.Move) bool { return legal.UCI() == move }) {
		return fmt.Errorf("it played %.16q, which is illegal in %s", move, view.FEN)
	}
	return nil
}

// reportEngineFailure logs the failure and returns a notice for the players, which reveals no path on the server. A
// cancelled turn is not a failure and has no notice.
func reportEngineFailure(ctx context.Context, err error) game.Notice {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ""
	}
	slog.WarnContext(ctx, "the chess engine failed", "error", err)
	switch {
	case errors.Is(err, uci.ErrMissing):
		return game.EngineMissing
	case errors.Is(err, context.DeadlineExceeded):
		return game.EngineTimedOut
	default:
		return game.EngineFailed
	}
}
