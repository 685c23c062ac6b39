// Package command is the one table of commands. The SSH commands, the JSON ops, the HTTP routes, the OpenAPI
// description and the help are all derived from it.
//
// A transport parses a request into a [Call], runs it, and writes the [Reply] as JSON or as text. Package wire holds
// the JSON types that several replies and events share, package text writes results for people, and package linemode
// is an interactive session made of commands.
//
// # Adding a command
//
// Add one call of define to the list for its topic, such as tableCommands:
//
//	define("say", "Talk to the table.", say)
//
// The handler's types say all the rest:
//
//	func say(ctx context.Context, v *lobby.Visit, in sayInput) (tableOutput, error)
//
// The input is a struct with a tagged field for each thing that the command is given; see [Field]. The output is a
// struct whose JSON fields follow "id" and "ok" in the reply, and whose print method writes it for a person; see
// output. A name with an underscore, such as admin_kick, is typed as two words.
package command
