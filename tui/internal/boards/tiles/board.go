// Package tiles draws Speed Tiles: a player's desk, the race for watchers, and everyone's crossword at the end.
package tiles

import (
	"fmt"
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

// pages shows whichever page suits the scene.
type pages struct {
	scene   scene
	page    page
	desk    desk
	gallery gallery
}

type page interface {
	Show(scene)
	Key(tea.KeyPressMsg) board.Reply
	Click(x, y int) board.Reply
	Draw() *canvas.Canvas
	Keys() []key.Binding
}

// scene is a board.Scene with its view and its palette at hand.
type scene struct {
	board.Scene
	view    tiles.View
	palette *palette
}

// New returns a board for one table.
func New() board.Board { return &pages{desk: desk{direction: crossword.Across}} }

func (b *pages) Show(s board.Scene) {
	b.scene = scene{s, s.View.(tiles.View), paletteOf(s.Theme)}
	retired := len(s.ToAct) > 0 && !slices.Contains(s.ToAct, s.Seat)
	switch v := b.scene.view; {
	case s.Preview || v.Count == 0:
		b.page = &emblem{}
	case v.Hands != nil:
		b.page = &b.gallery
	case v.Hand == nil || retired:
		b.page = &race{}
	default:
		b.page = &b.desk
	}
	b.page.Show(b.scene)
}

func (b *pages) Key(k tea.KeyPressMsg) board.Reply { return b.page.Key(k) }

func (b *pages) Click(x, y int) board.Reply { return b.page.Click(x, y) }

func (b *pages) Draw() *canvas.Canvas { return b.page.Draw() }

func (b *pages) Keys() []key.Binding { return b.page.Keys() }

// Animating is true while a new tile slides onto the rack.
func (b *pages) Animating() bool { return b.page == &b.desk && b.desk.arrival.Running(b.scene.Scene) }

// TakesLetters is true while the viewer can lay tiles.
func (b *pages) TakesLetters() bool { return b.page == &b.desk && b.scene.CanAct }

func (b *pages) MinWidth() int { return wholeWidth }

// Mark is a tile with the seat's number.
func (b *pages) Mark(seat game.Seat) string {
	style := canvas.Style{FG: b.scene.Theme.OnAccent, BG: b.scene.Theme.Seat(seat), Attr: canvas.Bold | b.scene.palette.solid}
	return style.Render(fmt.Sprintf("%2d ", seat+1))
}

// Detail is how many of its tiles a seat has placed.
func (b *pages) Detail(seat game.Seat) string {
	v := b.scene.view
	if v.Count == 0 || int(seat) >= len(v.Placed) {
		return ""
	}
	const barWidth = 5
	c := canvas.New(barWidth+len("15 "), 1)
	b.scene.drawProgress(c, c.Bounds(), seat)
	return c.String()
}

// indent keeps text off the edge of a window too narrow for the whole board, which has no margins of its own.
func (s scene) indent() int {
	if s.Width < wholeWidth {
		return 1
	}
	return 0
}

// name is a seat's name, cut to a width.
func (s scene) name(seat game.Seat, width int) string {
	name := fmt.Sprint("Player ", seat+1)
	if int(seat) < len(s.Names) {
		name = s.Names[seat]
	}
	return ansi.Truncate(name, max(width, 0), s.Theme.Glyph("…", "~"))
}

// still is a page that takes no input.
type still struct{ scene }

func (p *still) Show(s scene)                  { p.scene = s }
func (*still) Key(tea.KeyPressMsg) board.Reply { return board.Reply{} }
func (*still) Click(int, int) board.Reply      { return board.Reply{} }
func (*still) Keys() []key.Binding             { return nil }
