package command

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"arcade/internal/lobby"
	"arcade/internal/tournament"
)

// printNewTournament puts the code alone on the first line, for scripts.
func printNewTournament(w io.Writer, v *lobby.Visit, reply Reply) {
	t, at := reply.Tournament.state, v.Address()
	fmt.Fprintf(w, "%s\n%s. Send this line to the players, and run it yourself if you play too:\n  %s\nWhen everyone is in:\n  %s\n",
		t.Code, t.Summary().Describe(), at.Screen("tournament", "join", string(t.Code)), at.Command("tournament", "start", string(t.Code)))
}

func printTournament(w io.Writer, v *lobby.Visit, reply Reply) {
	described, t := reply.Tournament, reply.Tournament.state
	fmt.Fprintf(w, "%s. Tournament %s, hosted by %s.\n", t.Summary().Describe(), t.Code, t.Host.Name)
	switch {
	case len(t.Rounds) == 0:
		fmt.Fprintln(w, count(len(t.Entrants), "entrant"))
		for _, entrant := range t.Entrants {
			fmt.Fprintln(w, " ", entrant.Name)
		}
	case t.Format == tournament.RoundRobin:
		printStandings(w, described.Entrants)
		printRound(w, described, len(t.Rounds))
	default:
		for i := range t.Rounds {
			printRound(w, described, i+1)
		}
	}
	fmt.Fprintln(w, t.Outlook(v.As(t.Code)))
	if described.YourTable != "" {
		fmt.Fprintf(w, "To play: %s\n", v.Address().Screen("join", string(described.YourTable)))
	}
}

func printStandings(w io.Writer, entrants []Entrant) {
	rows := [][]string{{"", "", "Name", "Points", "Won", "Drew", "Lost", "Head to head", "Sonneborn-Berger"}}
	for i, e := range entrants {
		if e.Withdrawn {
			e.Name += " (withdrew)"
		}
		rows = append(rows, []string{
			"", fmt.Sprintf("%d.", i+1), e.Name, tournament.Spell(e.Points), strconv.Itoa(e.Wins), strconv.Itoa(e.Draws), strconv.Itoa(e.Losses),
			tournament.Spell(e.HeadToHead), tournament.Spell(e.SonnebornBerger),
		})
	}
	printColumns(w, rows)
}

func printRound(w io.Writer, t *Tournament, number int) {
	fmt.Fprintln(w, t.state.RoundName(number))
	var rows [][]string
	for _, m := range t.Rounds[number-1] {
		row := []string{"", strings.Join(m.Players, " v "), m.Result, "", ""}
		if len(m.Tables) > 0 {
			row[3] = string(m.Tables[len(m.Tables)-1])
		}
		if t.Format == tournament.Knockout && m.Winner != "" && number < t.RoundCount {
			row[4] = m.Winner + " is through"
		}
		if len(m.Players) > 0 {
			rows = append(rows, row)
		}
	}
	printColumns(w, rows)
}

func printTournaments(w io.Writer, _ *lobby.Visit, reply Reply) {
	if len(reply.Tournaments) == 0 {
		fmt.Fprintln(w, "There are no tournaments. Host one with: tournament new GAME")
	}
	var rows [][]string
	for _, s := range reply.Tournaments {
		rows = append(rows, []string{string(s.Code), s.Describe(), "hosted by " + s.Host, s.Stage})
	}
	printColumns(w, rows)
}

// printWaysBackToTournaments is PrintWaysBack for a guest's places in tournaments.
func printWaysBackToTournaments(ctx context.Context, w io.Writer, v *lobby.Visit) {
	own, _, _ := v.Tournaments(ctx) // the lobby logs a failure, and the guest is leaving either way
	for _, s := range own {
		if !s.Status.Over() {
			fmt.Fprintf(w, "You are a guest. To go back to the %s, keep this line to yourself and run it:\n  %s\n",
				s.Name, v.WayBack("tournament show", s.Code))
		}
	}
}
