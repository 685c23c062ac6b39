package newtable

import (
	"fmt"
	"image"

	"arcade/internal/account"
	"arcade/internal/table"
	"arcade/tui/internal/preview"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const formWidth, minPreviewWidth = 46, 26

// validation is the table that the form's values describe, or why they would be refused.
// It is kept until the values change.
type validation struct {
	values  string
	setup   table.Setup
	err     error
	preview ui.Memo[previewKey]
}

type previewKey struct {
	values string
	pen    ui.Pen
	size   image.Point
}

func (p *page) Draw(f *screen.Frame) {
	p.validate()
	// This size leaves the preview room for the large chess pieces.
	body := f.Page(108, 31, f.Bold("New table"), "")
	if body.Dx() >= formWidth+minPreviewWidth {
		var right image.Rectangle
		body, right = ui.CutLeft(body, formWidth)
		p.drawPreview(f, right)
	}
	p.form.DrawPanel(f, body, "Seats and options", p.validation.err)
}

// validate checks the values as the lobby would, except that it takes any name to be a real player.
func (p *page) validate() {
	settings, me := p.settings(), p.session.Visit.Me.Player()
	values := fmt.Sprint(p.game.Info().ID, settings)
	if values == p.validation.values {
		return
	}
	p.validation.values = values
	p.validation.setup, p.validation.err = table.ParseSetup(p.game, settings, table.People{
		Host: me,
		Me:   table.Person(me, 0),
		Find: func(name string) (account.Player, error) {
			return account.Player{ID: account.ID(name), Name: name}, nil
		},
	})
}

func (p *page) drawPreview(f *screen.Frame, area image.Rectangle) {
	f.Panel(area, ui.Panel{Title: p.game.Info().Title})
	if p.validation.err != nil {
		return
	}
	inside, setup := ui.Inside(area), p.validation.setup
	key := previewKey{values: p.validation.values, pen: f.Pen, size: inside.Size()}
	picture := p.validation.preview.Get(key, func() ui.Picture {
		position := preview.Position{Seats: len(setup.Seats), Options: setup.Options}
		for _, move := range setup.Terms.Opening {
			position.Moves = append(position.Moves, string(move))
		}
		return preview.Draw(p.game, position, f.Theme, inside.Size())
	})
	f.Centred(inside, picture)
}
