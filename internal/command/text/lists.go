package text

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"arcade/internal/account"
	"arcade/internal/command/wire"
	"arcade/internal/table"
	"arcade/internal/wording"
	"arcade/lobby"
)

// Tables lists tables, one a line. If there are none it writes ifEmpty, unless that is empty too.
func Tables(w io.Writer, v *lobby.Visit, tables []wire.Table, ifEmpty string) {
	if len(tables) == 0 && ifEmpty != "" {
		fmt.Fprintln(w, ifEmpty)
	}
	var rows [][]string
	for _, t := range tables {
		s := t.Snapshot()
		summary := s.Summary()
		rows = append(rows, []string{
			string(t.Code),
			summary.Describe(s.Game.Info()),
			abbreviateNames(summary.Names()),
			briefStatus(v, s, summary),
		})
	}
	Columns(w, rows)
}

// abbreviateNames joins only the first few of many names, so that a crowded table fits on one line.
func abbreviateNames(names []string) string {
	const most = 4
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
}

// briefStatus says in a few words how a listed table stands for the reader.
func briefStatus(v *lobby.Visit, s *table.Snapshot, summary table.Summary) string {
	id := v.Me.IDAt(s.Code)
	switch {
	case s.Status == table.Finished:
		return s.Opened.UTC().Format(time.DateOnly) + "  " + wording.Verdict(s, id)
	case s.Invites(id):
		return "a challenge for you"
	case s.IsTurnOf(id):
		return "your turn"
	case summary.Joinable() && !summary.Seated(id):
		return "open to join"
	}
	return string(s.Status)
}

// People lists names, one a line.
func People(w io.Writer, people []wire.Person) {
	for _, person := range people {
		fmt.Fprintln(w, account.Label(person.Name, person.Program))
	}
}

// Leaderboards writes the leaders under a heading for each game.
func Leaderboards(w io.Writer, v *lobby.Visit, leaders []account.Standing) {
	if len(leaders) == 0 {
		fmt.Fprintln(w, "Nobody has finished a rated game yet. A quick match between accounts is rated.")
	}
	for _, g := range v.Catalog.Games() {
		info := g.Info()
		var rows [][]string
		for _, leader := range leaders {
			if leader.Game != info.ID {
				continue
			}
			standing := strconv.Itoa(leader.Rating)
			if info.Luck {
				standing = wording.Count(leader.Rating, "win")
			} else if leader.Gain != nil {
				standing = fmt.Sprintf("%+d, to %d", *leader.Gain, leader.Rating)
			}
			var note string
			if leader.Provisional {
				note = "provisional"
			}
			rank := fmt.Sprintf("%d.", len(rows)+1)
			name := account.Label(leader.Name, leader.Program)
			rows = append(rows, []string{"", rank, name, standing, wording.Count(leader.Games, "game"), note})
		}
		if len(rows) > 0 {
			fmt.Fprintln(w, info.Title)
			Columns(w, rows)
		}
	}
}

// Profile writes a player's record and rating in each game, and how they have done alone.
func Profile(w io.Writer, v *lobby.Visit, profile account.Profile) {
	title := func(gameID string) string {
		if g, err := v.Catalog.Game(gameID); err == nil {
			return g.Info().Title
		}
		return gameID
	}
	fmt.Fprintln(w, account.Label(profile.Name, profile.Program))
	var rows [][]string
	for _, record := range profile.Records {
		results := fmt.Sprintf("won %d, drew %d, lost %d", record.Wins, record.Draws, record.Losses)
		row := []string{"", title(record.Game), results}
		if record.Provisional {
			row = append(row, fmt.Sprintf("rating %d, provisional", record.Rating))
		} else if record.Rating != 0 {
			row = append(row, fmt.Sprintf("rating %d", record.Rating))
		}
		if record.BotBeaten != 0 {
			row = append(row, fmt.Sprintf("has beaten bot level %d", record.BotBeaten))
		}
		rows = append(rows, row)
	}
	for _, record := range profile.Puzzles {
		solved := fmt.Sprintf("solved %d of %d", record.Solved, record.Tried)
		rows = append(rows, []string{"", title(record.Game) + " puzzles", solved, fmt.Sprint("rating ", record.Rating)})
	}
	if profile.Streak > 0 {
		rows = append(rows, []string{"", "Dailies", "a streak of " + wording.Count(profile.Streak, "day")})
	}
	if h := profile.Versus; h != (account.HeadToHead{}) {
		results := fmt.Sprintf("won %d, drew %d, lost %d", h.Wins, h.Draws, h.Losses)
		rows = append(rows, []string{"", "You against them", results})
	}
	Columns(w, rows)
	if len(rows) == 0 {
		fmt.Fprintln(w, "  No finished games yet.")
	}
	for _, trophy := range profile.Trophies {
		fmt.Fprintf(w, "  Trophy: %s, %s, %s\n",
			trophy.Name, trophy.Won.In(v.Zone).Format(time.DateOnly), wording.Count(trophy.Entrants, "entrant"))
	}
}

// Seeks writes who waits for a quick match.
func Seeks(w io.Writer, seeks []wire.Seek) {
	if len(seeks) == 0 {
		fmt.Fprintln(w, "Nobody waits for a quick match.")
	}
	var rows [][]string
	for _, seek := range seeks {
		row := []string{seek.Name, seek.Game, seek.Clock}
		if seek.Rating > 0 {
			row = append(row, fmt.Sprint("rated ", seek.Rating))
		}
		rows = append(rows, row)
	}
	Columns(w, rows)
}
