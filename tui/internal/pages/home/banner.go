package home

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"arcade/internal/game"
	"arcade/internal/notify"
	"arcade/internal/wording"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// A logo is two lines, each cut into the six letters of the name.
var (
	logo = [2][6]string{
		{"▄▀█", "█▀█", "█▀▀", "▄▀█", "█▀▄", "█▀▀"},
		{"█▀█", "█▀▄", "█▄▄", "█▀█", "█▄▀", "██▄"},
	}
	asciiLogo = [2][6]string{
		{" A ", " R ", " C ", " A ", " D ", " E "},
		{"===", "===", "===", "===", "===", "==="},
	}
	// logoColours lists the seats whose colours make a rainbow.
	logoColours = [6]game.Seat{0, 5, 2, 3, 1, 4}
)

// banner is the text around the panels. Above them are the logo, the player's name and the games that wait for them.
// Below them, in the status line, is a seek to accept, news of a tournament or a welcome.
type banner struct {
	session   *screen.Session
	tables    *tablesPanel
	overview  *notify.Overview
	welcoming bool // the status line still offers a newcomer another name

	memo         ui.Memo[bannerKey]
	waitingWidth int // the width of the note about waiting games in the cached picture
}

type bannerKey struct {
	pen             ui.Pen
	width           int
	name, champion  string
	online, waiting int
}

func newBanner(s *screen.Session, tables *tablesPanel) banner {
	isNewcomer := s.Visit.Me.IsNewAccount() || s.Visit.Me.Player().Guest
	return banner{session: s, tables: tables, welcoming: isNewcomer && !s.Local()}
}

// draw draws the logo with two lines of notes beside it.
func (b *banner) draw(f *screen.Frame, area image.Rectangle) {
	text := ui.Margins(area)
	key := bannerKey{
		pen:      f.Pen,
		width:    text.Dx(),
		name:     b.session.Visit.Me.Player().Name,
		champion: tournaments.Champion(f.Pen, b.overview.Tournaments),
		online:   b.overview.Online,
		waiting:  b.tables.waitingCount(),
	}
	f.Paste(text.Min, b.memo.Get(key, func() ui.Picture { return b.picture(f.Pen, key.width, key.champion) }))
	if b.waitingWidth > 0 {
		note := ui.Area(image.Pt(text.Max.X-b.waitingWidth, text.Min.Y+1), b.waitingWidth, 1)
		f.OnClick(note, func(image.Point) { b.tables.openNext() })
	}
}

func (b *banner) picture(pen ui.Pen, width int, champion string) ui.Picture {
	title := b.title(pen)
	logoWidth := ui.Width(title[0]) + 2 // This includes a gap.
	waiting := b.waitingNote(pen)
	b.waitingWidth = ui.Width(waiting)
	notes := [2]string{b.presence(pen, width-logoWidth), ui.Clip(cmp.Or(waiting, champion), width-logoWidth)}

	picture := ui.Picture{Width: width}
	for y, note := range notes {
		picture.Lines = append(picture.Lines, ui.Spread(title[y], note, width))
	}
	return picture
}

// title is the logo, or the arcade's own name over a line in the logo's colours.
func (b *banner) title(pen ui.Pen) (lines [2]string) {
	letters, space := logo, " "
	if pen.Theme.ASCII {
		letters = asciiLogo
	}
	if arcade := b.session.Visit.Arcade; arcade.HasOwnName() {
		lines[0], letters, space = pen.Bold(ui.SimplifyEmoji(arcade.Name)), [2][6]string{}, ""
		width := ui.Width(lines[0])
		for i := range letters[1] {
			letters[1][i] = strings.Repeat(pen.Theme.Glyph("▀", "="), width*(i+1)/6-width*i/6)
		}
	}
	for y := range lines {
		for i, letter := range letters[y] {
			lines[y] += pen.Strong(pen.Theme.Seat(logoColours[i]), letter) + space
		}
	}
	return lines
}

// motd is as much of the host's message as a lobby of some size has room for.
func (b *banner) motd(size image.Point) []string {
	const oneLineFrom, twoLinesFrom = 18, 28
	text := ui.SimplifyEmoji(b.session.Visit.Arcade.MOTD)
	switch {
	case text == "" || size.Y < oneLineFrom:
		return nil
	case size.Y < twoLinesFrom || ui.Width(text) <= size.X-2:
		return []string{ui.Clip(text, size.X-2)}
	}
	lines := ui.Wrap(text, size.X-2)
	return []string{lines[0], ui.Clip(strings.Join(lines[1:], " "), size.X-2)}
}

// drawMOTD draws the host's message at the bottom of the banner.
func (b *banner) drawMOTD(f *screen.Frame, area image.Rectangle) {
	lines := b.motd(f.Stage.Size())
	for i, line := range lines {
		lines[i] = f.Accent(line)
	}
	_, below := ui.CutTop(ui.Margins(area), area.Dy()-len(lines))
	f.Text(below, lines...)
}

// drawLine draws a title of one line, for a small window.
func (b *banner) drawLine(f *screen.Frame, line image.Rectangle) {
	name, note := "ARCADE", b.waitingNote(f.Pen)
	if arcade := b.session.Visit.Arcade; arcade.HasOwnName() {
		name = ui.Clip(ui.SimplifyEmoji(arcade.Name), line.Dx()/2)
	}
	if note == "" {
		note = b.presence(f.Pen, f.Window.Dx()-ui.Width(name)-4)
	}
	text := ui.Margins(line)
	f.Text(text, ui.Spread(f.Strong(f.Theme.Accent, name), note, text.Dx()))
}

// presence is the player's name and, if that fits a width, how many are online.
func (b *banner) presence(pen ui.Pen, width int) string {
	name := pen.Bold(b.session.Visit.Me.Player().Name)
	online := pen.Faint(fmt.Sprintf(" · %d online", max(b.overview.Online, 1)))
	if b.session.Local() || ui.Width(name+online) > width {
		return name
	}
	return name + online
}

func (b *banner) waitingNote(pen ui.Pen) string {
	switch count := b.tables.waitingCount(); count {
	case 0:
		return ""
	case 1:
		return pen.Good("1 game waits for you")
	default:
		return pen.Good(fmt.Sprintf("%d games wait for you", count))
	}
}

func (b *banner) status(f *screen.Frame, offered *notify.Seek) string {
	if offered != nil {
		key := "  " + f.Key("y", "accept")
		return f.Good(ui.Clip(wording.Seek(*offered, b.session.TitleOf(offered.Game)), f.Stage.Dx()-2-ui.Width(key))) + key
	}
	headline := tournaments.Headline(f.Pen, b.overview.Tournaments, f.Now, f.Window.Dx()-2)
	if headline != "" || !b.welcoming {
		return headline
	}
	offer, short := " to change your name, or to link to an account that you have.", " to rename or link."
	if b.session.Visit.Me.Player().Guest {
		offer, short = " to see how a guest gets a name and a rating.", " to get a name."
	}
	if f.Window.Dx() < len("Welcome! Press a")+len(offer)+2 {
		offer = short
	}
	return f.Faint("Welcome! Press ") + f.Accent("a") + f.Faint(offer)
}

func (b *banner) dropCache() { b.memo = ui.Memo[bannerKey]{} }
