package play

import (
	"fmt"
	"image"
	"slices"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// roster is the panel of players.
type roster struct {
	scrolled int // from where it would be
	memo     ui.Memo[rosterKey]
}

type rosterKey struct {
	snap, told      *table.Snapshot
	shows, scrolled int
	size            image.Point
	clock           string
}

// drawPlayers takes the top of an area, and returns the rest.
func (t *Table) drawPlayers(f *screen.Frame, side image.Rectangle) image.Rectangle {
	count, tall := len(t.snap.Seats), false
	height := min(count+2, max(side.Dy()-leastPanel-1, leastPanel))
	if 2*count+2 <= side.Dy()*2/5 && t.snap.Started {
		height, tall = 2*count+2, true
	}
	area, rest := ui.CutTop(side, height)
	shown := min(count, height-2)
	usual := max(min(int(t.focus())-shown/2, count-shown), 0)
	from := max(min(usual+t.players.scrolled, count-shown), 0)
	t.players.scrolled = from - usual

	key := rosterKey{t.snap, t.told, t.drawing.shows, t.players.scrolled, area.Size(), t.tick(f)}
	f.Paste(area.Min, t.players.memo.Get(key, func() ui.Picture {
		panel := ui.Panel{Title: "Players"}
		if shown < count {
			panel.Foot = fmt.Sprintf("%d–%d of %d · pgup pgdown", from+1, from+shown, count)
		}
		for seat := from; seat < from+shown; seat++ {
			panel.Lines = append(panel.Lines, t.playerLines(f, game.Seat(seat), area.Dx()-4, tall)...)
		}
		return panel.Draw(f.Pen, area.Size())
	}))
	f.OnWheel(area, func(lines int) { t.players.scrolled += lines })
	return rest
}

// focus is the seat that matters most now: the player's if it may act, or else the first that may.
func (t *Table) focus() game.Seat {
	seat, toAct := t.seat(), t.snap.ToAct()
	if len(toAct) > 0 && !slices.Contains(toAct, seat) {
		seat = toAct[0]
	}
	return max(seat, 0)
}

// drawPlayerLine stands in for the panel. At a larger table it has the player's seat and the focus, and counts the rest.
func (t *Table) drawPlayerLine(f *screen.Frame, line image.Rectangle) {
	t.tick(f)
	count := len(t.snap.Seats)
	seats := []game.Seat{0, 1}[:min(count, 2)]
	if count > 2 {
		seats = slices.Compact(slices.DeleteFunc([]game.Seat{t.seat(), t.focus()}, func(seat game.Seat) bool { return seat < 0 }))
	}
	entry := func(seat game.Seat, width int) string {
		name, clock := t.pointer(f, seat)+t.drawing.board.Mark(seat)+" "+t.name(f, seat), t.clock(f, seat)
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
