package main

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// baseline is how many pixels below the top of a cell its text stands.
const baseline = 19

// faces holds the font faces. The one for box-drawing lines is slightly too large for a cell, so that the lines of
// neighbouring cells meet.
type faces struct{ regular, bold, lines font.Face }

func loadFaces(folder string) (faces, error) {
	regular, err1 := loadFace(filepath.Join(folder, "DejaVuSansMono.ttf"), 20)
	bold, err2 := loadFace(filepath.Join(folder, "DejaVuSansMono-Bold.ttf"), 20)
	lines, err3 := loadFace(filepath.Join(folder, "DejaVuSansMono.ttf"), 22)
	return faces{regular, bold, lines}, errors.Join(err1, err2, err3)
}

func loadFace(path string, pixels float64) (font.Face, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	parsed, err := opentype.Parse(file)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72})
}

// draw paints one cell's character. It fills block characters itself, as terminals do, because a font's blocks would
// leave gaps between cells.
func (f faces) draw(picture draw.Image, cell *uv.Cell, colour color.Color) {
	// The font has only text forms, and would draw the request for one as a missing glyph.
	content := strings.TrimSuffix(cell.Content, "\ufe0e")
	glyph, _ := utf8.DecodeRuneInString(content)
	corner, face := picture.Bounds().Min, f.regular
	if parts := blockParts(glyph); parts != nil {
		for _, part := range parts {
			fill(picture, part.Add(corner), colour)
		}
		return
	}
	if glyph >= '─' && glyph <= '╿' {
		face = f.lines
	} else if cell.Style.Attrs&uv.AttrBold != 0 {
		face = f.bold
	}
	pen := font.Drawer{
		Dst:  picture,
		Src:  image.NewUniform(colour),
		Face: face,
		Dot:  fixed.P(corner.X, corner.Y+baseline),
	}
	pen.Dot.X += (fixed.I(cellWidth) - pen.MeasureString(content)) / 2
	pen.DrawString(content)
}

// quadrants lists the characters made of quarter blocks. Each bit of a character's index says whether it fills one
// quarter of the cell, in reading order.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// blockParts returns the rectangles that a block character fills in its cell, or nil for any other character.
func blockParts(glyph rune) (parts []image.Rectangle) {
	switch {
	case glyph >= '▁' && glyph <= '▇':
		return []image.Rectangle{image.Rect(0, cellHeight*int('█'-glyph)/8, cellWidth, cellHeight)}
	case glyph >= '▉' && glyph <= '▏':
		return []image.Rectangle{image.Rect(0, 0, cellWidth*int('▐'-glyph)/8, cellHeight)}
	}
	filled, quarter := max(slices.Index(quadrants, glyph), 0), image.Rect(0, 0, cellWidth/2, cellHeight/2)
	for i := range 4 {
		if filled>>i&1 == 1 {
			parts = append(parts, quarter.Add(image.Pt(i%2*quarter.Dx(), i/2*quarter.Dy())))
		}
	}
	return parts
}
