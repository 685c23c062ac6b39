package pane

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/board"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// Players is the pane that lists the seats, with their clocks and ratings.
type Players struct {
	view   *View
	board  *Board
	clocks clocks

	area         image.Rectangle
	twoLines     bool // each seat has two lines
	first, shown int  // the first seat in view, and how many are in view
	scroll       int  // how far the player has scrolled from the active seat
	facing       bool // the area's top and bottom lines show one seat each, and other panes lie between them
	memo         ui.Memo[playersKey]
}

type playersKey struct {
	table, revealed       *table.Snapshot
	boardRevision, scroll int
	size                  image.Point
	clock                 string
	bottomSeat            game.Seat
}

// NewPlayers returns a pane that takes each seat's mark and details from a board.
func NewPlayers(s *screen.Session, v *View, b *Board) *Players {
	return &Players{view: v, board: b, clocks: clocks{view: v, budget: s.Budget}}
}

// facingLines is the height of each seat beside a board at which the players face each other.
const facingLines = 2

// bottomSeat is the seat at the bottom of the board, or game.Watcher if the board has no sides.
func (p *Players) bottomSeat() game.Seat {
	if sided, ok := p.board.board.(board.Sided); ok && p.view.Table.Started {
		return sided.BottomSeat()
	}
	return game.Watcher
}

// Layout takes the top of an area, and returns the rest. It leaves room for one more pane if it can.
// Beside a board that has sides it takes the bottom too, so that each player is at their own edge.
func (p *Players) Layout(area image.Rectangle) (rest image.Rectangle) {
	const border = 2
	p.facing = p.bottomSeat() != game.Watcher
	if p.facing {
		p.area = area
		return image.Rect(area.Min.X, area.Min.Y+facingLines, area.Max.X, area.Max.Y-facingLines)
	}
	count := len(p.view.Table.Seats)
	height := min(count+border, max(area.Dy()-minPaneHeight-1, minPaneHeight))
	p.twoLines = p.view.Table.Started && 2*count+border <= area.Dy()*2/5
	if p.twoLines {
		height = 2*count + border
	}
	p.area, rest = ui.CutTop(area, height)

	p.shown = min(count, height-border)
	centred := max(min(int(p.view.activeSeat())-p.shown/2, count-p.shown), 0)
	p.first = max(min(centred+p.scroll, count-p.shown), 0)
	p.scroll = p.first - centred
	return rest
}

// Key scrolls the list, if the key is a page key.
func (p *Players) Key(k tea.KeyPressMsg) {
	const seatsPerPage = 8
	switch k.String() {
	case "pgup":
		p.scroll -= seatsPerPage
	case "pgdown":
		p.scroll += seatsPerPage
	}
}

// Draw draws the list in the area that Layout took.
func (p *Players) Draw(f *screen.Frame) {
	clock := p.clocks.scheduleTick(f)
	key := playersKey{
		table:         p.view.Table,
		revealed:      p.view.Revealed,
		boardRevision: p.board.revision,
		scroll:        p.scroll,
		size:          p.area.Size(),
		clock:         clock,
		bottomSeat:    p.bottomSeat(),
	}
	if p.facing {
		p.drawFacing(f, key)
		return
	}
	f.Paste(p.area.Min, p.memo.Get(key, func() ui.Picture {
		panel := ui.Panel{Title: "Players"}
		if count := len(p.view.Table.Seats); p.shown < count {
			panel.Foot = fmt.Sprintf("%d–%d of %d · pgup pgdown", p.first+1, p.first+p.shown, count)
		}
		for seat := p.first; seat < p.first+p.shown; seat++ {
			panel.Lines = append(panel.Lines, p.seatLines(f, game.Seat(seat), p.area.Dx()-4, p.twoLines)...)
		}
		return panel.Draw(f.Pen, p.area.Size())
	}))
	f.OnWheel(p.area, func(lines int) { p.scroll += lines })
}

func (p *Players) drawFacing(f *screen.Frame, key playersKey) {
	area := ui.Margins(p.area)
	lines := p.memo.Get(key, func() ui.Picture {
		top, bottom := p.seatLines(f, 1-key.bottomSeat, area.Dx(), true), p.seatLines(f, key.bottomSeat, area.Dx(), true)
		return ui.Picture{Lines: append(top, bottom...)}
	}).Lines
	top, _ := ui.CutTop(area, facingLines)
	_, bottom := ui.CutTop(area, area.Dy()-facingLines)
	f.Text(top, lines[:facingLines]...)
	f.Text(bottom, lines[facingLines:]...)
}

// DrawFacingLines draws each player on one line, above and below a board that has sides, for a narrow window.
func (p *Players) DrawFacingLines(f *screen.Frame, top, bottom image.Rectangle) {
	p.clocks.scheduleTick(f)
	f.Text(top, p.seatLines(f, 1-p.bottomSeat(), top.Dx(), false)...)
	f.Text(bottom, p.seatLines(f, p.bottomSeat(), bottom.Dx(), false)...)
}

// DrawLine draws one line in place of the list, for a narrow window. At a table of more than two seats it shows the
// viewer's seat and the active seat. If those are the same, it counts the others.
func (p *Players) DrawLine(f *screen.Frame, line image.Rectangle) {
	p.clocks.scheduleTick(f)
	count := len(p.view.Table.Seats)
	seats := []game.Seat{0, 1}[:min(count, 2)]
	if count > 2 {
		seats = slices.Compact([]game.Seat{p.view.Seat, p.view.activeSeat()})
		seats = slices.DeleteFunc(seats, func(seat game.Seat) bool { return seat < 0 })
	}
	entry := func(seat game.Seat, width int) string {
		name := p.indicator(f, seat) + p.board.board.Mark(seat) + " " + p.name(f, seat)
		clock := p.clocks.text(f, seat)
		if clock != "" {
			clock = " " + clock
		}
		return ui.Clip(name, width-ui.Width(clock)) + clock
	}
	var right string
	if len(seats) == 2 {
		right = entry(seats[1], line.Dx()-1-ui.Width(entry(seats[0], line.Dx()/2)))
	} else if count > 1 {
		right = f.Faint(fmt.Sprintf("and %d more", count-1))
	}
	f.Text(line, ui.Spread(entry(seats[0], line.Dx()-ui.Width(right)-1), right, line.Dx()))
}

