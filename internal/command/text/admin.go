package text

import (
	"fmt"
	"io"
	"strings"

	"arcade/internal/account"
	"arcade/internal/admin"
	"arcade/internal/wording"
)

const timeLayout = "2006-01-02 15:04 MST"

// NewInvitation describes an invitation that has just been made. Its ssh command is alone on the first line, for
// scripts.
func NewInvitation(w io.Writer, i admin.Invited) {
	fmt.Fprintf(w, "%s\n\n%s\n", i.Line, i.Note)
	if i.Link != "" {
		fmt.Fprintf(w, "This link does the same in a browser:\n%s\n", i.Link)
	}
	fmt.Fprintf(w, "Uses: %d. Ends: %s. To end it sooner: admin revoke %s\n", i.Uses, expiryOf(i.Invitation), i.ID)
}

func expiryOf(i account.Invitation) string { return i.Expires.UTC().Format(timeLayout) }

// Invitations lists invitations, one a line.
func Invitations(w io.Writer, invitations []account.Invitation) {
	if len(invitations) == 0 {
		fmt.Fprintln(w, "There are no invitations. Make one with: admin invite")
	}
	var rows [][]string
	for _, i := range invitations {
		row := []string{string(i.ID), fmt.Sprintf("%d of %d used", i.Used, i.Uses), "ends " + expiryOf(i), "by " + i.By}
		if i.Account != "" {
			row = append(row, "lets "+i.Account+" back in")
		}
		rows = append(rows, row)
	}
	Columns(w, rows)
}

// Members lists one page of members.
func Members(w io.Writer, members []admin.Member) {
	var rows [][]string
	for _, m := range members {
		rows = append(rows, []string{
			account.Label(m.Name, m.Program), strings.Join(m.Via, ", "), wording.Count(m.Keys, "key"), stateOf(m),
		})
	}
	Columns(w, rows)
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
	} else if !m.LastSeen.IsZero() {
		states = append(states, "last seen "+m.LastSeen.Format(timeLayout))
	}
	if m.Banned {
		states = append(states, "banned")
	}
	if m.Muted {
		states = append(states, "muted")
	}
	return strings.Join(states, ", ")
}

// AdminLog lists one page of what admins have done.
func AdminLog(w io.Writer, acts []admin.Act) {
	var rows [][]string
	for _, a := range acts {
		rows = append(rows, []string{a.At.Format(timeLayout), a.Admin, a.Act, a.Player, a.Detail})
	}
	Columns(w, rows)
	if len(rows) == 0 {
		fmt.Fprintln(w, "There are no acts to list.")
	} else if len(rows) == admin.LogPage {
		fmt.Fprintln(w, "For the next page, add: page=N")
	}
}
