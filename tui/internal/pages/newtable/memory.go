package newtable

import (
	"slices"
	"strings"

	"arcade/internal/game"
)

// remember keeps the form's values for next time. It leaves out what belongs to one game only: an opening, and the
// names of those who were challenged.
func (p *page) remember() {
	seats := slices.Clone(p.seats)
	for i, seat := range seats {
		if strings.HasPrefix(seat, "@") {
			seats[i] = "open"
		}
	}
	kept := slices.DeleteFunc(p.settings(), func(s game.Setting) bool { return s.Name == "from" || s.Name == "seats" })
	kept = append(kept, game.Setting{Name: "seats", Value: strings.Join(seats, ",")})
	p.session.Visit.Choices.RememberTable(p.session.Ctx, p.game.Info().ID, kept)
}

// recall fills the form with what remember kept.
func (p *page) recall() {
	for _, setting := range p.session.Visit.Choices.Last(p.session.Ctx, p.game.Info().ID).NewTable {
		if setting.Name == "seats" {
			p.seats = strings.Split(setting.Value, ",")
		} else {
			p.typed.Set(setting.Name, setting.Value)
		}
	}
	p.fitSeats()
}
