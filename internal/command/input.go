package command

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"arcade/internal/code"
	"arcade/internal/game"
)

// Field describes one field of a command's input. It is read from the tags of the input struct:
//
//	field:"NAME"           its name in JSON, and in a typed name=value
//	field:"NAME,optional"  it may be left out
//	field:"NAME,rest"      it takes the rest of a typed line as it is, even if that has equals signs
//	arg:"WORD"             it is typed by position instead of as name=value, and WORD stands for it in the help
//	help:"A sentence."     its description in the help and in OpenAPI
//
// The struct's field is a string, a code.Code, a bool, an int, a *int (nil if it was left out) or settings. The fields
// of an embedded struct count as the input's own.
type Field struct {
	Name     string
	Type     FieldType
	Help     string
	Optional bool

	placeholder string // the tag arg; empty for a field that is typed as name=value
	takesRest   bool
	index       []int // its position in the input struct, for reflect.Value.FieldByIndex
}

// FieldType is a field's type, as JSON Schema names it.
type FieldType string

// The types of field.
const (
	StringField  FieldType = "string"
	IntegerField FieldType = "integer"
	BooleanField FieldType = "boolean"
	ObjectField  FieldType = "object"
)

// fieldsOf reads the tags of an input struct. It runs at start-up, and panics if the struct is wrongly declared.
func fieldsOf(input reflect.Type) []Field {
	var fields []Field
	for _, declared := range reflect.VisibleFields(input) {
		if declared.Anonymous {
			continue
		}
		tag := strings.Split(declared.Tag.Get("field"), ",")
		name, flags := tag[0], tag[1:]
		if name == "" || slices.ContainsFunc(flags, isUnknownFlag) || !declared.IsExported() {
			panic(fmt.Sprintf("%s.%s must be exported and have a valid field tag", input, declared.Name))
		}
		fields = append(fields, Field{
			Name:        name,
			Type:        fieldTypeOf(declared.Type),
			Help:        declared.Tag.Get("help"),
			Optional:    slices.Contains(flags, "optional"),
			placeholder: declared.Tag.Get("arg"),
			takesRest:   slices.Contains(flags, "rest"),
			index:       declared.Index,
		})
	}
	return fields
}

func isUnknownFlag(flag string) bool { return flag != "optional" && flag != "rest" }

func fieldTypeOf(t reflect.Type) FieldType {
	switch t {
	case reflect.TypeFor[string](), reflect.TypeFor[code.Code]():
		return StringField
	case reflect.TypeFor[int](), reflect.TypeFor[*int]():
		return IntegerField
	case reflect.TypeFor[bool]():
		return BooleanField
	case reflect.TypeFor[settings]():
		return ObjectField
	}
	panic(fmt.Sprintf("a command's input can't have a field of type %s", t))
}

// addressIn returns a pointer to the field within an input, for a parser to write through.
func (f Field) addressIn(input any) any {
	return reflect.ValueOf(input).Elem().FieldByIndex(f.index).Addr().Interface()
}

func (f Field) isPositional() bool { return f.placeholder != "" }

// usage shows how the field is typed.
func (f Field) usage() string {
	var word string
	switch {
	case f.isPositional():
		word = f.placeholder
	case f.Type == ObjectField:
		word = "OPTION=VALUE..."
	case f.Type == IntegerField:
		word = f.Name + "=N"
	case f.Type == BooleanField:
		word = f.Name + "=true"
	default:
		word = f.Name + "=S"
	}
	if f.Optional {
		return "[" + word + "]"
	}
	return word
}

// The inputs below are shared: a command either takes one as it is, or embeds it in its own.

type noInput struct{}

// tableFieldName is the field that an HTTP route takes from its path.
const tableFieldName = "table"

type tableInput struct {
	Table code.Code `field:"table" arg:"CODE" help:"The table's code."`
}

func (in tableInput) tableCode() code.Code { return in.Table }

type gameInput struct {
	Game string `field:"game" arg:"GAME" help:"A game's id."`
}

func (in gameInput) gameName() string { return in.Game }

type playerInput struct {
	Name string `field:"name" arg:"NAME" help:"A player's name."`
}

type optionalPlayerInput struct {
	Name string `field:"name,optional" arg:"NAME" help:"A player's name."`
}

// textFieldName is the field that holds what a player says, in which any word may appear.
const textFieldName = "text"

type textInput struct {
	Text string `field:"text,rest" arg:"TEXT" help:"What to say."`
}

type secretInput struct {
	Secret string `field:"secret,optional" help:"A guest's secret, to go back to their seat."`
}

type optionsInput struct {
	Options settings `field:"options,optional" help:"Values by name: each a string, a number or a boolean."`
}

// settings are options by name, not yet checked. On a typed line they take every name=value.
type settings []game.Setting

const maxPage = 1_000_000

// pageIndex turns a page number, which is counted from 1 and may be left out, into an index counted from 0.
func pageIndex(page *int) (int, error) {
	switch {
	case page == nil:
		return 0, nil
	case *page < 1 || *page > maxPage:
		return 0, badRequest("page must be from 1 to %d.", maxPage)
	}
	return *page - 1, nil
}
