package game

import (
	"slices"
	"strconv"
	"strings"

	"arcade/internal/refusal"
)

// MaxOptionLength is the most bytes in an option's value, unless the option allows more.
const MaxOptionLength = 1024

// Option declares one setting of a game. The form, the help, the parser and the JSON all come from it.
type Option struct {
	Name  string // lower case
	Label string // for the form
	Help  string // one line
	Type  OptionType

	Min, Max  int      // of a Number
	Choices   []string // the allowed values of a Choice, or suggestions for a Text
	MaxLength int      // of a Text, if not MaxOptionLength

	Default string
	// Derive, if set, computes the default from the options declared before this one. Default is then not used.
	Derive func(earlier Options) string
	// Tidy, if set, checks a Text and returns its canonical spelling.
	Tidy func(typed string) (string, error)
	// Cosmetic options don't change the rules, so a rated game may set them.
	Cosmetic bool
	// Competitive, if set, is a value that is fairer than the default. Quick matches and tournaments use it, and a
	// rated game may.
	Competitive string
}

// OptionType says what values an option takes.
type OptionType string

// The types of option.
const (
	Number OptionType = "number"
	Choice OptionType = "choice"
	Flag   OptionType = "boolean"
	Text   OptionType = "text"
)

// parse returns the canonical spelling of a typed value.
func (o Option) parse(typed string) (string, error) {
	typed = strings.TrimSpace(typed)
	if limit := max(o.MaxLength, MaxOptionLength); len(typed) > limit {
		return "", BadOption("The value of %s is too long. The limit is %d bytes.", o.Name, limit)
	}
	switch o.Type {
	case Number:
		n, err := strconv.Atoi(typed)
		if err != nil || n < o.Min || n > o.Max {
			return "", BadOption("%s must be a whole number from %d to %d, not %s.",
				o.Name, o.Min, o.Max, refusal.Quote(typed))
		}
		return strconv.Itoa(n), nil
	case Choice:
		if i := slices.IndexFunc(o.Choices, func(choice string) bool { return SameName(choice, typed) }); i >= 0 {
			return o.Choices[i], nil
		}
		return "", BadOption("%s must be %s, not %s.", o.Name, Series(o.Choices, "or"), refusal.Quote(typed))
	case Flag:
		switch strings.ToLower(typed) {
		case "true", "yes", "on", "1":
			return "true", nil
		case "false", "no", "off", "0":
			return "false", nil
		}
		return "", BadOption("%s must be true or false, not %s.", o.Name, refusal.Quote(typed))
	default:
		if o.Tidy == nil {
			return typed, nil
		}
		return o.Tidy(typed)
	}
}

// DefaultGiven is the option's value when nobody sets it, given the values of the options declared before it.
func (o Option) DefaultGiven(earlier Options) string {
	if o.Derive != nil {
		return o.Derive(earlier)
	}
	return o.Default
}

// ForCompetition returns some options with the defaults that they have in a quick match or a tournament.
func ForCompetition(declared []Option) []Option {
	options := slices.Clone(declared)
	for i, option := range options {
		if option.Competitive != "" {
			options[i].Default, options[i].Derive = option.Competitive, nil
		}
	}
	return options
}

// Setting is an option's name with a value, as typed or as resolved.
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Options holds a checked, canonical value for every declared option. A game reads them once, in Start.
type Options []Setting

// Resolve checks typed settings against the declared options and fills in the defaults.
func Resolve(declared []Option, typed []Setting) (Options, error) {
	given := make(map[string]string, len(typed))
	for _, setting := range typed {
		name := strings.ToLower(strings.TrimSpace(setting.Name))
		if !slices.ContainsFunc(declared, func(o Option) bool { return o.Name == name }) {
			return nil, BadOption("There is no option %s. Choose from %s.", refusal.Quote(name), optionNames(declared))
		}
		if _, twice := given[name]; twice {
			return nil, BadOption("%s is set twice. Keep one.", name)
		}
		given[name] = setting.Value
	}
	resolved := make(Options, 0, len(declared))
	for _, option := range declared {
		value, ok := given[option.Name]
		if !ok {
			resolved = append(resolved, Setting{option.Name, option.DefaultGiven(resolved)})
			continue
		}
		value, err := option.parse(value)
		if err != nil {
			return nil, err
		}
		resolved = append(resolved, Setting{option.Name, value})
	}
	return resolved, nil
}

func optionNames(declared []Option) string {
	names := make([]string, len(declared))
	for i, option := range declared {
		names[i] = option.Name
	}
	return strings.Join(names, ", ")
}

// Text is the value of a Text or Choice option.
func (o Options) Text(name string) string {
	for _, setting := range o {
		if setting.Name == name {
			return setting.Value
		}
	}
	return ""
}

// Number is the value of a Number option.
func (o Options) Number(name string) int {
	n, _ := strconv.Atoi(o.Text(name)) // Resolve has checked that it is a number.
	return n
}

// Flag is the value of a Flag option.
func (o Options) Flag(name string) bool { return o.Text(name) == "true" }

// With returns a copy in which one option has another canonical value.
func (o Options) With(name, value string) Options {
	changed := slices.Clone(o)
	for i := range changed {
		if changed[i].Name == name {
			changed[i].Value = value
		}
	}
	return changed
}

// Variations lists the settings that make the rules differ from the standard game.
func (o Options) Variations(declared []Option) []Setting {
	var varied []Setting
	for _, option := range declared {
		if value := o.Text(option.Name); !option.Cosmetic && value != option.DefaultGiven(o) {
			varied = append(varied, Setting{option.Name, value})
		}
	}
	return varied
}
