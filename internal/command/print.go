package command

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"arcade/internal/lobby"
	"arcade/internal/table"
)

func printGames(w io.Writer, _ *lobby.Visit, reply Reply) {
	var rows [][]string
	for _, g := range reply.Games {
		rows = append(rows, []string{g.ID, g.Title, g.info.Players(), g.Summary})
	}
	printColumns(w, rows)
}

func printTables(w io.Writer, v *lobby.Visit, reply Reply) {
	printList(w, v, reply.Tables, "There are no tables yet. Make one with: new GAME")
}

// printTurns prints nothing when nothing waits, so that a shell prompt can show it.
func printTurns(w io.Writer, v *lobby.Visit, reply Reply) { printList(w, v, reply.Turns, "") }

func printHistory(w io.Writer, v *lobby.Visit, reply Reply) {
	printList(w, v, reply.History, "There are no finished games to list.")
}

func printList(w io.Writer, v *lobby.Visit, tables []Table, ifEmpty string) {
	if len(tables) == 0 && ifEmpty != "" {
		fmt.Fprintln(w, ifEmpty)
	}
	var rows [][]string
	for _, t := range tables {
		s, summary := t.snapshot, t.snapshot.Summary()
		rows = append(rows, []string{string(t.Code), summary.Describe(s.Game.Info()), someOf(summary.Names()), standing(v, s, summary)})
	}
	printColumns(w, rows)
}

// someOf keeps a crowded table to one line of a list.
func someOf(names []string) string {
	const most = 4
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
}

// standing says what a listed table holds for the reader.
func standing(v *lobby.Visit, s *table.Snapshot, summary table.Summary) string {
	id := v.As(s.Code)
	switch {
	case s.Status == table.Finished:
		return s.Opened.UTC().Format(time.DateOnly) + "  " + s.Verdict(id)
	case s.Invites(id):
		return "a challenge for you"
	case s.IsTurnOf(id):
		return "your turn"
	case summary.Joinable() && !summary.Seated(id):
		return "open to join"
	}
	return string(s.Status)
}

func printWho(w io.Writer, _ *lobby.Visit, reply Reply) {
	for _, person := range reply.Who {
		fmt.Fprintln(w, person.Name)
	}
}

func printTop(w io.Writer, v *lobby.Visit, reply Reply) {
	if len(reply.Top) == 0 {
		fmt.Fprintln(w, "Nobody has finished a rated game yet. A quick match between accounts is rated.")
	}
	for _, g := range v.Games() {
		info := g.Info()
		var rows [][]string
		for _, leader := range reply.Top {
			if leader.Game != info.ID {
				continue
			}
			standing := strconv.Itoa(leader.Rating)
			if info.Luck {
				standing = count(leader.Rating, "win")
			} else if leader.Gain != nil {
				standing = fmt.Sprintf("%+d, to %d", *leader.Gain, leader.Rating)
			}
			rows = append(rows, []string{"", fmt.Sprintf("%d.", len(rows)+1), leader.Name, standing, count(leader.Games, "game")})
		}
		if len(rows) > 0 {
			fmt.Fprintln(w, info.Title)
			printColumns(w, rows)
		}
	}
}

func printProfile(w io.Writer, v *lobby.Visit, reply Reply) {
	fmt.Fprintln(w, reply.Profile.Name)
	var rows [][]string
	for _, record := range reply.Profile.Records {
		row := []string{"", record.Game, fmt.Sprintf("won %d, drew %d, lost %d", record.Wins, record.Draws, record.Losses)}
		if g, err := v.Game(record.Game); err == nil {
			row[1] = g.Info().Title
		}
		if record.Rating != 0 {
			row = append(row, fmt.Sprintf("rating %d", record.Rating))
		}
		rows = append(rows, row)
	}
	if printColumns(w, rows); len(rows) == 0 {
		fmt.Fprintln(w, "  No finished games yet.")
	}
}

func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
