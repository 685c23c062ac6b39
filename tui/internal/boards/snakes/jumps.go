package snakes

import (
	"image"
	"slices"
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
		if b.usesBlocks() && !b.cramped() {
			p.head(b.route(snake.From, *snake.To), skinOf(kind))
		}
		b.mark(b.anchor(snake.From), eyes, skinOf(kind))
	}
	for _, jump := range b.jumps {
		switch anchor := b.anchor(jump.From); {
		case jump.To == nil:
			if b.usesBlocks() && b.roomy() {
				p.ring(anchor)
			}
			b.mark(anchor, "??", teleport)
		case climbs(jump) && b.cramped():
			b.mark(anchor, b.theme.Glyph("┣┫", "##"), ladderBackground)
		}
	}
}

func climbs(jump rules.Jump) bool { return jump.To != nil && *jump.To > jump.From }

// drawsWhole reports whether a jump is drawn from end to end. On a cramped board that would hide the numbers, so
// there only the jumps that the next roll can reach are drawn whole.
func (b *backdrop) drawsWhole(jump rules.Jump) bool {
	return !b.cramped() || jump.From > b.focus && jump.From <= b.focus+rules.Faces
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
