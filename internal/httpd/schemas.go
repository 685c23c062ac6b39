package httpd

import (
	"maps"
	"path"
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"arcade/internal/command"
	"arcade/internal/command/wire"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/review"
	"arcade/internal/table"
)

// Refused is a reply that is not ok.
type Refused struct {
	OK    bool          `json:"ok"`
	Error refusal.Error `json:"error"`
}

// schemaSet derives schemas from Go types, and collects the named ones to which they refer.
type schemaSet struct {
	reflector   jsonschema.Reflector
	definitions jsonschema.Definitions
}

func newSchemaSet() *schemaSet {
	s := &schemaSet{
		reflector: jsonschema.Reflector{
			Anonymous:                 true,
			AllowAdditionalProperties: true, // Later releases may add fields to any type.
			Mapper:                    specialSchema,
			Namer:                     schemaName,
		},
		definitions: jsonschema.Definitions{},
	}
	maps.Copy(s.definitions, s.reflector.Reflect(wire.Event{}).Definitions)
	maps.Copy(s.definitions, s.reflector.Reflect(Refused{}).Definitions)
	return s
}

// replySchema describes a command's reply when it succeeds: "ok", and then the fields of its output.
func (s *schemaSet) replySchema(c command.Command) *jsonschema.Schema {
	// The output's own type is written out in place, so only the types of its fields are kept by name.
	definitions := s.reflector.ReflectFromType(c.Output).Definitions
	output := definitions[schemaName(c.Output)]
	delete(definitions, schemaName(c.Output))
	maps.Copy(s.definitions, definitions)

	reply := &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), Required: []string{"ok"}}
	reply.Properties.Set("ok", &jsonschema.Schema{Type: "boolean"})
	for field := output.Properties.Oldest(); field != nil; field = field.Next() {
		reply.Properties.Set(field.Key, field.Value)
		if output.OneOf == nil {
			reply.Required = append(reply.Required, field.Key)
		}
	}
	reply.OneOf = output.OneOf
	return reply
}

// schemaName puts the package's name before that of a type from outside the API's own packages, so that names can't
// clash: account.Key is AccountKey.
func schemaName(t reflect.Type) string {
	pkg := path.Base(t.PkgPath())
	if t.Name() == "" || pkg == "wire" || pkg == "wording" || pkg == "httpd" {
		return t.Name()
	}
	return strings.ToUpper(pkg[:1]) + pkg[1:] + t.Name()
}

// specialSchema describes the types whose JSON can't be derived from their fields.
func specialSchema(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[wire.Value]():
		return valueSchema()
	case reflect.TypeFor[game.View]():
		return &jsonschema.Schema{
			Type:        "object",
			Description: "The position, as far as the caller may see it. Each game has its own fields.",
		}
	case reflect.TypeFor[table.Status]():
		return &jsonschema.Schema{Type: "string", Enum: []any{table.Waiting, table.Playing, table.Finished}}
	case reflect.TypeFor[review.Status]():
		return &jsonschema.Schema{Type: "string", Enum: []any{review.Queued, review.Running, review.Done}}
	case reflect.TypeFor[review.Mark]():
		return &jsonschema.Schema{Type: "string", Enum: []any{review.Inaccuracy, review.Mistake, review.Blunder}}
	case reflect.TypeFor[table.Kind]():
		kinds := []any{table.Player, table.Guest, table.Bot, table.Open, table.Imported}
		return &jsonschema.Schema{Type: "string", Enum: kinds}
	}
	return nil
}

func valueSchema() *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "number"}, {Type: "boolean"}}}
}

func requestSchema(fields []command.Field) *jsonschema.Schema {
	request := &jsonschema.Schema{
		Type:                 "object",
		Properties:           jsonschema.NewProperties(),
		AdditionalProperties: jsonschema.FalseSchema,
	}
	for _, field := range fields {
		property := &jsonschema.Schema{Type: string(field.Type), Description: field.Help}
		if field.Type == command.ObjectField {
			property.AdditionalProperties = valueSchema()
		}
		request.Properties.Set(field.Name, property)
		if !field.Optional {
			request.Required = append(request.Required, field.Name)
		}
	}
	return request
}
