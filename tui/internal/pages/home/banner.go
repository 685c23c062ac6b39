package home

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"arcade/internal/game"
	"arcade/tui/internal/pages/tournaments"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// logo is the name, a letter at a time, in each of its two lines.
var logo = [2][6]string{{"▄▀█", "█▀█", "█▀▀", "▄▀█", "█▀▄", "█▀▀"}, {"█▀█", "█▀▄", "█▄▄", "█▀█", "█▄▀", "██▄"}}

var plainLogo = [2][6]string{{" A ", " R ", " C ", " A ", " D ", " E "}, {"===", "===", "===", "===", "===", "==="}}

// drawBanner takes the top of an area, and returns the rest.
func (l *Lobby) drawBanner(f *screen.Frame, area image.Rectangle) image.Rectangle {
	rainbow, letters := [6]game.Seat{0, 5, 2, 3, 1, 4}, logo
	if f.Theme.ASCII {
		letters = plainLogo
	}
	var lines []string
	champion := tournaments.Champion(f.Pen, l.overview.Tournaments)
	for y, aside := range []string{l.presence(f, area.Dx()-28), ui.Clip(cmp.Or(l.waitingLine(f), champion), area.Dx()-28)} {
		var name strings.Builder
		for i, part := range letters[y] {
			name.WriteString(f.Strong(f.Theme.Seat(rainbow[i]), part) + " ")
		}
		lines = append(lines, ui.Spread(name.String(), aside, area.Dx()-2))
	}
	if area.Dy() >= 30 {
		lines = append(lines, "")
	}
	banner, rest := ui.CutTop(area, len(lines))
	f.Text(ui.Margins(banner), lines...)
	if width := ui.Width(l.waitingLine(f)); width > 0 {
		f.OnClick(ui.Area(image.Pt(banner.Max.X-1-width, banner.Min.Y+1), width, 1), func(image.Point) { l.goToWaiting() })
	}
	return rest
}

func (l *Lobby) presence(f *screen.Frame, width int) string {
	name := f.Bold(l.session.Visit.Player().Name)
	online := f.Faint(fmt.Sprintf(" · %d online", max(l.overview.Online, 1)))
	if l.session.Local() || ui.Width(name+online) > width {
		return name
	}
	return name + online
}

func (l *Lobby) waitingLine(f *screen.Frame) string {
	switch count := l.waiting(); count {
	case 0:
		return ""
	case 1:
		return f.Good("1 game waits for you")
	default:
		return f.Good(fmt.Sprintf("%d games wait for you", count))
	}
}

func (l *Lobby) status(f *screen.Frame) string {
	if l.session.Top() != screen.Screen(l) {
		return ""
	}
	if headline := tournaments.Headline(f.Pen, l.overview.Tournaments, f.Window.Dx()-2); headline != "" || !l.welcome {
		return headline
	}
	offer, short := " to change your name, or to link to an account that you have.", " to rename or link."
	if l.session.Visit.Player().Guest {
		offer, short = " to see how a guest gets a name and a rating.", " to get a name."
	}
	if f.Window.Dx() < len("Welcome! Press a")+len(offer)+2 {
		offer = short
	}
	return f.Faint("Welcome! Press ") + f.Accent("a") + f.Faint(offer)
}
