package account

import (
	"arcade/internal/game"
)

// Auto is the value of a setting that is detected from the client's terminal.
const Auto = "auto"

// The values of the pieces setting, besides Auto.
const (
	Symbols = "symbols"
	Letters = "letters"
)

// Settings are a player's preferences for their screens.
type Settings struct {
	Theme  string `json:"theme"`
	Colors string `json:"colors"`
	Motion bool   `json:"motion"`
	Bell   bool   `json:"bell"`
	Mouse  bool   `json:"mouse"`
	Pieces string `json:"pieces"`
	Notify bool   `json:"notify"`
	Speech bool   `json:"speech"`
}

// DefaultSettings are those of a player who has changed nothing.
func DefaultSettings() Settings {
	return Settings{Theme: Auto, Colors: Auto, Pieces: Auto, Motion: true, Bell: true, Notify: true, Mouse: true}
}

// Options declares the settings, with their present values as the defaults.
func (s Settings) Options() []game.Option {
	flag := func(name, label, help string, on bool) game.Option {
		option := game.Option{Name: name, Label: label, Help: help, Type: game.Flag, Default: "false"}
		if on {
			option.Default = "true"
		}
		return option
	}
	return []game.Option{
		{
			Name: "theme", Label: "Theme", Help: "The colours and characters of every screen.",
			Type: game.Choice, Choices: []string{Auto, "dark", "light", "colour-blind", "ascii"}, Default: s.Theme,
		},
		{
			Name: "colors", Label: "Colour depth", Help: "How many colours your terminal shows.",
			Type: game.Choice, Choices: []string{Auto, "true", "256", "16", "none"}, Default: s.Colors,
		},
		{
			Name: "pieces", Label: "Chess pieces", Help: "Auto draws pictures where they fit, and symbols elsewhere.",
			Type: game.Choice, Choices: []string{Auto, Symbols, Letters}, Default: s.Pieces,
		},
		flag("motion", "Motion", "Discs fall, dice tumble and tokens walk.", s.Motion),
		flag("bell", "Bell", "Ring for a challenge, a turn after a wait, or a low clock.", s.Bell),
		flag("notify", "Notify", "Send turn alerts to your desktop, if your terminal can.", s.Notify),
		flag("mouse", "Mouse", "Click to play. Turn it off to select text.", s.Mouse),
		flag("speech", "Speech", "Line mode prints no grids, for a screen reader.", s.Speech),
	}
}

// With returns the settings with some changed, or refuses a name or value.
func (s Settings) With(changes []game.Setting) (Settings, error) {
	o, err := game.Resolve(s.Options(), changes)
	if err != nil {
		return s, err
	}
	return Settings{
		Theme:  o.Text("theme"),
		Colors: o.Text("colors"),
		Motion: o.Flag("motion"),
		Bell:   o.Flag("bell"),
		Mouse:  o.Flag("mouse"),
		Pieces: o.Text("pieces"),
		Notify: o.Flag("notify"),
		Speech: o.Flag("speech"),
	}, nil
}
