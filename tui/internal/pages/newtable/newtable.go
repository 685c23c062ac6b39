// Package newtable is the form for a new table, and the shortcuts that skip it.
package newtable

import (
	"maps"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/form"
	"arcade/tui/internal/screen"
)

type page struct {
	session    *screen.Session
	game       game.Game
	seats      []string
	typed      form.OptionValues
	form       form.Form
	validation validation
}

// Open shows the form as the player last used it for this game. With a name, it is a challenge to that player.
func Open(s *screen.Session, g game.Game, challenged string) {
	p := &page{session: s, game: g, seats: []string{"me"}, typed: form.OptionValues{}}
	p.setSeatCount(2)
	p.recall()
	if challenged != "" {
		p.seats = []string{"me", "@" + challenged}
	}
	p.form.Fields = p.fields
	s.Open(p)
}

func (p *page) Key(k tea.KeyPressMsg) bool { return p.form.Key(k) }
func (p *page) Paste(msg tea.PasteMsg)     { p.form.Paste(msg) }

func (p *page) Actions() []screen.Action {
	return p.form.Actions(screen.On("enter", "create", p.submit).Pinned(), screen.Escape("back", p.session.Back))
}

func (p *page) submit() {
	err := create(p.session, p.game, p.settings())
	p.session.Check(err)
	if err == nil {
		p.remember()
	}
}

func (p *page) fields() []form.Field {
	fields := append([]form.Field{form.GameField(p.session.Visit.Catalog.Games(), p.game, p.setGame)}, p.seatFields()...)
	// A default may depend on an option that has no row, as the order does on the seats.
	options, typed := table.OptionsFor(p.game), maps.Clone(p.typed)
	typed["seats"] = strings.Join(p.seats, ",")
	for i, field := range form.OptionFields(options, typed, p.typed.Set) {
		if p.hasRow(options[i]) {
			fields = append(fields, field)
		}
	}
	return fields
}

func (p *page) value(o game.Option) (value string, typed bool) {
	if o.Name == "seats" {
		return strings.Join(p.seats, ","), true
	}
	value, typed = p.typed[o.Name]
	return value, typed && p.hasRow(o)
}

// hasRow reports whether an option has a row, given who is to play.
func (p *page) hasRow(o game.Option) bool {
	mine := p.count("me")
	switch o.Name {
	case "seats":
		return false
	case "order":
		return mine < len(p.seats) && !p.game.Info().Simultaneous
	case "private":
		return !p.session.Local()
	case "rated":
		return mine <= 1 && len(p.seats) > 1 && p.count("bot") == 0 && !p.session.Visit.Me.Player().Guest
	case "symbol":
		return mine == 1
	}
	return !o.Cosmetic || mine != 1
}

func (p *page) settings() []game.Setting {
	var settings []game.Setting
	for _, o := range table.OptionsFor(p.game) {
		if value, typed := p.value(o); typed {
			settings = append(settings, game.Setting{Name: o.Name, Value: value})
		}
	}
	return settings
}

// setGame keeps the seats and the options that all games share, and drops those of the old game.
func (p *page) setGame(g game.Game) {
	p.game = g
	p.typed.KeepOnly("order", "clock", "private", "rated")
	p.fitSeats()
}

// fitSeats changes any seats that the game can't have.
func (p *page) fitSeats() {
	p.setSeatCount(len(p.seats))
	for i, seat := range p.seats {
		if strings.HasPrefix(seat, engineBot) && !p.game.Info().Engine {
			p.seats[i] = DefaultBot
		}
	}
}
