package command

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
)

// MaxRequest is the most bytes in one request.
const MaxRequest = 128 << 10

// object is a JSON object whose values have yet to be parsed.
type object map[string]json.RawMessage

// parseJSON parses a request that names its op.
func parseJSON(line []byte) Call {
	fields, err := parseObject(line)
	if err != nil {
		return Call{Err: err}
	}
	return fields.toCall()
}

// ParseBody parses an HTTP request, whose op and table (if it has one) come from its path. The body may be empty, and
// may repeat the op and the table.
func ParseBody(op, table string, body []byte) Call {
	fields := object{}
	if len(bytes.TrimSpace(body)) > 0 {
		var err error
		fields, err = parseObject(body)
		if err != nil {
			return Call{Err: err}
		}
	}
	if err := fields.setFromPath("op", op); err != nil {
		return Call{ID: fields["id"], Err: err}
	}
	if err := fields.setFromPath(tableFieldName, table); err != nil {
		return Call{ID: fields["id"], Err: err}
	}
	return fields.toCall()
}

// setFromPath adds a value from an HTTP path to the fields, unless it is empty. It refuses a body that disagrees.
func (fields object) setFromPath(name, value string) error {
	if value == "" {
		return nil
	}
	if raw, ok := fields[name]; ok {
		var repeated string
		err := json.Unmarshal(raw, &repeated)
		if err != nil || !strings.EqualFold(repeated, value) {
			return badRequest("The field %q differs from the path. Leave it out.", name)
		}
	}
	fields[name], _ = json.Marshal(value) // A string always marshals.
	return nil
}

func (fields object) toCall() Call {
	id := fields["id"]
	delete(fields, "id")
	command, err := fields.takeCommand()
	if err != nil {
		return Call{ID: id, Err: err}
	}
	call := newCall(command)
	call.ID = id
	call.Err = call.readJSON(fields)
	return call
}

// takeCommand finds the command that the fields name, and removes the fields that name it.
// It reads {"op":"admin","action":"kick"} as the op admin_kick.
func (fields object) takeCommand() (Command, error) {
	raw, ok := fields["op"]
	if !ok {
		return Command{}, badRequest(`The field "op" is missing. Send {"op":"help"} for the list.`)
	}
	delete(fields, "op")
	var op string
	if err := json.Unmarshal(raw, &op); err != nil {
		return Command{}, badRequest(`The field "op" must be a string.`)
	}
	if c, ok := Find(op); ok {
		return c, nil
	}
	if !IsGroup(op) {
		return Command{}, badRequest(`There is no op %s. Send {"op":"help"} for the list.`, refusal.Quote(op))
	}
	var action string
	_ = json.Unmarshal(fields["action"], &action) // Anything but a string leaves it empty, which is refused below.
	delete(fields, "action")
	if c, ok := Find(op + "_" + strings.TrimSpace(action)); ok {
		return c, nil
	}
	return Command{}, badRequest(`%s needs the field "action", with one of: %s.`, strings.ToLower(op), secondWords(op))
}

func parseObject(text []byte) (object, error) {
	var fields object
	if !json.Valid(text) {
		return nil, badRequest("That is not JSON: %s.", json.Unmarshal(text, &fields))
	}
	if err := json.Unmarshal(text, &fields); err != nil || fields == nil {
		return nil, badRequest("A request must be a JSON object.")
	}
	return fields, nil
}

// readJSON fills the call's input. A field that is null counts as left out.
func (c *Call) readJSON(fields object) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.ContainsFunc(c.Command.Fields, func(f Field) bool { return f.Name == name }) {
			return badRequest("%s has no field %s. It takes %s.",
				c.Command.Name, refusal.Quote(name), c.Command.fieldNames())
		}
	}
	for _, field := range c.Command.Fields {
		raw, given := fields[field.Name]
		if given && !bytes.Equal(raw, []byte("null")) {
			if err := field.readJSON(c.input, raw); err != nil {
				return err
			}
		} else if !field.Optional {
			return badRequest("%s needs the field %q.", c.Command.Name, field.Name)
		}
	}
	return nil
}

func (c Command) fieldNames() string {
	if len(c.Fields) == 0 {
		return "none"
	}
	names := make([]string, len(c.Fields))
	for i, field := range c.Fields {
		names[i] = field.Name
	}
	return strings.Join(names, ", ")
}

func (f Field) readJSON(input any, raw json.RawMessage) error {
	target := f.addressIn(input)
	if options, ok := target.(*settings); ok {
		return options.readJSON(f.Name, raw)
	}
	if err := json.Unmarshal(raw, target); err != nil {
		switch f.Type {
		case IntegerField:
			return badRequest("The field %q must be a whole number.", f.Name)
		case BooleanField:
			return badRequest("The field %q must be true or false.", f.Name)
		}
		return badRequest("The field %q must be a string.", f.Name)
	}
	if typed, ok := target.(*code.Code); ok {
		*typed = code.Normalize(string(*typed))
	}
	return nil
}

func (s *settings) readJSON(field string, raw json.RawMessage) error {
	var values object
	if err := json.Unmarshal(raw, &values); err != nil {
		return badRequest("The field %q must be an object.", field)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		var value any
		_ = json.Unmarshal(values[name], &value) // A number out of range leaves it nil, which is refused below.
		setting := game.Setting{Name: name}
		switch value := value.(type) {
		case string:
			setting.Value = value
		case bool:
			setting.Value = strconv.FormatBool(value)
		case float64:
			setting.Value = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			return badRequest("The option %s must be a string, a number or a boolean.", refusal.Quote(name))
		}
		*s = append(*s, setting)
	}
	return nil
}
