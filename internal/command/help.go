package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"arcade/internal/command/text"
	"arcade/internal/command/wire"
	"arcade/internal/refusal"
	"arcade/lobby"
)

const apiHelp = `api
  Every command is also an op: one JSON object a line, each way.

  > {"id":1,"op":"new","game":"connect4","options":{"seats":"me,bot"}}
  < {"id":1,"ok":true,"table":{"code":"K7QX2MRD",...}}
  > {"id":2,"op":"move","table":"K7QX2MRD","move":"4"}
  < {"event":"table","table":{...}}

  After connecting again, subscribe sends your tables and challenges.
  help COMMAND lists an op's fields.
`

func helpCommand(r *registry) Command {
	return define("help", "This list, or more on a command or a game.", r.help)
}

type helpInput struct {
	Topic string `field:"topic,optional" arg:"TOPIC" help:"A command, a game, or api."`
}

type helpOutput struct {
	Help string `json:"help"`
}

func (o helpOutput) print(w io.Writer, _ *lobby.Visit) { fmt.Fprint(w, o.Help) }

func (r *registry) help(_ context.Context, v *lobby.Visit, in helpInput) (helpOutput, error) {
	var page strings.Builder
	topic := strings.TrimSpace(in.Topic)
	g, gameErr := v.Catalog.Game(topic)
	command, isCommand := r.find(topic)
	group := r.group(topic)
	switch {
	case topic == "":
		r.helpOnAll(&page, v)
	case gameErr == nil:
		text.GameHelp(&page, wire.NewGame(g))
	case isCommand:
		helpOnCommand(&page, command)
	case len(group) > 0:
		for _, command := range group {
			fmt.Fprintf(&page, "%s\n  %s\n", command.Usage(), command.Summary)
		}
	case strings.EqualFold(topic, "api"):
		page.WriteString(apiHelp)
	default:
		return helpOutput{}, badRequest("There is no help on %s. Try help alone.", refusal.Quote(topic))
	}
	return helpOutput{page.String()}, nil
}

func (r *registry) helpOnAll(w io.Writer, v *lobby.Visit) {
	var ids []string
	for _, g := range v.Catalog.Games() {
		ids = append(ids, g.Info().ID)
	}
	address := v.Address
	text.Columns(w, [][]string{
		{address.Command(), "The lobby."},
		{address.Screen("GAME"), "A quick match."},
		{address.Command("COMMAND"), "Any of these. Add --json for JSON."},
		{address.Command("api"), "All of them as JSON lines."},
	})
	fmt.Fprintf(w, "\nGames: %s.\n", strings.Join(ids, ", "))
	for _, topic := range r.topics {
		var rows [][]string
		for _, command := range r.commands {
			if command.Topic == topic {
				rows = append(rows, []string{"", command.Usage(), command.Summary})
			}
		}
		fmt.Fprintf(w, "\n%s\n", topic)
		text.Columns(w, rows)
	}
}

func helpOnCommand(w io.Writer, c Command) {
	fmt.Fprintf(w, "%s\n  %s\n", c.Usage(), c.Summary)
	var rows [][]string
	for _, field := range c.Fields {
		rows = append(rows, []string{"", field.Name, string(field.Type), field.Help})
	}
	if len(rows) > 0 {
		fmt.Fprintln(w, "\nFields in JSON")
		text.Columns(w, rows)
	}
}
