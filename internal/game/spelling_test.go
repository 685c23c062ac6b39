package game_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/game"
)

func TestSeries(t *testing.T) {
	for items, want := range map[string]string{"": "", "a": "a", "a b": "a or b", "a b c": "a, b or c"} {
		assert.Equal(t, want, game.Series(strings.Fields(items), "or"))
	}
}
