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
	const logoWidth = 26 // This includes a gap.
	letters := logo
	if pen.Theme.ASCII {
		letters = asciiLogo
	}
	waiting := b.waitingNote(pen)
	b.waitingWidth = ui.Width(waiting)
	notes := [2]string{b.presence(pen, width-logoWidth), ui.Clip(cmp.Or(waiting, champion), width-logoWidth)}

	picture := ui.Picture{Width: width}
	for y, note := range notes {
		var name strings.Builder
		for i, letter := range letters[y] {
			name.WriteString(pen.Strong(pen.Theme.Seat(logoColours[i]), letter) + " ")
		}
		picture.Lines = append(picture.Lines, ui.Spread(name.String(), note, width))
	}
	return picture
}

// drawLine draws a title of one line, for a small window.
func (b *banner) drawLine(f *screen.Frame, line image.Rectangle) {
	note := b.waitingNote(f.Pen)
	if note == "" {
		note = b.presence(f.Pen, f.Window.Dx()-len(" ARCADE   "))
	}
	text := ui.Margins(line)
	f.Text(text, ui.Spread(f.Strong(f.Theme.Accent, "ARCADE"), note, text.Dx()))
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
	headline := tournaments.Headline(f.Pen, b.overview.Tournaments, f.Window.Dx()-2)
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
