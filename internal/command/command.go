package command

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"time"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/refusal"
	"arcade/internal/tournament/director"
	"arcade/lobby"
)

// Command is one thing that a player can ask for.
type Command struct {
	Name    string
	Summary string
	Topic   Topic
	Fields  []Field      // the fields of its input, in the order in which they are typed
	Output  reflect.Type // the struct that its handler returns
	// Interactive marks a command after which a person expects to stay connected, at a table or waiting for one.
	Interactive bool

	input reflect.Type
	// run calls the handler. Its last argument points to a value of the type input.
	run func(context.Context, *lobby.Visit, any) (output, error)
}

// handler carries out a command for a visitor. Its output is ignored if it returns an error.
type handler[In any, Out output] = func(context.Context, *lobby.Visit, In) (Out, error)

// define makes a command, and derives its fields and the shape of its reply from the types of its handler.
func define[In any, Out output](name, summary string, handle handler[In, Out]) Command {
	input := reflect.TypeFor[In]()
	return Command{
		Name:    name,
		Summary: summary,
		Fields:  fieldsOf(input),
		Output:  reflect.TypeFor[Out](),
		input:   input,
		run: func(ctx context.Context, v *lobby.Visit, in any) (output, error) {
			return handle(ctx, v, *in.(*In))
		},
	}
}

func (c Command) interactive() Command {
	c.Interactive = true
	return c
}

// Usage shows how the command is typed.
func (c Command) Usage() string {
	words := []string{strings.ReplaceAll(c.Name, "_", " ")}
	for _, field := range c.Fields {
		words = append(words, field.usage())
		if field.takesRest {
			break // Any later fields can be given only in JSON.
		}
	}
	return strings.Join(words, " ")
}

// MakesTable reports whether the command makes a new table, whose code is what a script wants of it.
func (c Command) MakesTable() bool { return c.Output == reflect.TypeFor[newTableOutput]() }

// TakesTable reports whether the command is about one table.
func (c Command) TakesTable() bool { return len(c.Fields) > 0 && c.Fields[0].Name == tableFieldName }

// TakesOnlyTable reports whether a table's code is all that is typed by position.
func (c Command) TakesOnlyTable() bool {
	return c.TakesTable() && !slices.ContainsFunc(c.Fields[1:], Field.isPositional)
}

// Call is a parsed request: a command with its input, or the reason why the request could not be parsed.
type Call struct {
	ID      json.RawMessage // chosen by the client, and repeated in the reply
	Command Command
	Err     error

	// waits says that a call past the player's rate waits for its turn, instead of being refused.
	waits bool
	input any // points to the command's own input type
}

// newCall returns a call of a command with an empty input, for a parser to fill.
func newCall(c Command) Call {
	return Call{Command: c, input: reflect.New(c.input).Interface()}
}

// Do runs a call. Even one that could not be parsed counts against the player's rate limit.
func (c Call) Do(ctx context.Context, v *lobby.Visit) Reply {
	out, err := c.run(ctx, v)
	if err != nil {
		return Reply{ID: c.ID, Error: v.Requests.Refusal(err)}
	}
	return Reply{ID: c.ID, output: out}
}

func (c Call) run(ctx context.Context, v *lobby.Visit) (output, error) {
	if err := c.takeTurn(ctx, v); err != nil {
		return nil, err
	}
	if c.Err != nil {
		return nil, c.Err
	}
	out, err := c.Command.run(ctx, v, c.input)
	if heavy, ok := out.(weighty); ok {
		v.Requests.Charge(heavy.weight())
	}
	return out, err
}

// takeTurn counts the call against the player's rate.
func (c Call) takeTurn(ctx context.Context, v *lobby.Visit) error {
	for { // Another of the player's connections may take the turn that this one has waited for.
		err := v.Requests.Allow()
		if !c.waits || !refusal.Is(err, refusal.RateLimited) {
			return err
		}
		select {
		case <-time.After(v.Requests.Delay()):
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-v.Me.Context().Done():
			return context.Cause(v.Me.Context())
		}
	}
}

// Table returns the code of the table that the call names, if it names one.
func (c Call) Table() code.Code {
	if in, ok := c.input.(interface{ tableCode() code.Code }); ok {
		return in.tableCode()
	}
	return ""
}

// Tournament returns the code of the tournament that the call names, if it names one.
func (c Call) Tournament() code.Code {
	if in, ok := c.input.(interface{ target() director.Target }); ok {
		return in.target().Code
	}
	return ""
}

// Game returns the game that the call names, as it was typed, if it names one.
func (c Call) Game() string {
	if in, ok := c.input.(interface{ gameName() string }); ok {
		return in.gameName()
	}
	return ""
}

// Options returns the options that the call gives a game, as they were typed.
func (c Call) Options() []game.Setting {
	if in, ok := c.input.(*gameWithOptionsInput); ok {
		return in.Options
	}
	return nil
}

func badRequest(format string, args ...any) error {
	return refusal.New(refusal.BadRequest, format, args...)
}
