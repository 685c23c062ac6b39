package command

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/game"
	"arcade/internal/lobby"
	"arcade/internal/refusal"
)

const textWidth = 78

const apiHelp = `api
  Every command is also an op: one JSON object a line, each way.

  > {"id":1,"op":"new","game":"connect4","options":{"seats":"me,bot"}}
  < {"id":1,"ok":true,"table":{"code":"K7QX2MRD",...}}
  > {"id":2,"op":"move","table":"K7QX2MRD","move":"4"}
  < {"event":"table","table":{...}}

  help COMMAND lists an op's fields.
`

func helpCommand(x *index) Command {
	return Command{
		Name: "help", Summary: "This list, or more on a command or a game.", Topic: Looking, Answer: "help",
		Fields: []Field{topicField}, run: x.help, print: printHelp,
	}
}

func (x *index) help(_ context.Context, v *lobby.Visit, r Request) (Reply, error) {
	var page strings.Builder
	topic := strings.TrimSpace(r.topic)
	g, err := v.Game(topic)
	switch command, isCommand := x.find(topic); {
	case topic == "":
		helpOnAll(&page, v, x.commands)
	case err == nil:
		helpOnGame(&page, gameOf(g))
	case isCommand:
		helpOnCommand(&page, command)
	case len(x.group(topic)) > 0:
		for _, command := range x.group(topic) {
			fmt.Fprintf(&page, "%s\n  %s\n", command.Usage(), command.Summary)
		}
	case strings.EqualFold(topic, "api"):
		page.WriteString(apiHelp)
	default:
		return Reply{}, badRequest("There is no help on %s. Try help alone.", refusal.Quote(topic))
	}
	return Reply{Help: page.String()}, nil
}

func printHelp(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprint(w, reply.Help) }

func helpOnAll(w io.Writer, v *lobby.Visit, commands []Command) {
	var ids []string
	for _, g := range v.Games() {
		ids = append(ids, g.Info().ID)
	}
	at := v.Address()
	printColumns(w, [][]string{
		{at.Command(), "The lobby."},
		{at.Screen("GAME"), "A quick match."},
		{at.Command("COMMAND"), "Any of these. Add --json for JSON."},
		{at.Command("api"), "All of them as JSON lines."},
	})
	fmt.Fprintf(w, "\nGames: %s.\n", strings.Join(ids, ", "))
	for _, topic := range []Topic{Finding, AtTable, Tournaments, Looking, Yourself, Hosting} {
		var rows [][]string
		for _, command := range commands {
			if command.Topic == topic {
				rows = append(rows, []string{"", command.Usage(), command.Summary})
			}
		}
		fmt.Fprintf(w, "\n%s\n", topic)
		printColumns(w, rows)
	}
}

func helpOnCommand(w io.Writer, c Command) {
	fmt.Fprintf(w, "%s\n  %s\n", c.Usage(), c.Summary)
	var rows [][]string
	for _, field := range c.Fields {
		rows = append(rows, []string{"", field.Name, field.Type(), field.Help})
	}
	if len(rows) > 0 {
		fmt.Fprintln(w, "\nFields in JSON")
		printColumns(w, rows)
	}
}

func helpOnGame(w io.Writer, g Game) {
	fmt.Fprintf(w, "%s, for %s\n\n", g.Title, g.info.Players())
	for _, paragraph := range g.Rules {
		fmt.Fprintf(w, "%s\n\n", ansi.Wordwrap(paragraph, textWidth, ""))
	}
	fmt.Fprintf(w, "%s\n\nOptions of new %s\n", ansi.Wordwrap("A move is "+g.Moves+".", textWidth, ""), g.ID)
	for _, o := range g.Options {
		fmt.Fprintf(w, "  %s=%s%s\n", o.Name, o.Default.text, o.takes())
		for line := range strings.Lines(ansi.Wordwrap(o.Help, textWidth-6, "") + "\n") {
			fmt.Fprint(w, "      ", line)
		}
	}
}

func (o Option) takes() string {
	switch o.Type {
	case game.Number:
		return fmt.Sprintf("  (%d to %d)", o.Min, o.Max)
	case game.Choice:
		return "  (" + game.Series(o.Choices, "or") + ")"
	default:
		return ""
	}
}
