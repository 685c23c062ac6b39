// Package tictactoe is the bot for tic-tac-toe, Gomoku and the cube.
package tictactoe

import (
	"context"
	"math/rand/v2"

	"arcade/internal/bot/inarow"
	"arcade/internal/game"
	"arcade/internal/game/tictactoe"
)

// Bot plays on any board and for any seat.
type Bot struct{}

// Think chooses a cell.
func (Bot) Think(ctx context.Context, turn game.Turn, rng *rand.Rand) (game.Plan, error) {
	view := turn.View.(tictactoe.View)
	position := inarow.Position{Board: view.Board(), Summary: view.Summary, Seat: turn.Seat}
	choice, err := inarow.Choose(inarow.NewBudget(ctx), position, turn.Level, rng)
	if err != nil {
		return game.Plan{}, err
	}
	return game.PlanOf(view.Move(choice.Point)), nil
}

// Evaluate judges a position in a game of two.
func (Bot) Evaluate(ctx context.Context, turn game.Turn) (game.Evaluation, error) {
	view := turn.View.(tictactoe.View)
	position := inarow.Position{Board: view.Board(), Summary: view.Summary, Seat: turn.Seat}
	return inarow.Evaluate(ctx, position, view.Move)
}
