package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/command/wire"
	"arcade/internal/game"
)

// helpWidth is the column at which a game's help is wrapped.
const helpWidth = 78

// Games lists the games, one a line.
func Games(w io.Writer, games []wire.Game) {
	var rows [][]string
	for _, g := range games {
		rows = append(rows, []string{g.ID, g.Title, g.Info().Players(), g.Summary})
	}
	Columns(w, rows)
}

// GameHelp writes a game's rules, how its moves are typed, and its options.
func GameHelp(w io.Writer, g wire.Game) {
	fmt.Fprintf(w, "%s, for %s\n\n", g.Title, g.Info().Players())
	for _, paragraph := range g.Rules {
		fmt.Fprintf(w, "%s\n\n", ansi.Wordwrap(paragraph, helpWidth, ""))
	}
	fmt.Fprintf(w, "%s\n\nOptions of new %s\n", ansi.Wordwrap("A move is "+g.Moves+".", helpWidth, ""), g.ID)
	for _, o := range g.Options {
		fmt.Fprintf(w, "  %s=%s%s\n", o.Name, o.Default, allowedValues(o))
		for line := range strings.Lines(ansi.Wordwrap(o.Help, helpWidth-6, "") + "\n") {
			fmt.Fprint(w, "      ", line)
		}
	}
}

func allowedValues(o wire.Option) string {
	switch o.Type {
	case game.Number:
		return fmt.Sprintf("  (%d to %d)", o.Min, o.Max)
	case game.Choice:
		return "  (" + game.Series(o.Choices, "or") + ")"
	default:
		return ""
	}
}
