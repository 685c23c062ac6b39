package refusal_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/refusal"
)

func TestARefusalSurvivesWrapping(t *testing.T) {
	err := fmt.Errorf("moving: %w", refusal.New(refusal.IllegalMove, "Column %d is full.", 4))

	assert.Equal(t, &refusal.Error{Code: refusal.IllegalMove, Message: "Column 4 is full."}, refusal.From(err))
	assert.True(t, refusal.Is(err, refusal.IllegalMove))
	assert.False(t, refusal.Is(err, refusal.BadMove))
	assert.False(t, refusal.IsFault(err))
}

func TestOtherErrorsKeepTheirDetailsFromPlayers(t *testing.T) {
	refused := refusal.From(errors.New("disk I/O error"))

	assert.Equal(t, refusal.Unavailable, refused.Code)
	assert.NotContains(t, refused.Error(), "disk")
	assert.False(t, refusal.Is(nil, refusal.Unavailable))
	assert.True(t, refusal.IsFault(errors.New("disk I/O error")))
	assert.False(t, refusal.IsFault(nil))
}

func TestQuote(t *testing.T) {
	for typed, want := range map[string]string{
		"b2":                    `"b2"`,
		"\x1b[2J\n":             `"\x1b[2J\n"`,
		"\u202eabc\xff":         `"\u202eabc\xff"`,
		strings.Repeat("é", 32): `"` + strings.Repeat("é", 32) + `"`,
		strings.Repeat("é", 33): `"` + strings.Repeat("é", 32) + `..."`,
	} {
		assert.Equal(t, want, refusal.Quote(typed))
	}
}
