package code_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"arcade/internal/code"
)

func TestCodesDifferAndHaveNoLookAlikes(t *testing.T) {
	seen := map[code.Code]bool{}
	for range 100 {
		c := code.New()
		assert.Regexp(t, `^[^01BILOSZa-z]{8}$`, string(c))
		seen[c] = true
	}
	assert.Len(t, seen, 100)
}

func TestACodeIsReadInAnyCaseAndWithStraySpaces(t *testing.T) {
	assert.Equal(t, code.Code("K7QX2MRD"), code.Normalize(" k7qx 2MRD\r\n"))
}
