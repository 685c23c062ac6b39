package home

import (
	"fmt"
	"image"

	"arcade/tui/internal/dialog"
	"arcade/tui/internal/pages/fan"
	"arcade/tui/internal/pages/newtable"
	"arcade/tui/internal/pages/prefs"
	"arcade/tui/internal/pages/records"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/talk"
	"arcade/tui/internal/ui"
)

func (l *Lobby) drawPeople(f *screen.Frame, area image.Rectangle, focused bool) {
	inside, people := ui.Inside(area), l.overview.People
	l.whoList.Arrange(len(people), inside.Dy())
	key := listKey{list: l.whoList, pen: f.Pen, size: area.Size(), focused: focused, edition: l.edition, overview: l.overview}
	f.Paste(area.Min, l.whoMemo.Get(key, func() ui.Picture {
		lines := l.whoList.Lines(f.Pen, inside.Dx(), focused, func(i, width int) string {
			var note string
			if people[i].ID == l.me() {
				note = "you"
			} else if prefs.IsMuted(l.session, people[i].Name) {
				note = "muted"
			}
			return ui.Spread(talk.Name(f.Pen, people[i].Name), f.Faint(note), width)
		})
		title := fmt.Sprintf("Here · %d", l.overview.Online)
		return ui.Panel{Title: title, Foot: l.whoList.Place(), Focused: focused, Lines: lines}.Draw(f.Pen, area.Size())
	}))
	l.listen(f, area, peoplePanel, &l.whoList, l.offerPerson)
}

func (l *Lobby) personActions() []screen.Action {
	s := l.session
	person, ok := l.person()
	profile := func() { records.Profile(s, person.Name, l.game()) }
	switch {
	case !ok:
		return nil
	case person.ID == l.me():
		return []screen.Action{screen.On("enter", "profile", profile)}
	}
	return []screen.Action{
		screen.On("enter", "challenge", func() { newtable.Open(s, l.game(), person.Name) }),
		screen.On("p", "profile", profile),
		screen.On("v", "follow", func() { fan.Follow(s, person.Name) }),
		screen.On("z", prefs.MuteWord(s, person.Name), func() { prefs.ToggleMuted(s, person.Name) }),
	}
}

// offerPerson gives the mouse what the keys have.
func (l *Lobby) offerPerson() {
	person, _ := l.person()
	dialog.Menu(l.session, person.Name, "", dialog.ItemsOf(l.personActions()))
}
