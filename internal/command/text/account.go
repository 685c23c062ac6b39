package text

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/address"
	"arcade/internal/command/wire"
	"arcade/lobby"
)

// Settings lists an account's settings, each with its value and its help.
func Settings(w io.Writer, settings account.Settings) {
	var rows [][]string
	for _, option := range settings.Options() {
		rows = append(rows, []string{option.Name + "=" + option.Default, option.Help})
	}
	Columns(w, rows)
}

// Muted lists the players whom the reader has muted.
func Muted(w io.Writer, names []string) {
	if len(names) == 0 {
		fmt.Fprintln(w, "You have muted nobody.")
		return
	}
	fmt.Fprintf(w, "Muted: %s.\n", strings.Join(names, ", "))
}

// Keys lists an account's keys.
func Keys(w io.Writer, keys []account.Key) {
	var rows [][]string
	for _, key := range keys {
		row := []string{key.Fingerprint, key.Type, key.Added.UTC().Format(time.DateOnly)}
		if key.InUse {
			row = append(row, "this key")
		}
		rows = append(rows, row)
	}
	Columns(w, rows)
}

// Link says what to do next to add a key to an account. A new code is alone on the first line, for scripts.
func Link(w io.Writer, v *lobby.Visit, link wire.Link) {
	if link.Code != "" {
		fmt.Fprintf(w, "%s\nWithin five minutes, run this on the other machine:\n", link.Code)
		printDirections(w, v.Address.LinkKey(link.Code, v.Keys.NeedsLinkUser()))
		return
	}
	LinkAsked(w, v.Address, link)
}

// LinkAsked says how to confirm a key that has used a link code.
func LinkAsked(w io.Writer, at address.Address, link wire.Link) {
	fmt.Fprintf(w, "This key has asked to join %s. Within five minutes, confirm it on the first machine:\n  %s\n",
		link.Account, at.Command("confirm", link.Fingerprint))
}

// Tokens lists an account's tokens by their ids.
func Tokens(w io.Writer, tokens []account.Token) {
	if len(tokens) == 0 {
		fmt.Fprintln(w, "You have no tokens. Make one with: token")
	}
	var rows [][]string
	for _, token := range tokens {
		created := token.Created.UTC().Format(time.DateOnly)
		rows = append(rows, []string{string(token.ID), created, "made with " + token.Key})
	}
	Columns(w, rows)
}

// RejoinCommands tells a guest who is leaving how to return to each of their tables and tournaments.
// It writes nothing for a player with an account.
func RejoinCommands(ctx context.Context, w io.Writer, v *lobby.Visit) {
	if !v.Me.Player().Guest {
		return
	}
	// Errors are ignored here because the lobby logs them, and the guest is leaving either way.
	tables, _ := v.Tables.Mine(ctx)
	heading := "You are a guest. To go back to your seat, keep this line to yourself and run it:\n"
	for _, s := range tables {
		if !s.Invites(v.Me.Player().ID) {
			fmt.Fprintf(w, "%s  %s\n", heading, v.Tables.RejoinCommand("join", s.Code))
			heading = ""
		}
	}
	tournaments, _, _ := v.Tournaments.List(ctx)
	for _, s := range tournaments {
		if !s.Status.Over() {
			fmt.Fprintf(w, "You are a guest. To go back to the %s, keep this line to yourself and run it:\n  %s\n",
				s.Name, v.Tables.RejoinCommand("tournament show", s.Code))
		}
	}
}
