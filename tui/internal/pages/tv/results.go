package tv

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/puzzle/daily"
	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/theme"
	"arcade/tui/internal/ui"
)

// leaders is the panel of today's best at the dailies.
type leaders struct{ results daily.Results }

func (l *leaders) refresh(s *screen.Session) {
	if results, err := s.Visit.Dailies.Leaders(s.Ctx); err == nil {
		l.results = results
	}
}

func (l *leaders) draw(f *screen.Frame, area image.Rectangle) {
	width := ui.Inside(area).Dx()
	var lines []string
	for i, g := range l.results.Games {
		lines = append(lines, f.Bold(g.Info().Title))
		for place, run := range l.results.Leaders[i] {
			lines = append(lines, rankedLine(f.Pen, place, run.Player.Name, wording.Score(run), width))
		}
		lines = append(lines, "")
	}
	if len(lines) == 0 {
		lines = ui.Wrap(f.Faint("Nobody has solved a daily yet. Be the first."), width)
	}
	f.Panel(area, ui.Panel{Title: "Today's leaders", Lines: lines})
}

func rankedLine(pen ui.Pen, place int, name, score string, width int) string {
	return ui.Spread(pen.Faint(ui.Right(strconv.Itoa(place+1), 2))+" "+name, score, width)
}

// drawStandings lists as many entrants as fit, the best first.
func drawStandings(f *screen.Frame, area image.Rectangle, t *tournament.Tournament) {
	inside, standings := ui.Inside(area), t.Standings()
	panel := ui.Panel{Title: "Standings"}
	if len(t.Rounds) == 0 {
		panel.Title = "Entrants"
	}
	if more := len(standings) - inside.Dy(); more > 0 {
		standings, panel.Foot = standings[:inside.Dy()], "and "+strconv.Itoa(more)+" more"
	}
	for place, s := range standings {
		name, points := t.Entrant(s.Seed).Label(), ""
		if len(t.Rounds) > 0 {
			points = f.Bold(wording.TournamentPoints(s.Points))
		}
		if t.Entrant(s.Seed).Withdrawn || t.Status == tournament.Playing && !t.StillIn(s.Seed) {
			name = f.Faint(name)
		}
		panel.Lines = append(panel.Lines, rankedLine(f.Pen, place, name, points, inside.Dx()))
	}
	f.Panel(area, panel)
}

// drawPodium draws the best three on steps, with the winner in the middle.
func drawPodium(f *screen.Frame, area image.Rectangle, t *tournament.Tournament) {
	standings := slices.DeleteFunc(t.Standings(), func(s tournament.Standing) bool { return t.Entrant(s.Seed).Withdrawn })
	const captionLines, headingLines, widestStep = 3, 2, 26
	width, unit := min(area.Dx()/3, widestStep), min(max((area.Dy()-captionLines-headingLines)/4, 1), 4)
	stage := ui.Middle(area, 3*width, 3*unit+captionLines+headingLines)
	heading := f.Strong(f.Theme.Gold, ui.SimplifyEmoji(wording.TournamentVerdict(t, "")))
	f.Text(ui.Area(image.Pt(area.Min.X, stage.Min.Y), area.Dx(), 1), ui.Centre(ui.Clip(heading, area.Dx()), area.Dx()))
	if t.Winner() == tournament.Nobody {
		return
	}
	colours := [3]theme.Colour{f.Theme.Gold, f.Theme.Accent, f.Theme.Faint}
	for place, s := range standings[:min(len(standings), len(colours))] {
		column := [3]int{1, 0, 2}[place]
		points := wording.TournamentScore(s.Points)
		lines := []string{"", f.Bold(ui.Clip(t.Entrant(s.Seed).Label(), width-1)), f.Faint(points)}
		if place == 0 {
			lines[0] = f.Strong(f.Theme.Gold, "★")
		}
		lines = append(lines, f.Badge(colours[place], ui.Fit(ui.Centre(strconv.Itoa(place+1), width-2), width-2)))
		for range (3-place)*unit - 1 {
			lines = append(lines, f.Badge(colours[place], strings.Repeat(" ", width-2)))
		}
		for i, line := range lines {
			lines[i] = ui.Centre(line, width)
		}
		f.Text(ui.Area(image.Pt(stage.Min.X+column*width, stage.Max.Y-len(lines)), width, len(lines)), lines...)
	}
}
