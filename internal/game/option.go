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
	Choices   []string // all that a Choice takes; suggestions for a Text
	MaxLength int      // of a Text, if not MaxOptionLength

	Default string
	// Derive, if set, replaces Default with one that depends on the options declared before this one.
	Derive func(earlier Options) string
	// Tidy, if set, checks a Text and returns its canonical spelling.
	Tidy func(typed string) (string, error)
	// Cosmetic options don't change the rules, so a rated game may set them.
	Cosmetic bool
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
			return "", BadOption("%s must be a whole number from %d to %d, not %s.", o.Name, o.Min, o.Max, refusal.Quote(typed))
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

// DefaultGiven is the option's value when nobody sets it, given those declared before it.
func (o Option) DefaultGiven(earlier Options) string {
	if o.Derive != nil {
		return o.Derive(earlier)
	}
	return o.Default
}
