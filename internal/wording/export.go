package wording

import (
	"fmt"
	"strings"
	"time"

	"arcade/internal/game"
	"arcade/internal/review"
	"arcade/internal/table"
)

// Export writes what a viewer may see of a game, in the game's own file format or else as a list of moves.
func Export(s *table.Snapshot, viewer game.Seat, site string) (string, error) {
	return export(s, viewer, recordOf(s, viewer, site))
}

// ExportInTournament is Export for a watcher, with the tournament's name and the number of the round.
func ExportInTournament(s *table.Snapshot, event string, round int, site string) (string, error) {
	record := recordOf(s, game.Watcher, site)
	record.Event, record.Round = event, round
	return export(s, game.Watcher, record)
}

// ExportReviewed is Export for a finished game, with its review's marks and the better move for each.
func ExportReviewed(s *table.Snapshot, r *review.Review, site string) (string, error) {
	record := recordOf(s, game.Watcher, site)
	record.Annotator, record.Remarks = r.Engine, map[int]game.Remark{}
	for i, move := range r.Moves {
		if mark := string(move.Mark); mark != "" {
			verdict := strings.ToUpper(mark[:1]) + mark[1:]
			record.Remarks[i] = game.Remark{Symbol: move.Mark.Symbol(), Verdict: verdict, Best: move.Best}
		}
	}
	return export(s, game.Watcher, record)
}

func recordOf(s *table.Snapshot, viewer game.Seat, site string) game.Record {
	seen := s.SeenBy(viewer)
	record := game.Record{
		Site:    site,
		Date:    s.Opened,
		Rated:   s.Terms.Rated,
		Clock:   game.TimeControl(s.Terms.Clock),
		Options: s.Options(),
		Moves:   seen.Moves(),
		Clocks:  seen.Clocks(),
		Outcome: s.Outcome,
	}
	if s.Import != nil {
		record.Imported, record.Tags = true, s.Import.Tags
	}
	for _, seat := range s.Seats {
		record.Names = append(record.Names, seat.Name)
		record.Ratings = append(record.Ratings, seat.Rating)
		record.Programs = append(record.Programs, seat.Program)
	}
	for seat, rating := range s.Ratings {
		record.Ratings[seat] = rating.Before
		record.RatingChanges = append(record.RatingChanges, rating.After-rating.Before)
	}
	return record
}

func export(s *table.Snapshot, viewer game.Seat, record game.Record) (string, error) {
	if exporter, ok := s.Game.(game.Exporter); ok {
		return exporter.Export(record)
	}
	var list strings.Builder
	fmt.Fprintf(&list, "# %s, %s\n", s.Summary().Describe(s.Game.Info()), s.Opened.UTC().Format(time.DateOnly))
	if record.Event != "" {
		fmt.Fprintf(&list, "# %s, round %d\n", record.Event, record.Round)
	}
	fmt.Fprintf(&list, "# %s\n", strings.Join(s.Summary().Names(), ", "))
	moves := 0
	for _, item := range s.SeenBy(viewer).Transcript() {
		if item.Move == "" {
			fmt.Fprintf(&list, "# %s\n", Caption(s, item.Caption))
			continue
		}
		fmt.Fprintf(&list, "%d. %s: %s\n", moves+1, s.NameOf(item.Seat), item.Move)
		if remark, marked := record.Remarks[moves]; marked {
			// With a full stop after it, a move such as 4 would look like the number of the next line.
			fmt.Fprintf(&list, "# %s %s (best was %s)\n", remark.Symbol, remark.Verdict, remark.Best)
		}
		moves++
	}
	if s.Outcome != nil {
		fmt.Fprintf(&list, "# %s\n", Verdict(s, ""))
	}
	return list.String(), nil
}

// Imported says how many of a file's games came in.
func Imported(imported, total int) string {
	switch {
	case total == 1 && imported == 1:
		return "The game was imported."
	case total == 1:
		return "The game was not imported."
	case imported == total:
		return fmt.Sprintf("All %d games were imported.", total)
	}
	return fmt.Sprintf("Imported %d of %d games.", imported, total)
}
