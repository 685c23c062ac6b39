package grid

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
)

func TestWithLeavesTheOldBoardAsItWas(t *testing.T) {
	empty := newBoard(3, 2, 2)

	assert.Equal(t, Board{{"...", "..."}, {"...", "..1"}}, empty.With(At(2, 1, 1), Mark(1)))
	assert.Equal(t, Board{{"...", "..."}, {"...", "..."}}, empty)
}

func TestLineThrough(t *testing.T) {
	board := Board{{
		"0000.",
		"1.1.0",
		".1..0",
		"1.1.1",
	}}

	assert.Equal(t, []Point{At(0, 0, 0), At(1, 0, 0), At(2, 0, 0), At(3, 0, 0)},
		board.lineThrough(At(1, 0, 0), 3), "a run longer than the line is returned whole")
	assert.Equal(t, []Point{At(0, 3, 0), At(1, 2, 0), At(2, 1, 0)}, board.lineThrough(At(2, 1, 0), 3))
	assert.Nil(t, board.lineThrough(At(4, 2, 0), 3), "a rival's mark ends a run, and a line elsewhere is not looked for")
}

func TestOrderSkipsRetiredSeats(t *testing.T) {
	summary := NewPosition(4, 4, 1, 3, 4).Without(3).Summary()

	assert.Equal(t, []game.Seat{2, 0, 1}, summary.Order(2))
}
