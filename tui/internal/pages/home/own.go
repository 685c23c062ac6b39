package home

import (
	"slices"

	"arcade/internal/table"
)

// Resume takes a player who has just arrived to any game of theirs against a person whose clock won't wait.
func (l *Lobby) Resume() {
	if i := slices.IndexFunc(l.mine, l.pressing); i >= 0 {
		l.session.Check(l.watch(l.mine[i].Code))
	}
}

// goToWaiting opens the table that needs the player most. A challenge is only shown, for them to answer.
func (l *Lobby) goToWaiting() {
	if i := l.neediest(); i >= 0 {
		l.session.Check(l.watch(l.mine[i].Code))
	}
}

// neediest is the first of the player's tables with a live clock, or else where a person waits, or else a bot. It is -1 for none.
func (l *Lobby) neediest() int {
	for _, needs := range []func(table.Summary) bool{l.pressing, l.personWaits, l.waits} {
		if i := slices.IndexFunc(l.mine, needs); i >= 0 {
			return i
		}
	}
	return -1
}

func (l *Lobby) pressing(s table.Summary) bool {
	return s.Status == table.Playing && s.Clock.Live() && s.Seated(l.me()) && len(s.Members()) > 1
}

func (l *Lobby) personWaits(s table.Summary) bool { return l.waits(s) && len(s.Members()) > 1 }

func (l *Lobby) waits(s table.Summary) bool { return s.WaitsFor(l.me()) }

// waiting counts the tables that wait for the player.
func (l *Lobby) waiting() (count int) {
	for _, s := range l.mine {
		if l.waits(s) {
			count++
		}
	}
	return count
}
