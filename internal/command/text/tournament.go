package text

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"arcade/internal/account"
	"arcade/internal/command/wire"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/lobby"
)

// NewTournament says how to join and start a tournament that has just been made. Its code is alone on the first line,
// for scripts.
func NewTournament(w io.Writer, v *lobby.Visit, described *wire.Tournament) {
	t := described.State()
	fmt.Fprintf(w, "%s\n%s. Send this line to the players, and run it yourself if you play too:\n", t.Code, titleOf(t))
	printDirections(w, v.Address.JoinTournament(t.Code))
	if t.Schedule.IsSet() {
		fmt.Fprintln(w, wording.TournamentOutlook(t, ""))
		return
	}
	fmt.Fprintf(w, "When everyone is in:\n  %s\n", v.Address.Command("tournament", "start", string(t.Code)))
}

// Tournament writes a tournament's entrants, standings or bracket, and how it stands for the reader.
func Tournament(w io.Writer, v *lobby.Visit, described *wire.Tournament) {
	t := described.State()
	fmt.Fprintf(w, "%s. Tournament %s, hosted by %s.\n", titleOf(t), t.Code, t.Host.Label())
	switch {
	case len(t.Rounds) == 0:
		fmt.Fprintln(w, wording.Count(len(t.Entrants), "entrant"))
		for _, entrant := range t.Entrants {
			fmt.Fprintln(w, " ", entrant.Label())
		}
	case !t.Format.Info().Elimination:
		printStandings(w, described.Entrants, t.Format.Info().TieBreak)
		printRound(w, described, len(t.Rounds))
	default:
		for i := range t.Rounds {
			printRound(w, described, i+1)
		}
	}
	printSeries(w, described)
	fmt.Fprintln(w, wording.TournamentOutlook(t, v.Me.IDAt(t.Code)))
	if described.YourTable != "" {
		fmt.Fprintf(w, "To play: %s\n", v.Address.Join(described.YourTable))
	}
}

func titleOf(t *tournament.Tournament) string {
	return wording.TournamentTitle(t.Name(), wording.TournamentDetails(t))
}

func printSeries(w io.Writer, t *wire.Tournament) {
	if len(t.Series) > 0 {
		fmt.Fprintln(w, "The weekly series")
		rows := [][]string{{"", "", "Name", "Points", "Played", "Won"}}
		for i, s := range t.Series {
			rank, points := fmt.Sprintf("%d.", i+1), wording.TournamentPoints(s.Points)
			rows = append(rows, []string{"", rank, s.Name, points, strconv.Itoa(s.Played), strconv.Itoa(s.Won)})
		}
		Columns(w, rows)
	}
	if t.Next != "" {
		fmt.Fprintf(w, "Next week's is %s.\n", t.Next)
	}
}

func printStandings(w io.Writer, entrants []wire.Entrant, tieBreak tournament.TieBreak) {
	heading := "Head to head"
	if tieBreak == tournament.Buchholz {
		heading = "Buchholz"
	}
	rows := [][]string{{"", "", "Name", "Points", "Won", "Drew", "Lost", heading, "Sonneborn-Berger"}}
	for i, e := range entrants {
		e.Name = account.Label(e.Name, e.Program)
		first := tieBreak.Of(tournament.Standing{HeadToHead: e.HeadToHead, Buchholz: e.Buchholz})
		if e.Withdrawn {
			e.Name += " (withdrew)"
		}
		rows = append(rows, []string{
			"", fmt.Sprintf("%d.", i+1), e.Name, wording.TournamentPoints(e.Points),
			strconv.Itoa(e.Wins), strconv.Itoa(e.Draws), strconv.Itoa(e.Losses),
			wording.TournamentPoints(first), wording.TournamentPoints(e.SonnebornBerger),
		})
	}
	Columns(w, rows)
}

func printRound(w io.Writer, t *wire.Tournament, number int) {
	fmt.Fprintln(w, wording.TournamentRound(t.State(), number))
	var rows [][]string
	for _, m := range t.Rounds[number-1] {
		row := []string{"", strings.Join(m.Players, " v "), m.Result, "", ""}
		if len(m.Tables) > 0 {
			row[3] = string(m.Tables[len(m.Tables)-1])
		}
		if t.Format.Info().Elimination && m.Winner != "" && number < t.RoundCount {
			row[4] = m.Winner + " is through"
		}
		if len(m.Players) > 0 {
			rows = append(rows, row)
		}
	}
	Columns(w, rows)
}

// Tournaments lists tournaments, one a line.
func Tournaments(w io.Writer, tournaments []wording.TournamentSummary) {
	if len(tournaments) == 0 {
		fmt.Fprintln(w, "There are no tournaments. Host one with: tournament new GAME")
	}
	var rows [][]string
	for _, s := range tournaments {
		title := wording.TournamentTitle(s.Name, s.Details)
		if s.Status == tournament.Waiting && !s.At.IsZero() {
			s.Stage += ", starts " + wording.TournamentTime(s.At)
		}
		rows = append(rows, []string{string(s.Code), title, "hosted by " + s.Host, s.Stage})
	}
	Columns(w, rows)
}
