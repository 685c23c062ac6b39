// Package follow lets a visitor watch one player from table to table, and has the page that waits for their next game.
package follow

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

// Player goes to a player's table, or waits for them to sit down. Following lasts until the lobby is shown again.
func Player(s *screen.Session, name string) {
	s.Try(func() error {
		player, snap, err := s.Visit.Following.Start(s.Ctx, name)
		switch {
		case err != nil:
		case snap == nil:
			s.OpenFromLobby(&page{session: s, name: player.Name})
		default:
			s.Sit(snap)
			s.ShowMessage("Following " + player.Name + " from table to table.")
		}
		return err
	})
}

func (p *page) Draw(f *screen.Frame) {
	f.Page(96, 26, "", "")
	width := dialog.MaxInside(f, 44).X
	text := f.Faint("is at no public table just now. Their next game will show here.")
	lines := append([]string{"", f.Bold(p.name), ""}, ui.Wrap(text, width-2)...)
	dialog.Notice(f, "Following", width, append(lines, "")...)
}

func (p *page) Key(tea.KeyPressMsg) bool { return false }

func (p *page) Actions() []screen.Action {
	return []screen.Action{screen.Escape("lobby", p.session.Home)}
}
