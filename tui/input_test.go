package tui

import (
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/stretchr/testify/assert"
)

func TestOnlyTheLastOfARunOfMouseMovementsIsKept(t *testing.T) {
	at := func(x int) uv.Event { return uv.MouseMotionEvent{X: x} }
	release := uv.MouseReleaseEvent{X: 2}
	assert.Equal(t, []uv.Event{at(2), release, at(4)}, joinMotion([]uv.Event{at(1), at(2), release, at(3), at(4)}))
}
