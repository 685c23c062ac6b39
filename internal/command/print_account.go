package command

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"arcade/internal/lobby"
)

func printWhoami(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprintln(w, reply.Whoami.Name) }

func printName(w io.Writer, _ *lobby.Visit, reply Reply) {
	fmt.Fprintf(w, "You are now %s.\n", reply.Name)
}

func printSettings(w io.Writer, _ *lobby.Visit, reply Reply) {
	var rows [][]string
	for _, option := range reply.Settings.Options() {
		rows = append(rows, []string{option.Name + "=" + option.Default, option.Help})
	}
	printColumns(w, rows)
}

func printMuted(w io.Writer, _ *lobby.Visit, reply Reply) {
	if len(reply.Muted) == 0 {
		fmt.Fprintln(w, "You have muted nobody.")
		return
	}
	fmt.Fprintf(w, "Muted: %s.\n", strings.Join(reply.Muted, ", "))
}

func printKeys(w io.Writer, _ *lobby.Visit, reply Reply) {
	var rows [][]string
	for _, key := range reply.Keys {
		row := []string{key.Fingerprint, key.Type, key.Added.UTC().Format(time.DateOnly)}
		if key.InUse {
			row = append(row, "this key")
		}
		rows = append(rows, row)
	}
	printColumns(w, rows)
}

// printLink puts a new code alone on the first line, for scripts.
func printLink(w io.Writer, v *lobby.Visit, reply Reply) {
	link, at := reply.Link, v.Address()
	if link.Code != "" {
		fmt.Fprintf(w, "%s\nWithin five minutes, run this on the other machine:\n  %s\n", link.Code, at.Command("link", string(link.Code)))
		return
	}
	fmt.Fprintf(w, "This key has asked to join %s. Within five minutes, confirm it on the first machine:\n  %s\n",
		link.Account, at.Command("confirm", link.Fingerprint))
}

// PrintWaysBack tells a guest who is leaving how to return to each of their seats.
func PrintWaysBack(ctx context.Context, w io.Writer, v *lobby.Visit) {
	if !v.Player().Guest {
		return
	}
	defer printWaysBackToTournaments(ctx, w, v)
	mine, _ := v.Mine(ctx) // the lobby logs a failure, and the guest is leaving either way
	lead := "You are a guest. To go back to your seat, keep this line to yourself and run it:\n"
	for _, s := range mine {
		if !s.Invites(v.Player().ID) {
			fmt.Fprintf(w, "%s  %s\n", lead, v.WayBack("join", s.Code))
			lead = ""
		}
	}
}
