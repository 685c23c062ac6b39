package tournaments

import (
	"fmt"
	"image"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"arcade/internal/tournament"
	"arcade/internal/wording"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

// waitingRoom is where entrants wait for the start.
type waitingRoom struct {
	page       *Page
	invitation *dialog.Invitation
	list       ui.List
}

func (r *waitingRoom) update(*tournament.Tournament, tournament.Seed, bool) {}
func (r *waitingRoom) key(k tea.KeyPressMsg) bool                           { return r.list.Key(k) }

func (r *waitingRoom) size() (width, rows int) { return minWidth, len(r.page.t.Entrants) }

func (r *waitingRoom) chosen() (seeds []tournament.Seed, _ tournament.Match) {
	if r.list.Cursor < len(r.page.t.Entrants) {
		seeds = append(seeds, tournament.Seed(r.list.Cursor+1))
	}
	return seeds, tournament.Match{}
}

func (r *waitingRoom) actions() []screen.Action {
	if r.page.t.Status != tournament.Waiting {
		return nil
	}
	return r.invitation.Actions()
}

func (r *waitingRoom) draw(f *screen.Frame, area image.Rectangle) {
	t := r.page.t
	if t.Status == tournament.Waiting {
		area = r.invitation.Draw(f, area, "To bring players, send them this line:")
	}
	if area.Dx() >= twoPanelWidth {
		var right image.Rectangle
		area, right = ui.CutLeft(area, 36)
		inside := ui.Inside(right)
		panel := ui.Panel{Title: "How it goes", Foot: wording.Count(t.RoundCount(), "round")}
		if series := r.page.series; len(series) > 0 {
			panel.Title, panel.Lines = seriesTitle, seriesLines(f.Pen, series[:min(len(series), inside.Dy())], inside.Dx())
		} else {
			panel.Lines = ruleLines(f.Pen, t, inside.Dx(), inside.Dy())
		}
		f.Panel(right, panel)
	}
	r.drawEntrants(f, area)
}

func (r *waitingRoom) drawEntrants(f *screen.Frame, area image.Rectangle) {
	t, inside := r.page.t, ui.Inside(area)
	r.list.Layout(max(len(t.Entrants), tournament.MinEntrants), inside.Dy())
	needsCursor := r.list.Position() != "" || r.page.mayRun && len(t.Entrants) > 0
	lines := r.list.Lines(f.Pen, inside.Dx(), needsCursor, func(i, width int) string {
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
	foot := ui.JoinWithDots(r.list.Position(), "host: "+t.Host.Name)
	f.Panel(area, ui.Panel{Title: title, Foot: foot, Focused: true, Lines: lines})
	r.list.HandleMouse(f.Frame, inside, func(bool) {})
}
