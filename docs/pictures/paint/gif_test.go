package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inRed paints a pixel for each byte of a screen, as red as the byte is large.
func inRed(screen string) *image.RGBA {
	picture := image.NewRGBA(image.Rect(-1, 0, len(screen)-1, 1))
	for x := range len(screen) {
		picture.SetRGBA(x-1, 0, color.RGBA{R: screen[x], A: 0xff})
	}
	return picture
}

func TestAGIFHasEachScreensChangesAndItsTime(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, writeGIF(&file, "ab\f2s\nac\f250ms\n", inRed))
	animation, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.Equal(t, []int{200, 25}, animation.Delay)
	assert.Equal(t, color.RGBA{R: 'a', A: 0xff}, animation.Image[0].At(0, 0))
	assert.Equal(t, color.RGBA{}, animation.Image[1].At(0, 0))
	assert.Equal(t, color.RGBA{R: 'c', A: 0xff}, animation.Image[1].At(1, 0))
}

func TestAScreenWithNoTimeIsRefused(t *testing.T) {
	assert.ErrorContains(t, writeGIF(&bytes.Buffer{}, "ab\f1s\nac", inRed), "screen 2 needs")
}
