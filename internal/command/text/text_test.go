package text_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"arcade/internal/command/text"
)

func TestADurationIsSpokenInItsTwoLargestUnits(t *testing.T) {
	for left, want := range map[time.Duration]string{
		-time.Second:               "0 seconds",
		time.Millisecond:           "1 second",
		59500 * time.Millisecond:   "1 minute",
		252 * time.Second:          "4 minutes 12 seconds",
		52*time.Hour + time.Minute: "2 days 4 hours",
	} {
		assert.Equal(t, want, text.Duration(left))
	}
}
