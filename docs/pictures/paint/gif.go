package main

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
)

// writeGIF paints each screen of a series, and shows it for the time that follows it.
func writeGIF(w io.Writer, series string, paint func(screen string) *image.RGBA) error {
	const gifTick = 10 * time.Millisecond
	var pictures []*image.RGBA
	var animation gif.GIF
	for series != "" {
		screen, rest, _ := strings.Cut(series, "\f")
		length, rest, _ := strings.Cut(rest, "\n")
		shown, err := time.ParseDuration(length)
		if err != nil {
			return fmt.Errorf("screen %d needs a form feed and a duration after it: %w", len(pictures)+1, err)
		}
		pictures, animation.Delay = append(pictures, paint(screen)), append(animation.Delay, int(shown/gifTick))
		series = rest
	}
	palette := commonestColours(pictures)
	before := &image.RGBA{}
	for _, picture := range pictures {
		animation.Image = append(animation.Image, changes(before, picture, palette))
		before = picture
	}
	return gif.EncodeAll(w, &animation)
}

// commonestColours returns the 256 colours that a GIF can have. The first is transparent.
func commonestColours(pictures []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for _, picture := range pictures {
		eachPixel(picture, func(_, _ int, colour color.RGBA) { counts[colour]++ })
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })
	palette := color.Palette{color.Transparent}
	for _, colour := range colours[:min(len(colours), 255)] {
		palette = append(palette, colour)
	}
	return palette
}

// changes leaves transparent whatever is the same as before, which keeps the file small.
func changes(before, picture *image.RGBA, palette color.Palette) *image.Paletted {
	frame := image.NewPaletted(image.Rectangle{Max: picture.Rect.Size()}, palette)
	eachPixel(picture, func(x, y int, colour color.RGBA) {
		if colour != before.RGBAAt(x, y) {
			frame.Set(x-picture.Rect.Min.X, y-picture.Rect.Min.Y, colour)
		}
	})
	return frame
}

func eachPixel(picture *image.RGBA, visit func(x, y int, colour color.RGBA)) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			visit(x, y, picture.RGBAAt(x, y))
		}
	}
}
