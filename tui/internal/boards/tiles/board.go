// Package tiles draws Speed Tiles: an editor for a player's crossword, everyone's progress for watchers, and all the
// crosswords at the end.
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
	editor  editorPage
	results resultsPage
}

type page interface {
	Show(scene)
	Key(tea.KeyPressMsg) board.Reply
	Click(x, y int) board.Reply
	Draw() *canvas.Canvas
	Keys() []key.Binding
}

// scene is a board.Scene together with its view, as the game's own type, and its palette.
type scene struct {
	board.Scene
	view    tiles.View
	palette *palette
}

// New returns a board for one table.
func New() board.Board { return &pages{editor: editorPage{direction: crossword.Across}} }

func (b *pages) Show(s board.Scene) {
	b.scene = scene{s, s.View.(tiles.View), palettes(s.Theme)}
	retired := len(s.ToAct) > 0 && !slices.Contains(s.ToAct, s.Seat)
	switch v := b.scene.view; {
	case s.Preview || v.Count == 0:
		b.page = &logoPage{}
	case s.Past && v.Hand != nil:
		b.page = &handPage{}
	case v.Hands != nil:
		b.page = &b.results
	case v.Hand == nil || retired:
		b.page = &progressPage{}
	default:
		b.page = &b.editor
	}
	b.page.Show(b.scene)
}

func (b *pages) Key(k tea.KeyPressMsg) board.Reply { return b.page.Key(k) }

func (b *pages) Click(x, y int) board.Reply { return b.page.Click(x, y) }

func (b *pages) Draw() *canvas.Canvas { return b.page.Draw() }

func (b *pages) Keys() []key.Binding { return b.page.Keys() }

// Animating is true while a new tile slides onto the rack.
func (b *pages) Animating() bool {
	return b.page == &b.editor && b.editor.slideIn.Running(b.scene.Scene)
}

// TakesLetters is true while the viewer can lay tiles.
func (b *pages) TakesLetters() bool { return b.page == &b.editor && b.scene.CanAct }

func (b *pages) MinWidth() int { return fullWidth }

// Mark is a tile with the seat's number.
func (b *pages) Mark(seat game.Seat) string {
	t := b.scene.Theme
	style := canvas.Style{FG: t.OnAccent, BG: t.Seat(seat), Attr: canvas.Bold | b.scene.palette.solid}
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

// indent returns the margin for text. A window too narrow for the whole board has no margin of its own, so text would
// otherwise touch its edge.
func (s scene) indent() int {
	if s.Width < fullWidth {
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

// staticPage is a page that takes no input.
type staticPage struct{ scene }

func (p *staticPage) Show(s scene)                  { p.scene = s }
func (*staticPage) Key(tea.KeyPressMsg) board.Reply { return board.Reply{} }
func (*staticPage) Click(int, int) board.Reply      { return board.Reply{} }
func (*staticPage) Keys() []key.Binding             { return nil }
