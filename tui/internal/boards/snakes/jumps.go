package snakes

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/canvas"
)

// drawJumps draws the ladders, then the snakes over them, and last the squares where jumps start, so that nothing
// hides those.
func (b *backdrop) drawJumps() {
	p := painter{b, newRaster(b.extent())}
	drawLadder, drawSnake, eyes := p.ladder, p.snake, "••"
	if !b.usesBlocks() || !b.roomy() {
		drawLadder = b.textLadder
	}
	if !b.usesBlocks() {
		drawSnake, eyes = b.textSnake, "oo"
	}
	for _, jump := range b.jumps {
		if climbs(jump) && b.drawsWhole(jump) {
			drawLadder(b.route(jump.From, *jump.To))
		}
	}
	snakes := slices.DeleteFunc(slices.Clone(b.jumps), func(jump rules.Jump) bool {
		return jump.To == nil || climbs(jump)
	})
	for kind, snake := range snakes {
		if b.drawsWhole(snake) {
			drawSnake(b.route(snake.From, *snake.To), skinOf(kind))
		}
	}
	for kind, snake := range snakes {
		if b.cramped() {
			b.signpost(snake.From, b.theme.Glyph("↓", "v"), skinOf(kind))
			continue
		}
		if b.usesBlocks() {
			p.head(b.route(snake.From, *snake.To), skinOf(kind))
		}
		b.mark(b.anchor(snake.From), eyes, skinOf(kind))
	}
	for _, jump := range b.jumps {
		switch anchor := b.anchor(jump.From); {
		case jump.To == nil && b.cramped():
			b.signpost(jump.From, "?", teleport)
		case jump.To == nil:
			if b.usesBlocks() && b.roomy() {
				p.ring(anchor)
			}
			b.mark(anchor, "??", teleport)
		case climbs(jump) && b.cramped():
			b.signpost(jump.From, b.theme.Glyph("↑", "^"), ladderBackground)
		}
	}
}

func climbs(jump rules.Jump) bool { return jump.To != nil && *jump.To > jump.From }

// drawsWhole reports whether a jump is drawn from end to end. On a cramped board that would hide the numbers, so
// there only the jumps that the next roll can reach are drawn whole, and in a preview none is.
func (b *backdrop) drawsWhole(jump rules.Jump) bool {
	return !b.cramped() || b.focus != noFocus && jump.From > b.focus && jump.From <= b.focus+rules.Faces
}

// usesBlocks reports whether jumps are drawn with block characters. On small squares without colour they are not,
// because the tokens would be lost among them.
func (b *backdrop) usesBlocks() bool { return !b.theme.ASCII && (!b.theme.Mono || b.roomy()) }

// mark writes text at the start of a jump, on a background of the jump's colour.
func (b *backdrop) mark(anchor point, text string, colour colourIndex) {
	at := characterAt(anchor).Sub(image.Pt(1, 0))
	for i := range utf8.RuneCountInString(text) {
		b.tile(at.Add(image.Pt(i, 0))).under = colour
	}
	b.write(at, text, canvas.Style{Attr: canvas.Bold})
}

// signpost marks the start of a jump on a cramped board. The square's number takes the jump's colour, and a sign
// after it says which way the jump leads.
func (b *backdrop) signpost(n int, sign string, colour colourIndex) {
	at := b.squareOf(n).Min
	for x := range numberWidth + 1 {
		b.tile(at.Add(image.Pt(x, 0))).under = colour
	}
	b.write(at, strings.Repeat(" ", numberWidth)+sign, canvas.Style{Attr: canvas.Bold})
}
