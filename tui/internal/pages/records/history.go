package records

import (
	"image"
	"strings"
	"time"

	"arcade/internal/code"
	"arcade/internal/game"
	"arcade/internal/table"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/play"
	"arcade/tui/internal/pages/reviews"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// maxGames is the most finished games that a profile loads.
const maxGames = 2000

func (p *profile) readPage() error {
	player, games, err := p.session.Visit.Stats.History(p.session.Ctx, p.player.Name, p.pagesRead)
	if err == nil {
		p.player = player
		p.games = append(p.games, games...)
		p.pagesRead++
		p.allRead = len(games) == 0 || len(p.games) >= maxGames
	}
	return err
}

// readAhead fetches older games once the last is in view.
func (p *profile) readAhead() {
	if _, to := p.list.Visible(); !p.allRead && max(to, p.list.Cursor+1) >= len(p.games) {
		p.session.Try(p.readPage)
	}
}

func (p *profile) drawHistory(f *screen.Frame, area image.Rectangle) {
	inside := ui.Inside(area)
	p.list.Layout(len(p.games), inside.Dy())
	lines := p.list.Lines(f.Pen, inside.Dx(), true, func(i, width int) string {
		return p.gameRow(f.Pen, p.games[i], width)
	})
	if len(p.games) == 0 {
		lines = ui.Wrap(f.Faint("Finished games are kept here, to be replayed and reviewed."), inside.Dx())
	}
	f.Panel(area, ui.Panel{Title: "History", Foot: p.list.Position(), Focused: true, Lines: lines})
	p.list.HandleMouse(f.Frame, inside, func(again bool) {
		if again {
			p.replay()
		}
	})
	f.OnWheel(inside, func(lines int) {
		p.list.Move(lines)
		p.readAhead()
	})
}

func (p *profile) gameRow(pen ui.Pen, s table.Summary, width int) string {
	if s.Imported {
		return importedRow(pen, s, width)
	}
	var others []string
	for _, seat := range s.Seats {
		if !seat.HeldBy(p.player.ID) {
			others = append(others, seat.Name)
		}
	}
	opponents, result := pen.Faint("vs ")+strings.Join(others, ", "), pen.Bad("Lost")
	switch ending := s.ResultFor(p.player.ID); {
	case s.Outcome == nil || s.Outcome.Reason == game.Aborted, len(others) == 0 && len(s.Seats) > 1:
		result = pen.Faint("–")
	case ending == game.Won:
		result = pen.Good("Won")
	case ending == game.Drawn:
		result = "Drew"
	}
	if len(s.Seats) == 1 {
		opponents = pen.Faint("alone")
	} else if len(others) == 0 {
		opponents = pen.Faint("hot seat")
	}
	var terms string
	if width >= 60 {
		terms = pen.Faint(ui.Clip(ui.JoinWithDots(s.Details()...), width/4) + "  " + s.Opened.UTC().Format("2006-01-02"))
	}
	title := ui.Fit(p.session.TitleOf(s.Game), min(17, width*2/5))
	return ui.Spread(ui.Fit(result, 5)+title+" "+opponents, terms, width)
}

// importedRow gives the room for the game's title to the two names.
func importedRow(pen ui.Pen, s table.Summary, width int) string {
	var terms string
	if width >= 60 {
		terms = pen.Faint("imported  " + s.Opened.UTC().Format(time.DateOnly))
	}
	return ui.Spread(ui.Fit(importedScore(s), 5)+importedPlayers(pen, s), terms, width)
}

func importedPlayers(pen ui.Pen, s table.Summary) string {
	return strings.Join(s.Names(), pen.Faint(" vs "))
}

// importedScore gives the result from White's side, since neither player is known to be the reader.
func importedScore(s table.Summary) string {
	switch {
	case s.Outcome.Reason == game.Aborted:
		return "–"
	case len(s.Outcome.Winners) == 0:
		return "Draw"
	case s.Outcome.Winners[0] == 0:
		return "1-0"
	}
	return "0-1"
}

// reload reads the history again from its start.
func (p *profile) reload() {
	p.games, p.pagesRead, p.list = nil, 0, ui.List{}
	p.session.Check(p.readPage())
}

func (p *profile) confirmDelete() {
	s, selected := p.session, p.games[p.list.Cursor]
	question := "Delete " + strings.Join(selected.Names(), " vs ") + ", and its review?"
	dialog.Confirm(s, "Delete", question, "delete it", func() {
		deleted := s.Try(func() error { return s.Visit.Imports.Delete(s.Ctx, selected.Code) })
		if deleted {
			p.rereadAfterDelete()
		}
	})
}

// rereadAfterDelete reads as many pages as before, all of which have shifted, and keeps the cursor where it was.
func (p *profile) rereadAfterDelete() {
	pages, list := p.pagesRead, p.list
	p.reload()
	for ok := true; ok && p.pagesRead < pages; {
		ok = p.session.Check(p.readPage())
	}
	p.list = list
	p.list.Cursor = max(min(list.Cursor, len(p.games)-1), 0)
}

func (p *profile) replay() { openReplay(p.session, p.games[p.list.Cursor].Code) }

func (p *profile) review() {
	s := p.session
	openFinished(s, p.games[p.list.Cursor].Code, func(snap *table.Snapshot) { reviews.Open(s, snap, len(snap.Captions)) })
}

func openReplay(s *screen.Session, c code.Code) {
	openFinished(s, c, func(snap *table.Snapshot) { s.Open(play.Replay(s, snap)) })
}

// openFinished reads a game, and opens it if it is still finished.
func openFinished(s *screen.Session, c code.Code, open func(*table.Snapshot)) {
	s.Try(func() error {
		snap, err := s.Visit.Tables.Get(s.Ctx, c)
		switch {
		case err != nil:
			return err
		case snap.Status != table.Finished:
			s.ShowMessage("That result has been taken back, and the game goes on.")
		default:
			open(snap)
		}
		return nil
	})
}
