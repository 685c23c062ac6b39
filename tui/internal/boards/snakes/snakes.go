// Package snakes draws Snakes & Ladders.
package snakes

import (
	"fmt"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	rules "arcade/internal/game/snakes"
	"arcade/tui/internal/board"
	"arcade/tui/internal/canvas"
)

const swapKey = "d"

type drawing struct {
	board.Base
	scene      board.Scene
	view       rules.View
	layout     layout
	backdrop   *backdrop
	animations map[game.Seat]rollAnimation // by seat, since one token may still be moving when the next starts
}

// New returns a board.
func New() board.Board { return &drawing{animations: map[game.Seat]rollAnimation{}} }

func (d *drawing) Show(scene board.Scene) {
	view := scene.View.(rules.View)
	switch rolled := rollCount(view) - rollCount(d.view); {
	case rolled == 1 && d.scene.View != nil:
		d.animations[view.Trip.Seat] = animateRoll(*view.Trip, scene)
	case rolled != 0:
		clear(d.animations)
	}
	d.scene, d.view, d.layout = scene, view, fit(scene)
	params := backdropParams{d.layout.geometry, scene.Theme, d.focus()}
	if !d.backdrop.shows(view.Jumps, params) {
		d.backdrop = newBackdrop(view.Jumps, params)
	}
}

// focus returns the cell whose nearby jumps a cramped board draws whole. It stays with a moving token until that
// comes to rest, so that the jump on which it slides stays drawn.
func (d *drawing) focus() int {
	switch toAct := d.scene.ToAct; {
	case !d.layout.cramped() || d.scene.Preview:
		return noFocus
	case len(toAct) > 0 && toAct[0] >= 0 && !d.Animating():
		return d.view.Positions[toAct[0]]
	case d.view.Trip != nil:
		return d.view.Trip.From
	}
	return 0
}

func rollCount(v rules.View) int {
	if v.Trip == nil {
		return 0
	}
	return v.Trip.Number
}

func (d *drawing) Draw() *canvas.Canvas {
	c := canvas.New(d.layout.size.X, d.layout.size.Y)
	d.backdrop.draw(c, d.layout.origin)
	d.drawTray(c)
	d.drawTokens(c)
	d.drawPremove(c)
	return c
}

func (d *drawing) Animating() bool {
	for _, roll := range d.animations {
		if roll.Running(d.scene) {
			return true
		}
	}
	return false
}

func (d *drawing) Key(k tea.KeyPressMsg) board.Reply {
	switch {
	case board.Confirms(k):
		return d.roll()
	case k.String() == swapKey && d.maySwap():
		other := rules.FairDie
		if d.view.Dice == rules.FairDie {
			other = rules.LoadedDie
		}
		reply := board.Ask(string(rules.Swap(other)))
		reply.Status = "Choose fair, loaded, or six weights like 1,1,1,1,1,5."
		return reply
	}
	return board.Reply{}
}

func (d *drawing) Click(x, y int) board.Reply {
	if !image.Pt(x, y).In(image.Rectangle{Max: d.layout.size}) {
		return board.Reply{}
	}
	return d.roll()
}

func (d *drawing) roll() board.Reply {
	if !d.scene.TakesMoves() {
		return board.Reply{}
	}
	return board.Play(string(rules.Roll))
}

// Matches completes the one move that a player has.
func (d *drawing) Matches(typed string) []board.Match {
	name, text := string(rules.Roll), strings.ToLower(strings.TrimSpace(typed))
	if text == "" || !d.scene.TakesMoves() || !strings.HasPrefix(name, text) {
		return nil
	}
	return []board.Match{{Move: rules.Roll, Name: name}}
}

// drawPremove writes at the top of the tray that the next roll has been asked for.
func (d *drawing) drawPremove(c *canvas.Canvas) {
	if d.scene.Premove == "" {
		return
	}
	t, place := d.scene.Theme, d.layout.tray
	if place.Empty() {
		place = c.Bounds()
	}
	style := canvas.Style{FG: t.RGB(0xffffff, ansi.BrightWhite), BG: t.Premove, Attr: canvas.Bold}
	c.Centre(canvas.Row(place, place.Min.Y), firstThatFits(place.Dx(), "{roll}", "{go}"), style)
}

func (d *drawing) maySwap() bool { return d.scene.Host && !d.scene.Over }

func (d *drawing) Keys() []key.Binding {
	var keys []key.Binding
	if d.scene.Playing() {
		keys = append(keys, board.Binding("enter", "roll", "enter", "space"))
	}
	if d.maySwap() {
		keys = append(keys, board.Binding(swapKey, "swap die"))
	}
	return keys
}

func (d *drawing) MinWidth() int { return minWidth(d.scene.Height) }

func (d *drawing) Mark(seat game.Seat) string {
	return d.tokenStyle(seat).Render(" " + d.symbol(seat) + " ")
}

func (d *drawing) Detail(seat game.Seat) string {
	if int(seat) >= len(d.view.Positions) || d.tokenPosition(seat).cell == 0 {
		return ""
	}
	return canvas.Style{FG: d.scene.Theme.Faint}.Render(fmt.Sprint("on ", d.tokenPosition(seat).cell))
}
