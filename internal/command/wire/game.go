package wire

import (
	"encoding/json"

	"arcade/internal/game"
	"arcade/internal/table"
)

// Game describes a game and the options of a table for it.
type Game struct {
	ID          string   `json:"id"`
	Title       string   `json:"title"`
	Summary     string   `json:"summary"`
	Rules       []string `json:"rules"`
	Moves       string   `json:"moves"`
	MinSeats    int      `json:"min_seats"`
	MaxSeats    int      `json:"max_seats"`
	QuickClock  string   `json:"quick_clock"`
	QuickClocks []string `json:"quick_clocks"`
	Options     []Option `json:"options"`

	info game.Info
}

// Info returns what the game says about itself.
func (g Game) Info() game.Info { return g.info }

// Option describes an option. Its default is the one that holds when no other is set.
type Option struct {
	Name    string          `json:"name"`
	Type    game.OptionType `json:"type"`
	Help    string          `json:"help"`
	Default Value           `json:"default"`
	Min     int             `json:"min,omitempty"`
	Max     int             `json:"max,omitempty"`
	Choices []string        `json:"choices,omitempty"`
}

// Value is an option's value, which in JSON is a string, a number or a boolean.
type Value struct {
	text string
	kind game.OptionType
}

// String returns the value as it is typed.
func (v Value) String() string { return v.text }

// MarshalJSON writes the value as its option's type.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.kind == game.Number || v.kind == game.Flag {
		return []byte(v.text), nil
	}
	return json.Marshal(v.text)
}

// NewGame describes a game.
func NewGame(g game.Game) Game {
	info := g.Info()
	described := Game{
		ID:          info.ID,
		Title:       info.Title,
		Summary:     info.Summary,
		Rules:       info.Rules,
		Moves:       info.Moves,
		MinSeats:    info.MinSeats,
		MaxSeats:    info.MaxSeats,
		QuickClock:  info.QuickClock,
		QuickClocks: table.QuickClocks(info),
		info:        info,
	}
	declared := table.OptionsFor(g)
	defaults, _ := game.Resolve(declared, nil) // Only a typed value can be refused, and there is none.
	for _, o := range declared {
		described.Options = append(described.Options, Option{
			Name:    o.Name,
			Type:    o.Type,
			Help:    o.Help,
			Default: Value{defaults.Text(o.Name), o.Type},
			Min:     o.Min,
			Max:     o.Max,
			Choices: o.Choices,
		})
	}
	return described
}
