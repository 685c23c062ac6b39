package form

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
)

// FieldOf returns the field for an option.
func FieldOf(o game.Option, value string, set func(string)) Field {
	field := Field{Label: o.Label, Help: o.Help, Value: value, Choices: o.Choices, Set: set}
	switch o.Type {
	case game.Flag:
		field.Choices = []string{"false", "true"}
		field.Spell = formatFlag
	case game.Number:
		field.Limit = len(strconv.Itoa(o.Max))
		for n := o.Min; n <= o.Max; n++ {
			field.Choices = append(field.Choices, strconv.Itoa(n))
		}
	case game.Text:
		field.Limit = max(o.MaxLength, game.MaxOptionLength) + 1 // A paste that is too long is then refused, not cut short.
	case game.Choice:
	}
	return field
}

func formatFlag(value string) string {
	switch value {
	case "true":
		return "on"
	case "false":
		return "off"
	}
	return ""
}

// GameField returns the field that chooses a game.
func GameField(games []game.Game, chosen game.Game, set func(game.Game)) Field {
	field := Field{Label: "Game", Help: chosen.Info().Summary, Value: chosen.Info().Title}
	for _, g := range games {
		field.Choices = append(field.Choices, g.Info().Title)
	}
	field.Set = func(title string) { set(games[slices.Index(field.Choices, title)]) }
	return field
}

// OptionValues holds the text that the player has entered for each option, by name. Other options have their defaults.
type OptionValues map[string]string

// Set gives an option a value. An empty value restores its default.
func (t OptionValues) Set(name, value string) {
	t[name] = strings.TrimSpace(value)
	if t[name] == "" {
		delete(t, name)
	}
}

// KeepOnly resets all options but the named ones to their defaults.
func (t OptionValues) KeepOnly(names ...string) {
	maps.DeleteFunc(t, func(name, _ string) bool { return !slices.Contains(names, name) })
}

// OptionFields returns a field for each option, with what was typed for it or else its default.
func OptionFields(options []game.Option, typed OptionValues, set func(name, value string)) []Field {
	var fields []Field
	var earlier game.Options // A default may depend on the options before it.
	for _, o := range options {
		value, given := typed[o.Name]
		if !given {
			value = o.DefaultGiven(earlier)
		}
		resolved, err := game.Resolve([]game.Option{o}, []game.Setting{{Name: o.Name, Value: value}})
		if err != nil {
			resolved = game.Options{{Name: o.Name, Value: o.DefaultGiven(earlier)}}
		}
		field := FieldOf(o, value, func(value string) { set(o.Name, value) })
		field.Invalid = given && err != nil
		fields = append(fields, field)
		earlier = append(earlier, resolved...)
	}
	return fields
}
