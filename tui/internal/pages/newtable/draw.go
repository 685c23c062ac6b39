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

const formWidth, leastPreviewWidth = 46, 26

// look is what is worked out from the form's values, and kept until they change.
type look struct {
	of      string
	setup   table.Setup
	err     error
	preview ui.Memo[previewKey]
}

type previewKey struct {
	of   string
	pen  ui.Pen
	size image.Point
}

func (p *page) Draw(f *screen.Frame) {
	p.check()
	body := f.Page(108, 31, f.Bold("New table"), "") // room for chess pieces drawn in blocks
	if body.Dx() >= formWidth+leastPreviewWidth {
		var right image.Rectangle
		body, right = ui.CutLeft(body, formWidth)
		p.drawPreview(f, right)
	}
	p.form.DrawPanel(f, body, "Seats and options", p.look.err)
}

// check finds what would be refused, short of looking up names.
func (p *page) check() {
	settings, me := p.settings(), p.session.Visit.Player()
	if of := fmt.Sprint(p.game.Info().ID, settings); of != p.look.of {
		p.look.of = of
		p.look.setup, p.look.err = table.ParseSetup(p.game, settings, table.People{
			Host: me, Me: table.Person(me, 0),
			Find: func(name string) (account.Player, error) {
				return account.Player{ID: account.ID(name), Name: name}, nil
			},
		})
	}
}

func (p *page) drawPreview(f *screen.Frame, area image.Rectangle) {
	f.Panel(area, ui.Panel{Title: p.game.Info().Title})
	if p.look.err != nil {
		return
	}
	inside, setup := ui.Inside(area), p.look.setup
	picture := p.look.preview.Get(previewKey{p.look.of, f.Pen, inside.Size()}, func() ui.Picture {
		position := preview.Position{Seats: len(setup.Seats), Options: setup.Options}
		for _, move := range setup.Terms.Opening {
			position.Moves = append(position.Moves, string(move))
		}
		return preview.Draw(p.game, position, f.Theme, inside.Size())
	})
	f.Centred(inside, picture)
}