// AllLines lists every seat, for a dialog that scrolls.
func (p *Players) AllLines(f *screen.Frame, width int) []string {
	const maxTwoLineSeats = 4
	count := len(p.view.Table.Seats)
	var lines []string
	for seat := range game.Seat(count) {
		lines = append(lines, p.seatLines(f, seat, width, count <= maxTwoLineSeats)...)
	}
	return lines
}

// seatLines describes a seat on two lines, or gives as much as fits on one.
func (p *Players) seatLines(f *screen.Frame, seat game.Seat, width int, twoLines bool) []string {
	const minNameWidth, roomyWidth = 8, 24
	name := p.indicator(f, seat) + p.board.Mark(seat) + " " + p.name(f, seat)
	standing := p.standing(f, seat)
	if !p.view.Table.Started {
		if holder := p.view.Table.Seats[seat]; holder.Kind == table.Open && !holder.Free() && holder.Out == "" {
			standing = f.Faint("invited")
		}
		return []string{ui.Spread(name, standing, width)}
	}

	clock, detail := p.clocks.text(f, seat), p.board.board.Detail(seat)
	if twoLines && width >= roomyWidth {
		if presence := p.presence(seat); standing == "" {
			standing = f.Faint(presence)
		} else if presence != "" && ui.Width(standing)+ui.Width(detail) < width/2 {
			standing += f.Faint(" · " + presence)
		}
		indent := strings.Repeat(" ", board.MarkWidth+3)
		return []string{ui.Spread(name, clock, width), ui.Spread(indent+standing, detail, width)}
	}
	if p.warning(seat) != "" || p.view.Revealed.Ratings != nil || detail == "" {
		detail = standing
	}
	if twoLines {
		// The clock goes on the second line, since it would leave too little of the name.
		return []string{ui.Clip(name, width), ui.Spread("  "+detail, clock, width)}
	}
	detail = ui.Clip(detail, width-minNameWidth-board.MarkWidth-4-ui.Width(clock))
	return []string{ui.Spread(name, strings.TrimSpace(detail+" "+clock), width)}
}

// indicator marks a seat that has won or is to act.
func (p *Players) indicator(f *screen.Frame, seat game.Seat) string {
	switch snap := p.view.Revealed; {
	case snap.Outcome != nil && slices.Contains(snap.Outcome.Winners, seat):
		return f.Good("★ ")
	case slices.Contains(snap.ToAct(), seat) && (!p.view.Info.Simultaneous || seat == p.view.Seat):
		return f.Accent("▸ ")
	}
	return "  "
}

func (p *Players) name(f *screen.Frame, seat game.Seat) string {
	snap := p.view.Table
	switch holder := snap.Seats[seat]; {
	case holder.Free():
		return f.Faint("open seat")
	case holder.Kind == table.Open || holder.Out != "":
		return f.Faint(holder.Label())
	case holder.HeldBy(p.view.Viewer):
		return f.Bold(snap.NameOf(seat))
	}
	return snap.NameOf(seat)
}

// standing is a seat's warning, its rating, and its score over a series of rematches.
func (p *Players) standing(f *screen.Frame, seat game.Seat) string {
	snap, holder := p.view.Revealed, p.view.Table.Seats[seat]
	var rating, score string
	switch {
	case snap.Ratings != nil:
		rating = RatingChange(f.Pen, snap.Ratings[seat])
	case holder.Rating > 0 && len(snap.SeatsOf(holder.Player)) < 2: // In hot seat every side has the same rating.
		rating = f.Faint(strconv.Itoa(holder.Rating))
	}
	if slices.ContainsFunc(snap.Seats, func(seat table.Seat) bool { return seat.Score > 0 }) {
		score = f.Faint("score ") + strconv.FormatFloat(snap.Score(seat), 'f', -1, 64)
	}
	return Spaced(f.Bad(p.warning(seat)), rating, score)
}

func (p *Players) presence(seat game.Seat) string {
	switch holder := p.view.Table.Seats[seat]; {
	case holder.Kind == table.Bot:
		return "bot"
	case holder.HeldBy(p.view.Viewer):
		return "you"
	case holder.Online && !p.view.Replaying():
		return "here"
	}
	return ""
}

// warning says why a seat is not taking part, or is empty if it is.
func (p *Players) warning(seat game.Seat) string {
	switch holder := p.view.Table.Seats[seat]; {
	case holder.Out == game.Aborted:
		return "declined"
	case holder.Out != "" && p.view.Table.Status == table.Playing:
		return "out"
	case holder.IsPerson() && !holder.Online && !p.view.Replaying():
		return "away"
	}
	return ""
}

// RatingChange formats a new rating and its difference from the old one, as in "1662 +162".
func RatingChange(pen ui.Pen, change table.RatingChange) string {
	style := pen.Good
	if change.After < change.Before {
		style = pen.Bad
	}
	return strconv.Itoa(change.After) + " " + style(fmt.Sprintf("%+d", change.After-change.Before))
}

// Spaced joins the parts that are not empty with spaces. It may change a slice that it is passed.
func Spaced(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
