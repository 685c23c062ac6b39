package tournaments

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/ui"
)

// cell is one row of one column of the bracket: a line with a name on it, a part of a vertical line, or nothing.
func (b *bracket) cell(pen ui.Pen, column, row, width int) string {
	line := b.lineNear(column, row)
	onLine := row == b.rowOf(column, line)
	if column == len(b.rounds) {
		if !onLine {
			return ""
		}
		if b.page.t.Winner() != tournament.Nobody {
			name := ui.Clip(b.page.t.Entrant(b.page.t.Winner()).Name, width-5)
			return pen.Accent("─") + pen.Badge(pen.Theme.Gold, " ★ "+name+" ")
		}
		return pen.Border("─") + b.label(pen, column, line, width-1)
	}
	m, side := b.rounds[column][line/2], line%2
	style := pen.Border
	if m.Winner != tournament.Nobody && m.Winner == m.Sides[side] {
		style = pen.Accent
	}
	switch above, below := b.rowOf(column, line-side), b.rowOf(column, line-side+1); {
	case onLine:
		return b.branch(pen, style, column, line, width-1) + style([]string{"╮", "╯"}[side])
	case row == (above+below)/2 && m.Winner != tournament.Nobody:
		return ui.Right(pen.Accent(pen.Theme.Glyph("├", "+")), width)
	case row == (above+below)/2:
		return ui.Right(pen.Border(pen.Theme.Glyph("├", "+")), width)
	case row > above && row < below:
		return ui.Right(style("│"), width)
	}
	return ""
}

// branch is a side of a match: its name, and its score once a game is over.
func (b *bracket) branch(pen ui.Pen, style func(string) string, column, line, width int) string {
	m, lead, score := b.rounds[column][line/2], " ", ""
	if column > b.first {
		lead = style("─")
	}
	if len(m.Games) > 0 && m.Games[0].Over {
		score = " " + pen.Faint(halves(pen, m.Score(m.Sides[line%2]))) + byHandMark(pen, m) + style("─")
	}
	label := b.label(pen, column, line, width-1-ui.Width(score))
	return lead + label + style(strings.Repeat("─", max(width-1-ui.Width(label)-ui.Width(score), 0))) + score
}

// label says who is on a line or, while nobody is yet, how the match that leads to it stands.
func (b *bracket) label(pen ui.Pen, column, line, width int) string {
	t := b.page.t
	var from, to tournament.Match
	var seed tournament.Seed
	if column > 0 {
		from = b.rounds[column-1][line]
		seed = from.Winner
	}
	if column < len(b.rounds) {
		to = b.rounds[column][line/2]
		seed = to.Sides[line%2]
	}
	var text string
	switch {
	case seed != tournament.Nobody && to.Over && to.Winner != seed:
		text = pen.Faint(t.Entrant(seed).Name)
	case seed != tournament.Nobody:
		text = b.page.name(pen, seed)
	case column == 0 || from.Over:
		text = pen.Border("bye")
	case from.GamesCounted() > 0 && t.Status == tournament.Playing:
		text = pen.Accent("● " + [tournament.MaxGames]string{"playing", "replay", "decider"}[from.GamesCounted()-1])
	default:
		text = pen.Border("?")
	}
	if column == b.round+1 && line == b.match {
		return pen.Badge(pen.Theme.Accent, "▸ "+ui.Clip(ansi.Strip(text), width-3)+" ")
	}
	return " " + ui.Clip(text, width-2) + " "
}

// halves writes a score with ½ where the theme allows it.
func halves(pen ui.Pen, score float64) string {
	spelled := wording.TournamentPoints(score)
	if pen.Theme.ASCII {
		return spelled
	}
	return strings.NewReplacer("0.5", "½", ".5", "½").Replace(spelled)
}
