package command

import (
	"fmt"
	"io"
	"strings"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/internal/lobby"
)

func printDone(w io.Writer, _ *lobby.Visit, reply Reply) { fmt.Fprintln(w, reply.Done) }

// printInvited puts the ssh line alone on the first line, for scripts.
func printInvited(w io.Writer, _ *lobby.Visit, reply Reply) {
	i := reply.Invitation
	fmt.Fprintf(w, "%s\n\n%s\nUses: %d. Ends: %s. To end it sooner: admin revoke %s\n", i.Line, i.Note, i.Uses, endOf(i.Invitation), i.ID)
}

func endOf(i account.Invitation) string { return i.Expires.UTC().Format("2006-01-02 15:04 MST") }

func printInvitations(w io.Writer, _ *lobby.Visit, reply Reply) {
	if len(reply.Invitations) == 0 {
		fmt.Fprintln(w, "There are no invitations. Make one with: admin invite")
	}
	var rows [][]string
	for _, i := range reply.Invitations {
		row := []string{string(i.ID), fmt.Sprintf("%d of %d used", i.Used, i.Uses), "ends " + endOf(i), "by " + i.By}
		if i.Account != "" {
			row = append(row, "lets "+i.Account+" back in")
		}
		rows = append(rows, row)
	}
	printColumns(w, rows)
}

func printMembers(w io.Writer, _ *lobby.Visit, reply Reply) {
	var rows [][]string
	for _, m := range reply.Members {
		rows = append(rows, []string{m.Name, strings.Join(m.Via, ", "), count(m.Keys, "key"), stateOf(m)})
	}
	printColumns(w, rows)
	if len(rows) == 0 {
		fmt.Fprintln(w, "That page is past the last member.")
	} else if len(rows) == admin.MembersPage {
		fmt.Fprintln(w, "For the next page, add: page=N")
	}
}

func stateOf(m admin.Member) string {
	var states []string
	if m.Online {
		states = append(states, "online")
	}
	if m.Banned {
		states = append(states, "banned")
	}
	if m.Muted {
		states = append(states, "muted")
	}
	return strings.Join(states, ", ")
}
