package tournaments

import (
	"fmt"
	"image"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/tournament"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// sideBySide is the least width for two panels.
const sideBySide = 72

// room is where entrants wait for the start.
type room struct {
	page *Page
	list ui.List
}

func (r *room) update(*tournament.Tournament, tournament.Seed, bool) {}
func (r *room) key(k tea.KeyPressMsg) bool                           { return r.list.Key(k) }

func (r *room) actions() []screen.Action {
	if r.page.t.Status != tournament.Waiting {
		return nil
	}
	return []screen.Action{dialog.Invite(r.page.session, r.page.line("join"))}
}

func (r *room) draw(f *screen.Frame, area image.Rectangle) {
	t := r.page.t
	if t.Status == tournament.Waiting {
		area = dialog.DrawInvitation(f, area, "To bring players, send them this line:", r.page.line("join"))
	}
	if area.Dx() >= sideBySide {
		var right image.Rectangle
		area, right = ui.CutLeft(area, 36)
		inside := ui.Inside(right)
		f.Panel(right, ui.Panel{Title: "How it goes", Foot: ui.Count(t.RoundCount(), "round"), Lines: rules(f.Pen, t, inside.Dx(), inside.Dy())})
	}
	r.drawEntrants(f, area)
}

func (r *room) drawEntrants(f *screen.Frame, area image.Rectangle) {
	t, inside := r.page.t, ui.Inside(area)
	r.list.Arrange(max(len(t.Entrants), tournament.MinEntrants), inside.Dy())
	scrolls := r.list.Place() != ""
	lines := r.list.Lines(f.Pen, inside.Dx(), scrolls, func(i, width int) string {
		number, note := f.Faint(ui.Right(strconv.Itoa(i+1), 2))+"  ", ""
		if i >= len(t.Entrants) {
			return number + f.Border("○ ○ ○")
		}
		if id := t.Entrants[i].ID; id == r.page.me() {
			note = "you"
		} else if id == t.Host.ID {
			note = "host"
		}
		return ui.Spread(number+r.page.name(f.Pen, tournament.Seed(i+1)), f.Faint(note), width)
	})
	title := fmt.Sprintf("Entrants · %d", len(t.Entrants))
	f.Panel(area, ui.Panel{Title: title, Foot: ui.Dotted(r.list.Place(), "host: "+t.Host.Name), Focused: true, Lines: lines})
}
