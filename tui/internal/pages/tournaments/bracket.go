package tournaments

import (
	"fmt"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

const narrowestColumn, widestColumn = 16, 26

// bracket shows an elimination tournament as a tree. Each column holds the sides of one round, one to a line, and the
// last column holds the winner. The cursor is on a match, where its two lines meet.
type bracket struct {
	page   *Page
	rounds []tournament.Round
	round  int // the cursor's round, counted from 0
	match  int // the cursor's match in that round

	// first is the leftmost column in view, and top the highest row. The leftmost column is always drawn with the least
	// spacing, so later rounds close up as earlier ones scroll away.
	first, top int
}

func (b *bracket) update(t *tournament.Tournament, me tournament.Seed, newRound bool) {
	b.rounds = t.Bracket()
	if !newRound {
		return
	}
	b.round = len(t.Rounds) - 1
	b.match = b.rounds[b.round].IndexOf(me)
	if b.match < 0 {
		b.match = max(slices.IndexFunc(b.rounds[b.round], func(m tournament.Match) bool { return !m.Over }), 0)
	}
}

func (b *bracket) size() (width, rows int) {
	return widestColumn * (len(b.rounds) + 1), 4 * len(b.rounds[0])
}

func (b *bracket) selected() tournament.Match { return b.rounds[b.round][b.match] }

func (b *bracket) chosen() ([]tournament.Seed, tournament.Match) {
	m := b.selected()
	return m.Sides[:], m
}

func (b *bracket) key(k tea.KeyPressMsg) bool {
	const page = 4
	by, ok := ui.ScrollDistance(k, page, tournament.MaxEntrants)
	b.move(by)
	return ok
}

func (b *bracket) move(by int) { b.match = min(max(b.match+by, 0), len(b.rounds[b.round])-1) }

func (b *bracket) actions() []screen.Action {
	later := func() {
		if b.round < len(b.rounds)-1 {
			b.round, b.match = b.round+1, b.match/2
		}
	}
	earlier := func() {
		if b.round > 0 {
			b.round, b.match = b.round-1, b.match*2
		}
	}
	return append(b.page.matchActions(b.selected()),
		screen.On("←↑↓→", "move", later, "right", "l"),
		screen.On("←", "earlier", earlier, "left", "h").Hidden(),
	)
}

func (b *bracket) draw(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	heading, rows := ui.CutTop(inside, 1)
	columns := b.scroll(rows.Size())
	width := min(inside.Dx()/columns, widestColumn)
	if spare := rows.Dy() - b.height(); spare > 0 {
		rows.Min.Y += min(spare, 1+spare/3)
	}
	f.Panel(area, ui.Panel{Title: "Bracket", Foot: b.foot(), Focused: true})
	f.OnWheel(area, b.move)
	for i := range columns {
		column, x := b.first+i, inside.Min.X+(inside.Dx()-columns*width)/2+i*width
		f.Text(ui.Area(image.Pt(x, heading.Min.Y), width, 1), b.heading(f.Pen, column, i == columns-1))
		lines := make([]string, min(rows.Dy(), b.height()-b.top))
		for y := range lines {
			lines[y] = b.cell(f.Pen, column, b.top+y, width)
		}
		drawn := ui.Area(image.Pt(x, rows.Min.Y), width, len(lines))
		f.Text(drawn, lines...)
		f.OnClick(drawn, func(at image.Point) { b.click(column, b.top+at.Y) })
	}
}

// scroll brings the cursor's match into view with both of its sides, and returns how many columns show.
func (b *bracket) scroll(space image.Point) (columns int) {
	columns = max(space.X/narrowestColumn, 2)
	for b.first = 0; b.first < b.round && (b.height() > space.Y || b.round+2-b.first > columns); {
		b.first++
	}
	above, below := b.rowOf(b.round, 2*b.match), b.rowOf(b.round, 2*b.match+1)
	b.top = max(min(max(b.top, below+2-space.Y), above-1, b.height()-space.Y), 0)
	return min(columns, len(b.rounds)+1-b.first)
}

func (b *bracket) height() int { return 4*len(b.rounds[b.first]) - 1 }

// rowOf is the row on which one of a column's lines is drawn.
func (b *bracket) rowOf(column, line int) int { return (2*line+1)<<(column-b.first) - 1 }

// lineNear is the line of a column that is nearest to a row.
func (b *bracket) lineNear(column, row int) int { return row >> (column - b.first + 1) }

// click selects the match that a line came from, or in the leftmost column the match that it leads to. A second click
// goes to that match's game.
func (b *bracket) click(column, row int) {
	round, match := column-1, b.lineNear(column, row)
	if column == b.first {
		round, match = column, match/2
	}
	if round == b.round && match == b.match {
		b.page.open(b.selected())
	}
	b.round, b.match = round, match
}

func (b *bracket) heading(pen ui.Pen, column int, last bool) string {
	if column == len(b.rounds) {
		return pen.Faint("  Winner")
	}
	name := "  " + wording.TournamentRound(b.page.t, column+1)
	if column == b.first && column > 0 {
		name = "‹" + name[1:]
	} else if last {
		name += " ›"
	}
	if column == len(b.page.t.Rounds)-1 && b.page.t.Status == tournament.Playing {
		return pen.Bold(name)
	}
	return pen.Faint(name)
}

// foot describes the match under the cursor.
func (b *bracket) foot() string {
	m, t := b.selected(), b.page.t
	position := fmt.Sprintf("%d of %d", b.match+1, len(b.rounds[b.round]))
	if len(b.rounds[b.round]) == 1 {
		position = "Final"
	}
	if m.Bye() || b.round >= len(t.Rounds) {
		return position
	}
	sides := t.Entrant(m.Sides[0]).Name + " v " + t.Entrant(m.Sides[1]).Name
	return ui.JoinWithDots(position, sides, wording.TournamentResult(m))
}
