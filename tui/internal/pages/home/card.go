package home

import (
	"fmt"
	"image"
	"slices"

	"arcade/internal/account"
	"arcade/internal/game"
	"arcade/tui/internal/preview"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// gameCard shows the selected game: a sample position, a description, and the player's record.
type gameCard struct {
	records []account.Record // changed only when the lobby is shown, when nothing is cached
	memo    ui.Memo[cardKey]
}

type cardKey struct {
	gameID string
	pen    ui.Pen
	size   image.Point
}

// draw draws the card, and returns the part of it that is left for a number of buttons.
func (c *gameCard) draw(f *screen.Frame, area image.Rectangle, games *gamesPanel, buttons int) image.Rectangle {
	const minTextWidth, paddedFromHeight = 22, 13
	inside := ui.Inside(area)
	sample, text := ui.CutLeft(inside, inside.Dx()-max(minTextWidth, inside.Dx()*3/8))
	sample.Max.X -= 2
	if inside.Dy() >= paddedFromHeight {
		text = text.Inset(1)
	}
	about, buttonArea := ui.CutTop(text, text.Dy()-buttons)

	info := games.selectedInfo()
	key := cardKey{gameID: info.ID, pen: f.Pen, size: area.Size()}
	f.Paste(area.Min, c.memo.Get(key, func() ui.Picture {
		card := ui.NewFrame(f.Pen, area.Size(), f.Now)
		card.Panel(card.Window, ui.Panel{Title: info.Title})
		card.Centred(sample.Sub(area.Min), preview.Sample(games.selected(), f.Theme, sample.Size()))
		card.Text(about.Sub(area.Min), c.describe(f.Pen, info, about.Size())...)
		return card.Picture()
	}))
	f.Illustration = sample
	return buttonArea
}

// describe sums a game up, and adds as many paragraphs of its rules as there is room for.
func (c *gameCard) describe(pen ui.Pen, info *game.Info, room image.Point) []string {
	lines := ui.Wrap(pen.Bold(info.Summary), room.X)
	lines = append(lines, pen.Faint(fmt.Sprintf("%s · ~%d min", info.Players(), info.Minutes)))
	if record := c.record(info); record != "" {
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

func (c *gameCard) record(info *game.Info) string {
	i := slices.IndexFunc(c.records, func(r account.Record) bool { return r.Game == info.ID })
	if i < 0 {
		return ""
	}
	r := c.records[i]
	if r.Rating > 0 && !info.Luck {
		return fmt.Sprint("Your rating: ", r.Rating)
	}
	return fmt.Sprintf("You won %d of %d", r.Wins, r.Wins+r.Draws+r.Losses)
}

func (c *gameCard) dropCache() { c.memo = ui.Memo[cardKey]{} }
