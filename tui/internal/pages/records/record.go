package records

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// recordPanel has a row for each game that a player has played, and for each in which they have solved puzzles.
type recordPanel struct {
	rows     []recordRow
	streak   int
	versus   account.HeadToHead
	trophies []account.Trophy
}

type recordRow struct {
	account.Record
	title   string
	puzzles bool // so there are no draws
}

func newRecordPanel(s *screen.Session, profile account.Profile) recordPanel {
	p := recordPanel{streak: profile.Streak, versus: profile.Versus, trophies: profile.Trophies}
	for _, r := range profile.Records {
		p.rows = append(p.rows, recordRow{Record: r, title: s.TitleOf(r.Game)})
	}
	for _, r := range profile.Puzzles {
		record := account.Record{Rating: r.Rating, Wins: r.Solved, Losses: r.Tried - r.Solved}
		p.rows = append(p.rows, recordRow{Record: record, title: s.TitleOf(r.Game) + " puzzles", puzzles: true})
	}
	return p
}

// height includes the panel's border and heading.
func (p recordPanel) height() int { return len(p.rows) + min(len(p.trophies), 1) + 3 }

// trophyLine counts the tournaments that the player has won, and names the latest.
func (p recordPanel) trophyLine(pen ui.Pen) string {
	names := make([]string, len(p.trophies))
	for i, trophy := range p.trophies {
		names[i] = trophy.Name + pen.Faint(trophy.Won.Format(", 2 Jan 2006"))
	}
	count := wording.CountOf(len(names), "trophy", "trophies")
	return pen.Strong(pen.Theme.Gold, pen.Theme.Glyph("♛ ", "* ")+count) + "  " + strings.Join(names, pen.Faint(" · "))
}

func (p recordPanel) draw(f *screen.Frame, area image.Rectangle) {
	const ratingWidth, widestTitle = 7, 20
	width := ui.Inside(area).Dx()
	column := 5
	if width >= 60 {
		column = 7
	}
	// A narrow panel gives up the draws to make room for the bots.
	row := func(title, rating, won, drew, lost, bot string) string {
		results := ui.Right(won, column) + ui.Right(drew, column) + ui.Right(lost, column) + ui.Right(bot, column)
		if width < 4*column+ratingWidth+widestTitle {
			results = ui.Right(won, column) + ui.Right(lost, column) + ui.Right(bot, column)
		}
		return ui.Fit(title, min(widestTitle, width-ui.Width(results)-ratingWidth)) + ui.Right(rating, ratingWidth) + results
	}
	lines := []string{f.Faint(row("Game", "Rating", "Won", "Drew", "Lost", "Bot"))}
	for _, r := range p.rows {
		rating, drew, bot := f.Faint("–"), strconv.Itoa(r.Draws), f.Faint("–")
		if r.Rating > 0 {
			rating = f.Bold(strconv.Itoa(r.Rating))
		}
		if r.Provisional {
			rating += f.Faint("?")
		}
		if r.BotBeaten > 0 {
			bot = fmt.Sprint(r.BotBeaten, f.Faint(fmt.Sprint("/", len(game.Levels))))
		}
		if r.puzzles {
			drew, bot = "", ""
		}
		line := row(r.title, rating, f.Good(strconv.Itoa(r.Wins)), drew, f.Bad(strconv.Itoa(r.Losses)), bot)
		if room := width - ui.Width(line) - 3; room > 0 {
			line += "   " + f.Accent(sparkline(r.Trend[max(len(r.Trend)-room, 0):]))
		}
		lines = append(lines, line)
	}
	if len(p.rows) == 0 {
		lines = []string{f.Faint("Finish a game to start a record.")}
	}
	if len(p.trophies) > 0 {
		lines = append(lines, ui.Clip(p.trophyLine(f.Pen), width))
	}
	panel := ui.Panel{Title: "Record", Lines: lines}
	if p.streak > 0 {
		panel.Foot = "Daily streak: " + wording.Count(p.streak, "day")
	}
	if h := p.versus; h != (account.HeadToHead{}) {
		against := fmt.Sprintf("You won %d, drew %d, lost %d", h.Wins, h.Draws, h.Losses)
		panel.Foot = ui.JoinWithDots(against, panel.Foot)
	}
	f.Panel(area, panel)
}

func sparkline(values []int) string {
	if len(values) == 0 {
		return ""
	}
	bars, least, most := []rune("▁▂▃▄▅▆▇█"), slices.Min(values), slices.Max(values)
	line := make([]rune, len(values))
	for i, value := range values {
		line[i] = bars[len(bars)/2-1]
		if most > least {
			line[i] = bars[(value-least)*(len(bars)-1)/(most-least)]
		}
	}
	return string(line)
}
