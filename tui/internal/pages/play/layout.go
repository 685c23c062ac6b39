package play

import (
	"fmt"
	"image"

	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

const (
	chrome     = 4 // lines: the title, two of status and the keys
	leastPanel = 4 // lines, with its border
)

// Draw draws the board with its panels. In a large window they stay together in the middle.
func (t *Table) Draw(f *screen.Frame) {
	f.Roomy = true
	if !t.snap.Started {
		t.drawWaiting(f)
		return
	}
	window, air := f.Window.Size(), 0
	t.refresh(f, window.Sub(image.Pt(0, chrome)))
	d := &t.drawing
	height := chrome + max(len(d.picture.Lines), len(t.snap.Seats)+2+leastPanel+1)
	if window.Y >= max(height+2, 32) {
		air = 1
	}
	body := t.page(f, snug(d.picture.Width+d.side+10, 96, window.X), snug(height+2*air, 28, window.Y))
	body.Min.Y, body.Max.Y = body.Min.Y+air, body.Max.Y-air
	d.chatShows = false
	if d.side == 0 {
		line, rest := ui.CutTop(body, 1)
		t.drawPlayerLine(f, ui.Margins(line))
		t.drawBoard(f, rest)
		t.drawChatWhileTalking(f, rest)
	} else {
		left, side := ui.CutLeft(body, body.Dx()-d.side)
		t.drawBoard(f, left)
		t.drawPanels(f, side)
	}
	f.Status = t.status(f)
	t.tickSlowlyInGallery(f)
}

// snug is the size that the content needs, unless the window is hardly larger.
func snug(needed, least, window int) int {
	if needed = max(needed, least); needed+4 < window {
		return needed
	}
	return window
}

// page draws the title, and returns the room above both lines of status.
func (t *Table) page(f *screen.Frame, width, height int) image.Rectangle {
	title, aside := f.Bold(t.info.Title), f.Faint(string(t.snap.Code))
	if t.snap.Terms.InTournament() {
		title += f.Accent(" tournament")
	}
	switch {
	case t.replay != nil:
		aside = f.Badge(f.Theme.Accent, " Replay ")
	case t.session.Local():
		aside = ""
	case !t.seated() && t.snap.Started:
		aside = f.Accent("watching ") + aside
	}
	for _, detail := range t.snap.Summary().Details() {
		if longer := title + f.Faint(" · "+detail); ui.Width(longer)+ui.Width(aside)+3 <= min(width, f.Window.Dx()) {
			title = longer
		}
	}
	body := f.Page(width, height, title, aside)
	body.Max.Y--
	return body
}

func (t *Table) drawPanels(f *screen.Frame, side image.Rectangle) {
	rest := t.drawPlayers(f, side)
	hasChat := !t.session.Local() && t.replay == nil
	switch {
	case rest.Dy() < leastPanel-1:
	case !t.snap.Started && hasChat, hasChat && rest.Dy() < 2*leastPanel && len(t.snap.Seats) > 4:
		t.drawChat(f, rest)
	case hasChat && rest.Dy() >= 2*leastPanel:
		moves, chat := ui.CutTop(rest, rest.Dy()/2)
		t.drawMoves(f, moves)
		t.drawChat(f, chat)
	default:
		t.drawMoves(f, rest)
	}
	t.drawChatWhileTalking(f, side)
}

// drawChatWhileTalking gives chat that has no place of its own an area, for as long as its prompt is open.
func (t *Table) drawChatWhileTalking(f *screen.Frame, area image.Rectangle) {
	if !t.drawing.chatShows && t.session.Top() == t.talking {
		t.drawChat(f, area)
	}
}

func (t *Table) drawChat(f *screen.Frame, area image.Rectangle) {
	heading := talk.Heading{Title: "Chat", Focused: t.session.Top() == t.talking, Foot: t.letter("t") + " to talk"}
	if t.snap.Watchers > 0 {
		heading.Title = fmt.Sprintf("Chat · %d watching", t.snap.Watchers)
	}
	t.chat.Draw(f, area, heading, t.session.Visit.Heard(t.snap.Chat))
	f.OnClick(area, func(image.Point) { t.talk() })
	t.drawing.chatShows = true
}
