package prefs

import (
	"slices"

	"arcade/internal/account"
	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

func (a *Account) showMuted() {
	var names []string
	for _, player := range a.session.Visit.Me.Muted() {
		names = append(names, player.Name)
	}
	if len(names) == 0 {
		a.session.ShowMessage("You have muted nobody. To mute someone, choose them from who is here.")
		return
	}
	ChooseMuted(a.session, names)
}

// ChooseMuted offers to mute or unmute each of some people.
func ChooseMuted(s *screen.Session, names []string) {
	var items []dialog.Item
	for _, name := range names {
		label := ui.Capitalise(MuteLabel(s, name)) + " " + name
		items = append(items, dialog.Item{Label: label, Do: func() { ToggleMuted(s, name) }})
	}
	dialog.Menu(s, "Mute", "A muted player's chat and challenges don't reach you.", items)
}

// MuteLabel says what ToggleMuted would do.
func MuteLabel(s *screen.Session, name string) string {
	if IsMuted(s, name) {
		return "unmute"
	}
	return "mute"
}

// ToggleMuted mutes someone, or unmutes them.
func ToggleMuted(s *screen.Session, name string) {
	mute, success := true, "You have muted "+name+"."
	if IsMuted(s, name) {
		mute, success = false, "You have unmuted "+name+"."
	}
	request(s, success, func() error { return s.Visit.Account.Mute(s.Ctx, name, mute) })
}

// IsMuted reports whether the player has muted someone.
func IsMuted(s *screen.Session, name string) bool {
	return slices.ContainsFunc(s.Visit.Me.Muted(), func(p account.Player) bool { return p.Name == name })
}
