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

// resultsPage is the page of a finished game. It shows each player's crossword in turn, as large as it fits.
type resultsPage struct {
	scene
	order   []game.Seat // the winner, then by tiles placed
	current int         // the index in order of the seat that is shown
	cropped croppedView
}

func (p *resultsPage) Show(s scene) {
	p.scene, p.order = s, nil
	for seat := range s.view.Hands {
		p.order = append(p.order, game.Seat(seat))
	}
	slices.SortStableFunc(p.order, func(a, b game.Seat) int {
		return cmp.Compare(p.standing(b), p.standing(a))
	})
	p.advance(0)
}

func (p *resultsPage) standing(seat game.Seat) int {
	if slices.Contains(p.view.Winners, seat) {
		return tiles.LastCount + 1
	}
	return p.view.Placed[seat]
}

func (p *resultsPage) advance(pages int) board.Reply {
	p.current = (p.current + pages + len(p.order)) % len(p.order)
	margin := board.Margin{Top: 1, Bottom: p.rackHeight()}
	p.cropped.fit(p.scene, p.view.Hands[p.order[p.current]], margin)
	return board.Handled()
}

// Key leaves left and right to the screen, which steps through a replay with them.
func (p *resultsPage) Key(k tea.KeyPressMsg) board.Reply {
	if s, ok := shiftOf(k); ok && p.cropped.geometry.Scrolls() {
		p.cropped.geometry.Step(s.by.Mul(crossword.Size))
		return board.Handled()
	}
	if step, _ := board.Direction(k); step.Y != 0 && len(p.order) > 1 {
		return p.advance(step.Y)
	}
	return board.Reply{}
}

func (p *resultsPage) Click(int, int) board.Reply { return p.advance(1) }

func (p *resultsPage) Keys() []key.Binding {
	var keys []key.Binding
	if len(p.order) > 1 {
		keys = append(keys, board.Binding(p.Theme.Glyph("↑↓", "up/down"), "other boards", "up", "down", "k", "j"))
	}
	if p.cropped.geometry.Scrolls() {
		keys = append(keys, board.Binding("<^_>", "scroll", "<", "^", "_", ">"))
	}
	return keys
}

func (p *resultsPage) Draw() *canvas.Canvas {
	c, seat := p.cropped.draw(p.scene), p.order[p.current]

	note := fmt.Sprintf("%d of %d placed", p.view.Placed[seat], p.view.Count)
	style := canvas.Style{FG: p.Theme.Faint}
	var page string
	if len(p.order) > 1 {
		page = fmt.Sprintf(" %d/%d", p.current+1, len(p.order))
		c.Text(c.Width()-len(page), 0, page, style)
	}
	if slices.Contains(p.view.Winners, seat) {
		note, style = p.Theme.Glyph("★", "*")+" winner", canvas.Style{FG: p.Theme.Good, Attr: canvas.Bold}
	}
	name := p.name(seat, c.Width()-p.indent()-ansi.StringWidth(note+page)-2)
	x := c.Text(p.indent(), 0, name, canvas.Style{FG: p.Theme.Seat(seat), Attr: canvas.Bold})
	c.Text(x+2, 0, note, style)
	p.drawRackAndWords(c, p.view.Hands[seat])
	return c
}

// handPage shows the viewer's crossword as it stood at some moment, for a review.
type handPage struct{ staticPage }

func (p *handPage) Draw() *canvas.Canvas {
	var cropped croppedView
	cropped.fit(p.scene, p.view.Hand, board.Margin{Bottom: p.rackHeight()})
	c := cropped.draw(p.scene)
	p.drawRackAndWords(c, p.view.Hand)
	return c
}

func (s scene) isRoomy() bool { return s.Height >= crossword.Size+5 }

// rackHeight is the lines that drawRackAndWords needs.
func (s scene) rackHeight() int {
	if s.isRoomy() {
		return 4
	}
	return 1
}

// drawRackAndWords draws a hand's rack at the bottom of a canvas, and its words too if there is room.
func (s scene) drawRackAndWords(c *canvas.Canvas, hand *tiles.Hand) {
	last := canvas.Row(c.Bounds(), c.Height()-1)
	rackArea := last
	if s.isRoomy() {
		rackArea = image.Rect(0, last.Min.Y-2, c.Width(), last.Min.Y)
		s.drawWords(c, last, hand.Words)
	}
	s.drawRack(c, newRack(rackArea, s.view.Count), hand, s.view.Count, s.palette.lit)
}
