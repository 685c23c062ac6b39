package tiles

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/game/tiles"
	"arcade/internal/game/tiles/crossword"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

// gallery is the page of a finished game: everyone's crossword in turn, as large as it will go.
type gallery struct {
	scene
	order   []game.Seat // the winner, then by tiles placed
	place   int         // in the order
	closeUp closeUp
}

func (g *gallery) Show(s scene) {
	g.scene, g.order = s, nil
	for seat := range s.view.Hands {
		g.order = append(g.order, game.Seat(seat))
	}
	slices.SortStableFunc(g.order, func(a, b game.Seat) int { return cmp.Compare(g.standing(b), g.standing(a)) })
	g.turn(0)
}

func (g *gallery) standing(seat game.Seat) int {
	if slices.Contains(g.view.Winners, seat) {
		return tiles.LastCount + 1
	}
	return g.view.Placed[seat]
}

func (g *gallery) turn(pages int) board.Reply {
	g.place = (g.place + pages + len(g.order)) % len(g.order)
	margin := board.Margin{Top: 1, Bottom: 1}
	if g.isRoomy() {
		margin.Bottom = 4
	}
	g.closeUp.fit(g.scene, g.view.Hands[g.order[g.place]], margin)
	return board.Handled()
}

func (g *gallery) isRoomy() bool { return g.Height >= crossword.Size+5 }

// Key leaves left and right to the screen, which steps through a replay with them.
func (g *gallery) Key(k tea.KeyPressMsg) board.Reply {
	if s, ok := shiftOf(k); ok && g.closeUp.geometry.Scrolls() {
		g.closeUp.geometry.Step(s.by.Mul(crossword.Size))
		return board.Handled()
	}
	if step, _ := board.Direction(k); step.Y != 0 && len(g.order) > 1 {
		return g.turn(step.Y)
	}
	return board.Reply{}
}

func (g *gallery) Click(int, int) board.Reply { return g.turn(1) }

func (g *gallery) Keys() []key.Binding {
	var keys []key.Binding
	if len(g.order) > 1 {
		keys = append(keys, board.Binding(g.Theme.Glyph("↑↓", "up/down"), "other boards", "up", "down", "k", "j"))
	}
	if g.closeUp.geometry.Scrolls() {
		keys = append(keys, board.Binding("<^_>", "scroll", "<", "^", "_", ">"))
	}
	return keys
}

func (g *gallery) Draw() *canvas.Canvas {
	c, seat := g.closeUp.draw(g.scene), g.order[g.place]
	hand, last := g.view.Hands[seat], canvas.Row(c.Bounds(), c.Height()-1)

	note, style := fmt.Sprintf("%d of %d placed", g.view.Placed[seat], g.view.Count), canvas.Style{FG: g.Theme.Faint}
	var page string
	if len(g.order) > 1 {
		page = fmt.Sprintf(" %d/%d", g.place+1, len(g.order))
		c.Text(c.Width()-len(page), 0, page, style)
	}
	if slices.Contains(g.view.Winners, seat) {
		note, style = g.Theme.Glyph("★", "*")+" winner", canvas.Style{FG: g.Theme.Good, Attr: canvas.Bold}
	}
	name := g.name(seat, c.Width()-g.indent()-ansi.StringWidth(note+page)-2)
	x := c.Text(g.indent(), 0, name, canvas.Style{FG: g.Theme.Seat(seat), Attr: canvas.Bold})
	c.Text(x+2, 0, note, style)
	shelf := last
	if g.isRoomy() {
		shelf = image.Rect(0, last.Min.Y-2, c.Width(), last.Min.Y)
		g.drawWords(c, last, hand.Words)
	}
	g.drawRack(c, newRack(shelf, g.view.Count), hand, g.view.Count, g.palette.lit)
	return c
}
