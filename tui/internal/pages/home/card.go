package home

import (
	"fmt"
	"image"
	"slices"

	"arcade/internal/account"
	"arcade/tui/internal/preview"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type cardKey struct {
	game, record string
	pen          ui.Pen
	size         image.Point
}

// drawCard shows the chosen game, and the ways to play it.
func (l *Lobby) drawCard(f *screen.Frame, area image.Rectangle) {
	const leastText = 22
	inside := ui.Inside(area)
	stand, text := ui.CutLeft(inside, inside.Dx()-max(leastText, inside.Dx()*3/8))
	stand.Max.X -= 2
	if inside.Dy() > 12 {
		text = text.Inset(1)
	}
	ways := l.ways()
	about, waysArea := ui.CutTop(text, text.Dy()-len(ways))
	record := l.record()
	f.Paste(area.Min, l.card.Get(cardKey{l.info().ID, record, f.Pen, area.Size()}, func() ui.Picture {
		card := ui.NewFrame(f.Pen, area.Size(), f.Now)
		card.Panel(card.Window, ui.Panel{Title: l.info().Title})
		card.Centred(stand.Sub(area.Min), preview.Sample(l.game(), f.Theme, stand.Size()))
		card.Text(about.Sub(area.Min), l.about(f.Pen, record, about.Size())...)
		return card.Picture()
	}))
	f.Illustration = stand
	l.drawWays(f, waysArea, ways)
}

// about tells of the game, with as much of its rules as there is room for.
func (l *Lobby) about(pen ui.Pen, record string, room image.Point) []string {
	info := l.info()
	lines := append(ui.Wrap(pen.Bold(info.Summary), room.X), pen.Faint(fmt.Sprintf("%s · ~%d min", info.Players(), info.Minutes)))
	if record != "" {
		lines = append(lines, pen.Good(record))
	}
	for _, paragraph := range info.Rules {
		more := append([]string{""}, ui.Wrap(pen.Faint(paragraph), room.X)...)
		if len(lines)+len(more) >= room.Y {
			break
		}
		lines = append(lines, more...)
	}
	return lines
}

func (l *Lobby) record() string {
	i := slices.IndexFunc(l.records, func(r account.Record) bool { return r.Game == l.info().ID })
	switch {
	case i < 0:
		return ""
	case l.records[i].Rating > 0 && !l.info().Luck:
		return fmt.Sprint("Your rating: ", l.records[i].Rating)
	}
	r := l.records[i]
	return fmt.Sprintf("You won %d of %d", r.Wins, r.Wins+r.Draws+r.Losses)
}
