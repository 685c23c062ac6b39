package tournaments

import (
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/tournament"
	"arcade/tui/internal/form"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// hostForm is the form for a new tournament.
type hostForm struct {
	session *screen.Session
	game    game.Game
	typed   form.OptionValues
	plays   string // "true" if the host enters the tournament too
	form    form.Form

	draft *tournament.Tournament // what the form would create, or nil if an option is wrong
	err   error
}

func openForm(s *screen.Session, g game.Game) {
	h := &hostForm{session: s, typed: form.OptionValues{}, plays: "true"}
	h.form.Fields = h.fields
	h.setGame(g)
	s.Open(h)
}

func (h *hostForm) Key(k tea.KeyPressMsg) bool { return h.form.Key(k) }
func (h *hostForm) Paste(msg tea.PasteMsg)     { h.form.Paste(msg) }

func (h *hostForm) Actions() []screen.Action {
	return h.form.Actions(screen.On("enter", "create", h.create).Pinned(), screen.Escape("back", h.session.Back))
}

func (h *hostForm) create() {
	s := h.session
	s.Try(func() error {
		t, err := s.Visit.Tournaments.New(s.Ctx, h.game.Info().ID, h.settings())
		if err != nil {
			return err
		}
		return OpenByCode(s, t.Code, "", h.plays == "true")
	})
}

func (h *hostForm) fields() []form.Field {
	options := slices.DeleteFunc(tournament.OptionsFor(h.game), func(o game.Option) bool {
		return o.Cosmetic || o.Name == "rounds" && !h.choosesRounds()
	})
	plays := game.Option{Label: "You play", Type: game.Flag, Help: "A host need not play."}
	return slices.Concat(
		[]form.Field{form.GameField(h.session.Visit.Catalog.Games(), h.game, h.setGame)},
		form.OptionFields(options, h.typed, h.set),
		[]form.Field{form.FieldOf(plays, h.plays, func(value string) { h.plays = value })},
	)
}

func (h *hostForm) choosesRounds() bool {
	return tournament.FormatID(h.typed["format"]).Info().ChoosesRounds
}

// setGame drops the options that belonged to the old game, and suggests the new game's usual clock.
func (h *hostForm) setGame(g game.Game) {
	h.game = g
	h.typed.KeepOnly("format", "private", "rated", "wait", "rounds", "name", "at", "every")
	h.set("clock", g.Info().QuickClock)
}

func (h *hostForm) set(name, value string) {
	h.typed.Set(name, value)
	if !h.choosesRounds() {
		h.typed.Set("rounds", "")
	}
	visit := h.session.Visit
	h.draft, h.err = tournament.New(h.game, h.settings(), visit.Me.Player(), time.Now().In(visit.Zone), 0)
}

func (h *hostForm) settings() []game.Setting {
	var settings []game.Setting
	for name, value := range h.typed {
		settings = append(settings, game.Setting{Name: name, Value: value})
	}
	return settings
}

func (h *hostForm) Draw(f *screen.Frame) {
	const formWidth = 42
	body := f.Page(104, 26, f.Bold("New tournament"), "")
	if body.Dx() >= twoPanelWidth {
		var right image.Rectangle
		body, right = ui.CutLeft(body, formWidth)
		panel := ui.Panel{Title: "How it goes"}
		if inside := ui.Inside(right); h.err == nil {
			panel.Lines = ruleLines(f.Pen, h.draft, inside.Dx(), inside.Dy())
		}
		f.Panel(right, panel)
	}
	h.form.DrawPanel(f, body, "Options", h.err)
}
