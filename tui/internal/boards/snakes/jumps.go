package snakes

import (
	"image"
	"slices"
	"unicode/utf8"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
)

// drawJumps draws the ladders, the snakes over them, and last their first ends, which nothing may hide.
func (b *backdrop) drawJumps() {
	p := painter{b, newRaster(b.extent())}
	drawLadder, drawSnake, eyes := p.ladder, p.snake, "••"
	if !b.inBlocks() || !b.roomy() {
		drawLadder = b.sketchLadder
	}
	if !b.inBlocks() {
		drawSnake, eyes = b.sketchSnake, "oo"
	}
	for _, jump := range b.jumps {
		if climbs(jump) && b.traces(jump) {
			drawLadder(b.route(jump.From, *jump.To))
		}
	}
	snakes := slices.DeleteFunc(slices.Clone(b.jumps), func(jump rules.Jump) bool { return jump.To == nil || climbs(jump) })
	for breed, snake := range snakes {
		if b.traces(snake) {
			drawSnake(b.route(snake.From, *snake.To), skinOf(breed))
		}
	}
	for breed, snake := range snakes {
		if b.inBlocks() && !b.cramped() {
			p.head(b.route(snake.From, *snake.To), skinOf(breed))
		}
		b.mark(b.anchor(snake.From), eyes, skinOf(breed))
	}
	for _, jump := range b.jumps {
		switch anchor := b.anchor(jump.From); {
		case jump.To == nil:
			if b.inBlocks() && b.roomy() {
				p.ring(anchor)
			}
			b.mark(anchor, "??", portal)
		case climbs(jump) && b.cramped():
			b.mark(anchor, b.theme.Glyph("┣┫", "##"), plank)
		}
	}
}

func climbs(jump rules.Jump) bool { return jump.To != nil && *jump.To > jump.From }

// traces reports whether a jump is drawn from end to end. On a cramped board that would bury the numbers,
// so only those within a roll of the focus are.
func (b *backdrop) traces(jump rules.Jump) bool {
	return !b.cramped() || jump.From > b.focus && jump.From <= b.focus+rules.Faces
}

// inBlocks reports whether block characters will do. Without colour, small ones would swamp the tokens.
func (b *backdrop) inBlocks() bool { return !b.theme.ASCII && (!b.theme.Mono || b.roomy()) }

// mark writes on a ground of its own.
func (b *backdrop) mark(anchor point, text string, colour ink) {
	at := characterAt(anchor).Sub(image.Pt(1, 0))
	for i := range utf8.RuneCountInString(text) {
		b.tile(at.Add(image.Pt(i, 0))).under = colour
	}
	b.write(at, text, canvas.Style{Attr: canvas.Bold})
}
