package command

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/game"
	"arcade/internal/refusal"
)

// MaxRequest is the most bytes in one request.
const MaxRequest = 128 << 10

// object is a JSON object whose values have yet to be read.
type object map[string]json.RawMessage

// parseJSON reads a line that names its op.
func parseJSON(line []byte) Call {
	fields, err := parseObject(line)
	if err != nil {
		return Call{Err: err}
	}
	return fields.call()
}

// ParseBody reads a request whose op, and table if it has one, are given apart from it. The body may be empty, or repeat them.
func ParseBody(op, table string, body []byte) Call {
	fields := object{}
	if len(bytes.TrimSpace(body)) > 0 {
		var err error
		if fields, err = parseObject(body); err != nil {
			return Call{Err: err}
		}
	}
	for _, given := range []game.Setting{{Name: "op", Value: op}, {Name: tableField.Name, Value: table}} {
		if given.Value == "" {
			continue
		}
		var repeated string
		if raw, ok := fields[given.Name]; ok && (json.Unmarshal(raw, &repeated) != nil || !strings.EqualFold(repeated, given.Value)) {
			return Call{Request: Request{ID: fields["id"]}, Err: badRequest("The field %q differs from the path. Leave it out.", given.Name)}
		}
		fields[given.Name], _ = json.Marshal(given.Value) // a string always marshals
	}
	return fields.call()
}

func (fields object) call() Call {
	call := Call{Request: Request{ID: fields["id"]}}
	var op string
	if raw, ok := fields["op"]; !ok {
		call.Err = badRequest(`The field "op" is missing. Send {"op":"help"} for the list.`)
	} else if json.Unmarshal(raw, &op) != nil {
		call.Err = badRequest(`The field "op" must be a string.`)
	} else if call.Command, ok = Find(op); !ok && IsGroup(op) {
		call.Command, call.Err = fields.takeAction(op)
	} else if !ok {
		call.Err = badRequest(`There is no op %s. Send {"op":"help"} for the list.`, refusal.Quote(op))
	}
	if call.Err == nil {
		delete(fields, "id")
		delete(fields, "op")
		call.Err = call.fill(fields)
	}
	return call
}

// takeAction reads {"op":"admin","action":"kick"} as the op admin_kick.
func (fields object) takeAction(op string) (Command, error) {
	var action string
	_ = json.Unmarshal(fields["action"], &action) // any other type is refused below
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
	if json.Unmarshal(text, &fields) != nil || fields == nil {
		return nil, badRequest("A request must be a JSON object.")
	}
	return fields, nil
}

// fill takes null for a field that is left out.
func (c *Call) fill(fields object) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.ContainsFunc(c.Command.Fields, func(f Field) bool { return f.Name == name }) {
			return badRequest("%s has no field %s. It takes %s.", c.Command.Name, refusal.Quote(name), c.Command.fieldNames())
		}
	}
	for _, field := range c.Command.Fields {
		raw, given := fields[field.Name]
		if given && !bytes.Equal(raw, []byte("null")) {
			if err := field.readJSON(&c.Request, raw); err != nil {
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

func (f Field) readJSON(r *Request, raw json.RawMessage) error {
	switch {
	case f.settings != nil:
		return f.settings(r).readJSON(f.Name, raw)
	case f.number != nil && json.Unmarshal(raw, f.number(r)) != nil:
		return badRequest("The field %q must be a whole number.", f.Name)
	case f.text != nil && json.Unmarshal(raw, f.text(r)) != nil:
		return badRequest("The field %q must be a string.", f.Name)
	}
	return nil
}

func (s *settings) readJSON(field string, raw json.RawMessage) error {
	var values object
	if json.Unmarshal(raw, &values) != nil {
		return badRequest("The field %q must be an object.", field)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		var value any
		_ = json.Unmarshal(values[name], &value) // a number out of range stays nil, and is refused below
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
