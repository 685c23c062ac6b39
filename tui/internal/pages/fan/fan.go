// Package fan is the screen of one who follows a player that is at no table yet.
package fan

import (
	tea "charm.land/bubbletea/v2"

	"arcade/tui/internal/dialog"
	"arcade/tui/internal/screen"
	"arcade/tui/internal/ui"
)

type page struct {
	session *screen.Session
	name    string
}

// Follow goes to a player's table, or waits for them to sit down. It lasts until the lobby is shown again.
func Follow(s *screen.Session, name string) {
	s.Try(func() error {
		player, at, err := s.Visit.WatchPlayer(s.Ctx, name)
		switch {
		case err != nil:
		case at == nil:
			s.OpenFromLobby(&page{s, player.Name})
		default:
			s.Sit(at)
			s.Say("Following " + player.Name + " from table to table.")
		}
		return err
	})
}

func (p *page) Draw(f *screen.Frame) {
	f.Page(96, 26, "", "")
	width := dialog.Room(f, 44).X
	lines := append([]string{"", f.Bold(p.name), ""}, ui.Wrap(f.Faint("is at no public table just now. Their next game will show here."), width-2)...)
	dialog.Notice(f, "Following", width, append(lines, "")...)
}

func (p *page) Key(tea.KeyPressMsg) bool { return false }

func (p *page) Actions() []screen.Action {
	return []screen.Action{screen.Escape("lobby", p.session.Home)}
}
