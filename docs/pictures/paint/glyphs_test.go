package main

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBlocksReachTheEdgesOfTheirCell(t *testing.T) {
	for glyph, want := range map[rune][]image.Rectangle{
		'▂': {image.Rect(0, 18, 12, 24)},
		'▊': {image.Rect(0, 0, 9, 24)},
		'▞': {image.Rect(6, 0, 12, 12), image.Rect(0, 12, 6, 24)},
		'a': nil,
	} {
		assert.Equal(t, want, blockParts(glyph), string(glyph))
	}
}
