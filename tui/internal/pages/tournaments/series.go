package tournaments

import (
	"strconv"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

func (p *Page) showSeries() {
	lines := func(f *screen.Frame, width int) []string { return seriesLines(f.Pen, p.series, width) }
	dialog.ShowText(p.session, dialog.Text{Title: seriesTitle, Width: 48, Lines: lines})
}

const seriesTitle = "The series so far"

func seriesLines(pen ui.Pen, series []tournament.SeriesStanding, width int) []string {
	if len(series) == 0 {
		return ui.Wrap(pen.Faint("Each week's points are added up here, once it is over."), width)
	}
	row := func(rank, name, points, played, won string) string {
		return ui.Spread(ui.Right(rank, 2)+"  "+name, ui.Right(points, 5)+ui.Right(played, 7)+ui.Right(won, 5), width)
	}
	lines := []string{pen.Faint(row("#", "Player", "Pts", "Weeks", "Won"))}
	for i, s := range series {
		points := pen.Bold(wording.TournamentPoints(s.Points))
		lines = append(lines, row(pen.Faint(strconv.Itoa(i+1)), s.Name, points, strconv.Itoa(s.Played), strconv.Itoa(s.Won)))
	}
	return lines
}
