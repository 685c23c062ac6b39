// Package connect4 is the bot for Connect Four. On the standard board its hard level tries to solve the position.
package connect4

import (
	"context"
	"math/rand/v2"
	"sync"

	"arcade/internal/bot/inarow"
	"arcade/internal/game"
	"arcade/internal/game/connect4"
	"arcade/internal/game/grid"
)

const (
	// searchWork gives the heuristic search about a tenth of a second before the solver starts.
	// The search's move is played if the solver runs out of time.
	searchWork = 50_000_000
	// minSolverDiscs is how many discs must be on the board for the solver to have a chance of finishing in time.
	minSolverDiscs = 3
)

// Bot plays on any board and for any seat.
type Bot struct {
	proofs func() *proofs
}

// New makes the bot. It takes no memory until it first solves a position.
func New() Bot {
	return Bot{proofs: sync.OnceValue(func() *proofs { return new(proofs) })}
}

// Think chooses a column.
func (b Bot) Think(ctx context.Context, turn game.Turn, rng *rand.Rand) (game.Plan, error) {
	view := turn.View.(connect4.View)
	budget := inarow.NewBudget(ctx)
	searchBudget := budget

	bits, standard := bitboardOf(view, turn.Seat)
	solving := turn.Level == game.Hard && standard && bits.discs() >= minSolverDiscs
	if solving {
		searchBudget = budget.Half(searchWork)
	}
	choice, err := inarow.Choose(searchBudget, positionOf(view, turn.Seat), turn.Level, rng)
	if err != nil {
		return game.Plan{}, err
	}
	if solving && !choice.Settled {
		choice.Col = solver{budget, b.proofs()}.improve(bits, choice.Col)
	}
	return game.PlanOf(connect4.Move(choice.Col)), nil
}

func positionOf(view connect4.View, seat game.Seat) inarow.Position {
	return inarow.Position{Board: grid.Board{view.Rows}, Summary: view.Summary, Seat: seat, Gravity: true}
}
