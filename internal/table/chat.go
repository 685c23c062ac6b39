package table

import (
	"slices"

	"arcade/internal/account"
	"arcade/internal/chat"
)

// Chat is what has been said at a table. HeardBy is the one filter through which its lines leave.
//
// During a rated or tournament game, those who are still in it hear only each other and the arcade. That depends on
// nothing but who said a line and who is in the game now, so replicas need not agree on when it was said.
type Chat struct {
	lines []chat.Line
	seats []Seat // set only while the watchers' lines are held back
}

// chatOf returns some lines as the chat of a table, which may be nil if it has yet to be loaded.
func chatOf(s *Snapshot, lines []chat.Line) Chat {
	if s != nil && s.Status == Playing && s.Terms.Competitive() {
		return Chat{lines: lines, seats: s.Seats}
	}
	return Chat{lines: lines}
}

// HeardBy lists the latest lines that someone may see. The caller must not change the list.
func (c Chat) HeardBy(id account.ID) []chat.Line {
	if c.HeldFrom(id) {
		return c.heardByPlayers()
	}
	return chat.Latest(c.lines)
}

// Held reports whether what the watchers say is being kept from the players.
func (c Chat) Held() bool { return c.seats != nil }

// HeldFrom reports whether someone is a player who can't hear the watchers yet.
func (c Chat) HeldFrom(id account.ID) bool {
	return slices.ContainsFunc(c.seats, func(seat Seat) bool { return seat.HeldBy(id) && seat.Out == "" })
}

// Unheard reports whether someone is a watcher, or is out of the game, and so can't be heard by the players yet.
func (c Chat) Unheard(id account.ID) bool { return c.Held() && !c.HeldFrom(id) }

func (c Chat) reachesPlayers(line chat.Line) bool {
	return line.From.ID == "" || !c.Unheard(line.From.ID)
}

func (c Chat) heardByPlayers() []chat.Line {
	heard := slices.DeleteFunc(slices.Clone(c.lines), func(line chat.Line) bool { return !c.reachesPlayers(line) })
	return chat.Latest(heard)
}

// with returns the lines with one more. However much the watchers say, it keeps those that the players see.
func (c Chat) with(line chat.Line) []chat.Line {
	return chat.AddKeeping(c.lines, line, c.reachesPlayers)
}
