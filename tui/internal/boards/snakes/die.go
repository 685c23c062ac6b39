package snakes

import (
	"image"
	"strconv"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
	"arcade/tui/internal/theme"
)

// pips has each face's spots on a grid of three by three.
var pips = [1 + rules.Faces][]image.Point{
	1: {{1, 1}},
	2: {{2, 0}, {0, 2}},
	3: {{2, 0}, {1, 1}, {0, 2}},
	4: {{0, 0}, {2, 0}, {0, 2}, {2, 2}},
	5: {{0, 0}, {2, 0}, {1, 1}, {0, 2}, {2, 2}},
	6: {{0, 0}, {2, 0}, {0, 1}, {2, 1}, {0, 2}, {2, 2}},
}

var largePip = canvas.NewSprite("##", "##")

// drawDie draws the largest die that fits the tray, and returns the line below it. The die hops while it tumbles.
func (d *drawing) drawDie(c *canvas.Canvas, tray image.Rectangle) int {
	t := d.scene.Theme
	face, tumbling := d.face()
	drawBody := func(width, height int) (body image.Rectangle, below int) {
		body = centred(image.Rect(tray.Min.X, 1, tray.Max.X, 1+height), width)
		if tumbling {
			body = body.Sub(image.Pt(0, face%2))
		}
		c.Fill(body, d.backdrop.highlight)
		if face == 0 {
			c.Centre(body, "?", d.backdrop.highlight)
		}
		return body, 1 + height
	}
	switch {
	case tray.Dx() >= wideTray-1 && !t.ASCII && !t.Mono:
		body, below := drawBody(12, 6)
		for _, pip := range pips[face] {
			c.StampAt(body.Min.X+2+3*pip.X, 2*body.Min.Y+2+3*pip.Y, largePip, d.backdrop.highlight.FG)
		}
		roundCorners(c, body, d.backdrop.highlight.BG)
		return below
	case tray.Dx() >= usualTray-1:
		body, below := drawBody(7, 3)
		for _, pip := range pips[face] {
			c.Text(body.Min.X+1+2*pip.X, body.Min.Y+pip.Y, t.Glyph("●", "o"), d.backdrop.highlight)
		}
		return below
	default:
		body, below := drawBody(3, 1)
		d.drawDigit(c, body)
		return below
	}
}

func roundCorners(c *canvas.Canvas, body image.Rectangle, colour theme.Colour) {
	left, top, right, bottom := body.Min.X, body.Min.Y, body.Max.X-1, body.Max.Y-1
	corners := map[rune]image.Point{'▟': {left, top}, '▙': {right, top}, '▜': {left, bottom}, '▛': {right, bottom}}
	for glyph, at := range corners {
		c.Fill(image.Rect(at.X, at.Y, at.X+1, at.Y+1), canvas.Style{})
		c.Set(at.X, at.Y, glyph, canvas.Style{FG: colour})
	}
}

// drawDigit draws the die as a digit, for when there is no room for its spots.
func (d *drawing) drawDigit(c *canvas.Canvas, body image.Rectangle) {
	digit := "?"
	if face, _ := d.face(); face != 0 {
		digit = strconv.Itoa(face)
	}
	c.Fill(body, d.backdrop.highlight)
	c.Centre(body, digit, d.backdrop.highlight)
}
