package canvas_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/tui/internal/canvas"
)

func TestNothingOfAFinishedCanvasShowsOnTheNext(t *testing.T) {
	first := canvas.New(4, 2)
	first.Text(0, 0, "ab世", canvas.Style{})
	first.Text(0, 1, "cd", canvas.Style{})
	earlier := first.Finish(nil)

	next := canvas.New(4, 3)
	next.Text(0, 1, "cd", canvas.Style{})
	assert.Equal(t, []string{"    ", "cd  ", "    "}, next.Finish(earlier))
	assert.Equal(t, []string{"ab世", "cd  "}, earlier)
}
