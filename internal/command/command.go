// Package command is the one table of commands, from which come the SSH commands, the JSON ops and the help.
package command

import (
	"context"
	"io"
	"strings"

	"arcade/internal/lobby"
	"arcade/internal/refusal"
)

// Command is one thing that a player can ask for.
type Command struct {
	Name    string
	Summary string
	Topic   Topic
	Fields  []Field // in the order in which they are typed
	Answer  string  // the field of the Reply that it fills, if any
	// Stays marks a command after which a person expects to be at the table, or waiting for one.
	Stays bool

	run   runner
	print func(io.Writer, *lobby.Visit, Reply)
}

type runner = func(context.Context, *lobby.Visit, Request) (Reply, error)

// Topic is a heading of the help.
type Topic string

// The topics, in the order of the help.
const (
	Finding     Topic = "Find a game"
	AtTable     Topic = "At a table"
	Tournaments Topic = "Tournaments"
	Looking     Topic = "Look around"
	Yourself    Topic = "Your account"
	Hosting     Topic = "For admins"
)

// Usage shows how the command is typed.
func (c Command) Usage() string {
	words, prose := []string{c.typed()}, false
	for _, field := range c.Fields {
		word := field.word
		switch {
		case prose: // it can be given only in JSON
			continue
		case field.settings != nil:
			word = "OPTION=VALUE..."
		case word == "" && field.number != nil:
			word = field.Name + "=N"
		case word == "":
			word = field.Name + "=S"
		}
		if field.Optional {
			word = "[" + word + "]"
		}
		words, prose = append(words, word), field.prose
	}
	return strings.Join(words, " ")
}

// typed is the command's name as a person types it. One of two words is named with an underscore, which suits an op and a route.
func (c Command) typed() string { return strings.ReplaceAll(c.Name, "_", " ") }

// TakesTable reports whether the command is about one table.
func (c Command) TakesTable() bool { return len(c.Fields) > 0 && c.Fields[0].Name == tableField.Name }

// Call is a command with what it has been given, or the reason why there is none.
type Call struct {
	Command Command
	Request Request
	Err     error
}

// Do runs a call. Even one that could not be read counts against the player's rate.
func (c Call) Do(ctx context.Context, v *lobby.Visit) Reply {
	reply, err := Reply{}, v.Allow()
	if err == nil {
		err = c.Err
	}
	if err == nil {
		reply, err = c.Command.run(ctx, v, c.Request)
	}
	if err != nil {
		return Reply{ID: c.Request.ID, Error: v.Refusal(err)}
	}
	reply.ID, reply.OK = c.Request.ID, true
	return reply
}

// Print writes the call's reply, which is no refusal, for a person to read.
func (c Call) Print(w io.Writer, v *lobby.Visit, reply Reply) {
	if c.Command.print != nil {
		c.Command.print(w, v, reply)
	}
}

func badRequest(format string, args ...any) error {
	return refusal.New(refusal.BadRequest, format, args...)
}
