package game_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
)

func TestRotation(t *testing.T) {
	turns := func(r game.Rotation) (seats []game.Seat) {
		for range 5 {
			seats = append(seats, r.Turn())
			r = r.Next()
		}
		return seats
	}
	four := game.NewRotation(4)

	assert.Equal(t, []game.Seat{0, 1, 2, 3, 0}, turns(four))
	assert.Equal(t, []game.Seat{0, 2, 3, 0, 2}, turns(four.Retire(1)), "a retired seat is skipped")
	assert.Equal(t, []game.Seat{2, 3, 2, 3, 2}, turns(four.Retire(1).Retire(0)), "retiring on one's turn passes it on")
	assert.True(t, game.NewRotation(64).Retire(63).Retired(63))
	assert.Equal(t, 4, four.Retire(1).Seats())
}
