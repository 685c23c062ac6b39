package records

import (
	"image"
	"strings"

	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// maxGames is the most finished games that the browser holds.
const maxGames = 2000

func (p *profile) readPage() error {
	player, games, err := p.session.Visit.History(p.session.Ctx, p.player.Name, p.pages)
	if err == nil {
		p.player, p.games, p.pages = player, append(p.games, games...), p.pages+1
		p.ended = len(games) == 0 || len(p.games) >= maxGames
	}
	return err
}

// readAhead fetches older games once the last is in view.
func (p *profile) readAhead() {
	if _, to := p.list.Shown(); !p.ended && max(to, p.list.Cursor+1) >= len(p.games) {
		p.session.Try(p.readPage)
	}
}

func (p *profile) drawHistory(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	p.list.Arrange(len(p.games), inside.Dy())
	lines := p.list.Lines(f.Pen, inside.Dx(), true, func(i, width int) string { return p.gameRow(f.Pen, p.games[i], width) })
	if len(p.games) == 0 {
		lines = ui.Wrap(f.Faint("Finished games are kept here, to be replayed."), inside.Dx())
	}
	f.Panel(area, ui.Panel{Title: "History", Foot: p.list.Place(), Focused: true, Lines: lines})
	p.list.Listen(f.Frame, inside, func(again bool) {
		if again {
			p.replay()
		}
	})
	f.OnWheel(inside, func(lines int) { p.list.Move(lines); p.readAhead() })
}

func (p *profile) gameRow(pen ui.Pen, s table.Summary, width int) string {
	var others []string
	for _, seat := range s.Seats {
		if !seat.HeldBy(p.player.ID) {
			others = append(others, seat.Name)
		}
	}
	company, result := pen.Faint("vs ")+strings.Join(others, ", "), pen.Bad("Lost")
	switch fared := s.Fared(p.player.ID); {
	case s.Outcome == nil || s.Outcome.Reason == game.Aborted, len(others) == 0 && len(s.Seats) > 1:
		result = pen.Faint("–")
	case fared == table.Won:
		result = pen.Good("Won")
	case fared == table.Drew:
		result = "Drew"
	}
	if len(s.Seats) == 1 {
		company = pen.Faint("alone")
	} else if len(others) == 0 {
		company = pen.Faint("hot seat")
	}
	var terms string
	if width >= 60 {
		terms = pen.Faint(ui.Clip(ui.Dotted(s.Details()...), width/4) + "  " + s.Opened.UTC().Format("2006-01-02"))
	}
	return ui.Spread(ui.Fit(result, 5)+ui.Fit(p.session.TitleOf(s.Game), min(17, width*2/5))+" "+company, terms, width)
}

func (p *profile) replay() {
	s := p.session
	s.Try(func() error {
		snap, err := s.Visit.Get(s.Ctx, p.games[p.list.Cursor].Code)
		if err == nil {
			s.Open(play.Replay(s, snap))
		}
		return err
	})
}
