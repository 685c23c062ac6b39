package command

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/lobby"
)

// namePattern matches the start of a name=value. A name has no digit, so a promotion such as e8=Q stays part of the
// value before it.
var namePattern = regexp.MustCompile(`(?:^|\s)(?:--)?([A-Za-z_]+)\s*=`)

// pastedNote matches a comment or a tag in a pasted game, in which "depth=20" is no option. A brace that is a value
// itself, as in symbols={,}, starts none.
var pastedNote = regexp.MustCompile(`(?:^|[^=,])\{[^}]*\}|=\{\s[^}]*\s\}|\[\w+ "[^"]*"\]|\s;.*\n`)

// ParseText parses a command as a person types it. A game's name alone asks for a quick match.
func ParseText(v *lobby.Visit, line string) Call {
	return parseText(line, func(name string) bool { return IsGame(v, name) })
}

// IsGame reports whether typed text is a game's id or title.
func IsGame(v *lobby.Visit, name string) bool {
	_, err := v.Catalog.Game(name)
	return err == nil
}

func parseText(line string, isGame func(name string) bool) Call {
	if len(line) > MaxRequest {
		return Call{Err: badRequest("That command is too long. The limit is %d bytes.", MaxRequest)}
	}
	name, rest, err := cutName(line)
	if err != nil {
		return Call{Err: err}
	}
	if name == "--help" || name == "-h" {
		name = "help"
	}
	before, named := cutNamed(line)
	notClock := func(s game.Setting) bool { return !strings.EqualFold(s.Name, "clock") }
	if isGame(before) && !slices.ContainsFunc(named, notClock) {
		name, rest = "seek", strings.TrimSpace(line)
	} else if isGame(before) || isGame(name) {
		return Call{Err: badRequest(
			"A quick match takes no options but clock, as in clock=3+0. " +
				"For a table of your own, use: new GAME OPTION=VALUE")}
	}
	command, ok := Find(name)
	if !ok {
		return Call{Err: badRequest("There is no command or game %s. Try help.", refusal.Quote(name))}
	}
	call := newCall(command)
	call.Err = call.readText(rest)
	// A game's title may have several words, so a stray word after a game has been read as part of its name.
	first, stray := CutWord(call.Game())
	if call.Err == nil && isGame(first) && !isGame(call.Game()) {
		call.Err = call.usageError(refusal.Quote(stray) + " is not expected")
	}
	return call
}

// cutName splits off a command's name, of one word or two.
func cutName(line string) (name, rest string, err error) {
	name, rest = CutWord(line)
	second, after := CutWord(rest)
	if c, ok := Find(name + "_" + second); ok {
		return c.Name, after, nil
	}
	if IsGroup(name) {
		return "", "", badRequest("Follow %s with one of: %s.", strings.ToLower(name), secondWords(name))
	}
	return name, rest, nil
}

// CutWord splits off a line's first word.
func CutWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		return line[:i], strings.TrimSpace(line[i:])
	}
	return line, ""
}

// readText fills the call's input: first the positional fields, the last of which takes all the remaining words, and
// then those that are typed as name=value.
func (c *Call) readText(line string) error {
	positional := slices.DeleteFunc(slices.Clone(c.Command.Fields), func(f Field) bool { return !f.isPositional() })
	var named []game.Setting
	if !slices.ContainsFunc(positional, func(f Field) bool { return f.takesRest }) {
		line, named = cutNamed(line)
	}
	for i, field := range positional {
		value := line
		line = ""
		if i < len(positional)-1 {
			value, line = CutWord(value)
		}
		if value == "" && !field.Optional {
			return c.usageError(field.placeholder + " is missing")
		}
		if err := c.set(field, value); err != nil {
			return err
		}
	}
	if line != "" {
		return c.usageError(refusal.Quote(line) + " is not expected")
	}
	for _, setting := range named {
		if err := c.setNamed(setting); err != nil {
			return err
		}
	}
	return nil
}

// cutNamed splits off the name=value pairs. SSH drops quotes, so a value runs on until the next name.
func cutNamed(line string) (before string, named []game.Setting) {
	withoutNotes := pastedNote.ReplaceAllStringFunc(line, func(note string) string {
		return note[:1] + strings.ReplaceAll(note[1:], "=", ".")
	})
	for _, match := range slices.Backward(namePattern.FindAllStringSubmatchIndex(withoutNotes, -1)) {
		named = append(named, game.Setting{Name: line[match[2]:match[3]], Value: unquote(line[match[1]:])})
		line = line[:match[0]]
	}
	slices.Reverse(named)
	return strings.TrimSpace(line), named
}

// unquote removes the quotes around a value, which some clients pass on.
func unquote(value string) string {
	value = strings.TrimSpace(value)
	if n := len(value); n >= 2 && value[0] == value[n-1] && strings.ContainsRune(`"'`, rune(value[0])) {
		return value[1 : n-1]
	}
	return value
}

func (c *Call) setNamed(setting game.Setting) error {
	for _, field := range c.Command.Fields {
		if options, ok := field.addressIn(c.input).(*settings); ok {
			*options = append(*options, setting)
			return nil
		}
		if !field.isPositional() && strings.EqualFold(field.Name, setting.Name) {
			return c.set(field, setting.Value)
		}
	}
	return c.usageError(refusal.Quote(setting.Name) + " is not expected")
}

func (c *Call) set(field Field, value string) error {
	var number int
	if field.Type == IntegerField {
		var err error
		number, err = strconv.Atoi(value)
		if err != nil {
			return c.usageError(refusal.Quote(value) + " is not a whole number")
		}
	}
	switch target := field.addressIn(c.input).(type) {
	case *string:
		*target = value
	case *code.Code:
		*target = code.Normalize(value)
	case *bool:
		// It is read as an option would be, so that yes and on work here too.
		declared := []game.Option{{Name: field.Name, Type: game.Flag, Default: "false"}}
		read, err := game.Resolve(declared, []game.Setting{{Name: field.Name, Value: value}})
		*target = read.Flag(field.Name)
		return err
	case *int:
		*target = number
	case **int:
		*target = new(number)
	}
	return nil
}

func (c *Call) usageError(problem string) error {
	return badRequest("%s. Use: %s", problem, c.Command.Usage())
}
