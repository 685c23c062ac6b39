package table

import (
	"context"

	"arcade/internal/account"
	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// Hint is the move that the hard bot would make in a player's place. There is none against another person.
func (h *Registry) Hint(ctx context.Context, c code.Code, id account.ID) (game.Move, error) {
	var turn game.Turn
	_, err := h.Do(ctx, c, func(d *draft) error {
		if d.HasOtherPeople(id) {
			return refusal.New(refusal.Forbidden, "There are no hints while another person is at the table.")
		}
		seat, err := d.actingSeat(id, nil)
		if err != nil {
			return err
		}
		turn = d.SeenBy(seat).botTurn(game.Hard)
		return d.requireTurn(seat)
	})
	if err != nil {
		return "", err
	}
	plan, err := h.Thinker.Think(ctx, turn)
	if err != nil {
		return "", refusal.New(refusal.Unavailable, "The bot found no move just now. Try again.")
	}
	return plan.Steps[len(plan.Steps)-1].Move, nil
}
